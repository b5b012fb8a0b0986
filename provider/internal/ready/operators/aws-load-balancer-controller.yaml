# From apis and controllers of github.com/kubernetes-sigs/aws-load-balancer-controller.
# A binding's observedGeneration is written only once its targets are reconciled. It never gets Ready=True.
- kinds: [TargetGroupBinding.elbv2.k8s.aws]
  ready: [has(status.observedGeneration)]

- kinds: [ListenerRuleConfiguration.gateway.k8s.aws]
  ready: [status.accepted]

- kinds: [GlobalAccelerator.aga.k8s.aws]
  ready: [condition=Ready]

- kinds:
    - ALBTargetControlConfig.elbv2.k8s.aws
    - IngressClassParams.elbv2.k8s.aws
    - LoadBalancerConfiguration.gateway.k8s.aws
    - TargetGroupConfiguration.gateway.k8s.aws
  passive: true
