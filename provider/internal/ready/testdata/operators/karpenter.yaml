- of: karpenter.sh/v1 NodePool
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: NodeRegistrationHealthy, status: "Unknown"}]}}
  evidence: [status.conditions.Ready]
- of: karpenter.k8s.aws/v1 EC2NodeClass
  is: pending
  has: {status: {conditions: [{type: Ready, status: "False"}]}}
- of: karpenter.sh/v1beta1 NodePool
  is: ready
  has: {status: {resources: {cpu: "8"}}}
- of: karpenter.sh/v1 NodePool
  is: pending
  has: {status: {resources: {cpu: "8"}}}
- of: karpenter.k8s.aws/v1beta1 EC2NodeClass
  is: ready
  has: {status: {amis: [{id: ami-1}], subnets: [{id: subnet-1}], securityGroups: [{id: sg-1}], instanceProfile: nodes}}
  evidence: [status.amis, status.securityGroups, status.subnets]
- of: karpenter.k8s.aws/v1beta1 EC2NodeClass
  is: pending
  has: {status: {amis: [{id: ami-1}], securityGroups: [{id: sg-1}]}}
