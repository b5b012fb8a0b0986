- of: cluster.x-k8s.io/v1beta2 Cluster
  is: ready
  has: {status: {phase: Provisioned, conditions: [{type: Available, status: "True"}, {type: RollingOut, status: "False"}]}}
  secrets: [ns/x-kubeconfig]
- of: cluster.x-k8s.io/v1beta2 Cluster
  is: pending
  has: {status: {phase: Provisioned, conditions: [{type: Available, status: "True"}, {type: RollingOut, status: "True"}]}}
- of: cluster.x-k8s.io/v1beta2 Cluster
  is: failed
  has: {status: {phase: Failed}}
- of: cluster.x-k8s.io/v1beta2 Machine
  is: ready
  has: {status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
- of: cluster.x-k8s.io/v1beta2 MachinePool
  is: pending
  has: {status: {phase: ScalingUp, conditions: [{type: Ready, status: "True"}]}}
- of: cluster.x-k8s.io/v1beta2 Machine
  is: failed
  has: {status: {phase: Failed}}
- of: cluster.x-k8s.io/v1beta2 MachineDeployment
  is: ready
  has: {spec: {replicas: 2}, status: {phase: Running, replicas: 2, readyReplicas: 2, upToDateReplicas: 2}}
- of: cluster.x-k8s.io/v1beta2 MachineDeployment
  is: pending
  has: {spec: {replicas: 2}, status: {phase: Running, replicas: 2, readyReplicas: 2, upToDateReplicas: 1}}
- of: cluster.x-k8s.io/v1beta2 MachineDeployment
  is: failed
  has: {status: {phase: Failed}}
- of: infrastructure.cluster.x-k8s.io/v1beta2 AWSMachineTemplate
  is: ready
  has: {}
