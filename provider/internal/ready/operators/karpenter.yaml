# From pkg/apis of github.com/kubernetes-sigs/karpenter and github.com/aws/karpenter-provider-aws.
# In v1beta1 a pool has no conditions. Nor has a class before 0.37, but it lists what its selectors have found.
- kinds: [NodePool.karpenter.sh]
  when: &unconditioned apiVersion.endsWith('/v1beta1') && !self.?status.conditions.hasValue()
  passive: true

- kinds: [EC2NodeClass.karpenter.k8s.aws]
  when: *unconditioned
  ready: [size(status.amis) > 0, size(status.subnets) > 0, size(status.securityGroups) > 0]

# A pool is ready with no nodes, and NodeRegistrationHealthy stays Unknown until it has launched one.
- kinds: [NodeClaim.karpenter.sh, NodeOverlay.karpenter.sh, NodePool.karpenter.sh, EC2NodeClass.karpenter.k8s.aws]
  ready: [condition=Ready]
