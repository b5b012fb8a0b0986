# From pkg/apis of github.com/kubernetes-sigs/karpenter and github.com/aws/karpenter-provider-aws.
# A pool is ready with no nodes, and NodeRegistrationHealthy stays Unknown until it has launched one.
- kinds: [NodeClaim.karpenter.sh, NodeOverlay.karpenter.sh, NodePool.karpenter.sh, EC2NodeClass.karpenter.k8s.aws]
  ready: [condition=Ready]
