# Model-labelled, and written from the source that each entry names.
- of: karpenter.sh/v1 NodePool
  ready: true
  from: kubernetes-sigs/karpenter pkg/apis/v1/nodepool_status.go
  columns: &NodePool
    Nodes: ".status.nodes"
    Ready: '.status.conditions[?(@.type=="Ready")].status'
    CPU: ".status.resources.cpu"
    Memory: ".status.resources.memory"
  has:
    status:
      nodes: 0
      nodeClassObservedGeneration: 1
      resources: {cpu: "0", memory: "0", nodes: "0"}
      conditions:
        - {type: ValidationSucceeded, status: "True", reason: ValidationSucceeded, observedGeneration: 2}
        - {type: NodeClassReady, status: "True", reason: NodeClassReady, observedGeneration: 2}
        - {type: Ready, status: "True", reason: Ready, observedGeneration: 2}
        - {type: NodeRegistrationHealthy, status: Unknown, reason: AwaitingReconciliation, observedGeneration: 2}
- of: karpenter.sh/v1 NodePool
  ready: true
  from: kubernetes-sigs/karpenter pkg/apis/v1/nodepool_status.go
  columns: *NodePool
  has:
    status:
      nodes: 3
      nodeClassObservedGeneration: 1
      resources: {cpu: "12", nodes: "3"}
      conditions:
        - {type: ValidationSucceeded, status: "True", reason: ValidationSucceeded, observedGeneration: 2}
        - {type: NodeClassReady, status: "True", reason: NodeClassReady, observedGeneration: 2}
        - {type: NodeRegistrationHealthy, status: "True", reason: NodeRegistrationHealthy, observedGeneration: 2}
        - {type: Ready, status: "True", reason: Ready, observedGeneration: 2}
- of: karpenter.sh/v1 NodePool
  ready: false
  from: kubernetes-sigs/karpenter pkg/apis/v1/nodepool_status.go
  columns: *NodePool
  has:
    status:
      nodes: 0
      nodeClassObservedGeneration: 1
      resources: {cpu: "0", memory: "0", nodes: "0"}
      conditions:
        - {type: ValidationSucceeded, status: "True", reason: ValidationSucceeded, observedGeneration: 2}
        - {type: NodeClassReady, status: "False", reason: NodeClassNotFound, observedGeneration: 2}
        - {type: Ready, status: "False", reason: UnhealthyDependents, observedGeneration: 2}
- of: karpenter.sh/v1 NodePool
  ready: false
  from: kubernetes-sigs/karpenter pkg/apis/v1/nodepool_status.go
  columns: *NodePool
  has:
    status:
      nodes: 0
      nodeClassObservedGeneration: 1
      resources: {cpu: "0", memory: "0", nodes: "0"}
      conditions:
        - {type: ValidationSucceeded, status: "True", reason: ValidationSucceeded, observedGeneration: 2}
        - {type: NodeClassReady, status: Unknown, reason: AwaitingReconciliation, observedGeneration: 2}
        - {type: Ready, status: Unknown, reason: ReconcilingDependents, observedGeneration: 2}
- of: karpenter.sh/v1 NodeClaim
  ready: true
  from: kubernetes-sigs/karpenter pkg/apis/v1/nodeclaim_status.go
  columns: &NodeClaim
    Node: ".status.nodeName"
    Ready: '.status.conditions[?(@.type=="Ready")].status'
    ImageID: ".status.imageID"
    ID: ".status.providerID"
    Drifted: '.status.conditions[?(@.type=="Drifted")].status'
  has:
    status:
      nodeName: node-a
      imageID: ami-01
      capacity: {cpu: "4"}
      conditions:
        - {type: Launched, status: "True", reason: Launched, observedGeneration: 2}
        - {type: Registered, status: "True", reason: Registered, observedGeneration: 2}
        - {type: Initialized, status: "True", reason: Initialized, observedGeneration: 2}
        - {type: Consolidatable, status: "True", reason: Consolidatable, observedGeneration: 2}
        - {type: Ready, status: "True", reason: Ready, observedGeneration: 2}
- of: karpenter.sh/v1 NodeClaim
  ready: false
  from: kubernetes-sigs/karpenter pkg/apis/v1/nodeclaim_status.go
  columns: *NodeClaim
  has:
    status:
      nodeName: node-a
      imageID: ami-01
      conditions:
        - {type: Launched, status: "True", reason: Launched, observedGeneration: 2}
        - {type: Registered, status: "True", reason: Registered, observedGeneration: 2}
        - {type: Initialized, status: Unknown, reason: NodeNotReady, observedGeneration: 2}
        - {type: Ready, status: Unknown, reason: ReconcilingDependents, observedGeneration: 2}
- of: karpenter.k8s.aws/v1 EC2NodeClass
  ready: true
  from: aws/karpenter-provider-aws pkg/apis/v1/ec2nodeclass_status.go
  columns: &EC2NodeClass {Ready: '.status.conditions[?(@.type=="Ready")].status'}
  has:
    status:
      instanceProfile: shop_1
      amis: [{id: ami-01}]
      subnets: [{id: subnet-01, zone: eu-west-1a}]
      conditions:
        - {type: AMIsReady, status: "True", reason: AMIsReady, observedGeneration: 2}
        - {type: SubnetsReady, status: "True", reason: SubnetsReady, observedGeneration: 2}
        - {type: SecurityGroupsReady, status: "True", reason: SecurityGroupsReady, observedGeneration: 2}
        - {type: InstanceProfileReady, status: "True", reason: InstanceProfileReady, observedGeneration: 2}
        - {type: ValidationSucceeded, status: "True", reason: ValidationSucceeded, observedGeneration: 2}
        - {type: Ready, status: "True", reason: Ready, observedGeneration: 2}
- of: karpenter.k8s.aws/v1 EC2NodeClass
  ready: false
  from: aws/karpenter-provider-aws pkg/apis/v1/ec2nodeclass_status.go
  columns: *EC2NodeClass
  has:
    status:
      amis: [{id: ami-01}]
      conditions:
        - {type: AMIsReady, status: "True", reason: AMIsReady, observedGeneration: 2}
        - {type: SecurityGroupsReady, status: "True", reason: SecurityGroupsReady, observedGeneration: 2}
        - {type: SubnetsReady, status: "False", reason: SubnetsNotFound, observedGeneration: 2}
        - {type: Ready, status: "False", reason: UnhealthyDependents, observedGeneration: 2}
