- of: karpenter.sh/v1 NodePool
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: NodeRegistrationHealthy, status: "Unknown"}]}}
- of: karpenter.k8s.aws/v1 EC2NodeClass
  is: pending
  has: {status: {conditions: [{type: Ready, status: "False"}]}}
