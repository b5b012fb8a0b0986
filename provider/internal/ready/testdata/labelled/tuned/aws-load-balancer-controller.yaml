# Model-labelled, and written from the source that each entry names.
- of: elbv2.k8s.aws/v1beta1 TargetGroupBinding
  ready: true
  from: kubernetes-sigs/aws-load-balancer-controller controllers/elbv2/targetgroupbinding_controller.go
  has: {status: {observedGeneration: 2}}
- of: elbv2.k8s.aws/v1beta1 TargetGroupBinding
  ready: false
  from: kubernetes-sigs/aws-load-balancer-controller controllers/elbv2/targetgroupbinding_controller.go
  has: {status: {observedGeneration: 1}}
- of: gateway.k8s.aws/v1 ListenerRuleConfiguration
  ready: true
  from: kubernetes-sigs/aws-load-balancer-controller controllers/gateway
  has: {status: {accepted: true, observedGeneration: 2, message: Accepted}}
- of: gateway.k8s.aws/v1 ListenerRuleConfiguration
  ready: false
  from: kubernetes-sigs/aws-load-balancer-controller controllers/gateway
  has: {status: {accepted: false, observedGeneration: 2, message: the Secret oidc was not found}}
- of: aga.k8s.aws/v1beta1 GlobalAccelerator
  ready: true
  from: kubernetes-sigs/aws-load-balancer-controller pkg/status/aga/status_updater.go
  columns: &GlobalAccelerator {DNS-NAME: ".status.dnsName", STATUS: ".status.status", ARN: ".status.acceleratorARN"}
  has:
    status:
      observedGeneration: 2
      dnsName: a1.accelerator.example
      status: DEPLOYED
      conditions: [{type: Ready, status: "True", reason: AcceleratorReady}]
- of: aga.k8s.aws/v1beta1 GlobalAccelerator
  ready: false
  from: kubernetes-sigs/aws-load-balancer-controller pkg/status/aga/status_updater.go
  columns: *GlobalAccelerator
  has:
    status:
      observedGeneration: 2
      dnsName: a1.accelerator.example
      status: IN_PROGRESS
      conditions: [{type: Ready, status: Unknown, reason: AcceleratorProvisioning}]
- of: aga.k8s.aws/v1beta1 GlobalAccelerator
  ready: false
  from: kubernetes-sigs/aws-load-balancer-controller pkg/status/aga/status_updater.go
  columns: *GlobalAccelerator
  has:
    status:
      observedGeneration: 2
      dnsName: a1.accelerator.example
      status: DEPLOYED
      conditions: [{type: Ready, status: "False", reason: ReconcileFailed}]
