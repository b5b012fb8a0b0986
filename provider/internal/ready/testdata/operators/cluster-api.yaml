- of: cluster.x-k8s.io/v1beta2 Cluster
  is: ready
  has: {status: {phase: Provisioned, conditions: [{type: Available, status: "True"}, {type: RollingOut, status: "False"}]}}
  evidence: [status.conditions.Available]
  secrets: [ns/x-kubeconfig]
- of: cluster.x-k8s.io/v1beta2 Cluster
  is: pending
  has: {status: {phase: Provisioned, conditions: [{type: Available, status: "True"}, {type: RollingOut, status: "True"}]}}
  evidence: [status.conditions.RollingOut]
- of: cluster.x-k8s.io/v1beta2 Cluster
  is: failed
  has: {status: {phase: Failed}}
- of: cluster.x-k8s.io/v1beta2 Machine
  is: ready
  has: {status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.phase]
- of: cluster.x-k8s.io/v1beta2 MachinePool
  is: pending
  has: {status: {phase: ScalingUp, conditions: [{type: Ready, status: "True"}]}}
- of: cluster.x-k8s.io/v1beta2 Machine
  is: failed
  has: {status: {phase: Failed}}
- of: cluster.x-k8s.io/v1beta2 MachineDeployment
  is: ready
  has: {spec: {replicas: 2}, status: {phase: Running, replicas: 2, readyReplicas: 2, upToDateReplicas: 2}}
  evidence: [status.phase, status.readyReplicas, status.upToDateReplicas]
- of: cluster.x-k8s.io/v1beta2 MachineDeployment
  is: pending
  has: {spec: {replicas: 2}, status: {phase: Running, replicas: 2, readyReplicas: 2, upToDateReplicas: 1}}
  evidence: [status.replicas]
- of: cluster.x-k8s.io/v1beta2 MachineDeployment
  is: failed
  has: {status: {phase: Failed}}
- of: infrastructure.cluster.x-k8s.io/v1beta2 AWSMachineTemplate
  is: ready
  has: {}
- of: cluster.x-k8s.io/v1beta1 Cluster
  is: ready
  has: {status: {phase: Provisioned, controlPlaneReady: true, infrastructureReady: true, conditions: [{type: Ready, status: "True"}, {type: ControlPlaneReady, status: "True"}]}}
  evidence: [status.conditions.Ready]
- of: cluster.x-k8s.io/v1beta1 Machine
  is: pending
  has: {status: {phase: Provisioned, conditions: [{type: Ready, status: "True"}, {type: NodeHealthy, status: "False", reason: NodeProvisioning}]}}
- of: cluster.x-k8s.io/v1beta1 Machine
  is: pending
  has: {status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: NodeHealthy, status: "False", reason: NodeConditionsFailed}]}}
  evidence: [status.conditions.NodeHealthy]
- of: cluster.x-k8s.io/v1beta1 Machine
  is: ready
  has: {status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: NodeHealthy, status: "False", reason: WaitingForNodeRef}]}}
  evidence: [status.conditions.NodeHealthy.reason, status.phase]
- of: cluster.x-k8s.io/v1beta2 MachinePool
  is: ready
  has: {spec: {replicas: 2}, status: {phase: Running, replicas: 2, readyReplicas: 2, observedGeneration: 2, conditions: [{type: Paused, status: "False", observedGeneration: 2}]}}
  evidence: [status.phase]
- of: cluster.x-k8s.io/v1beta2 MachinePool
  is: failed
  has: {status: {phase: Failed}}
- of: cluster.x-k8s.io/v1beta2 MachineDeployment
  is: pending
  has: {spec: {replicas: 1}, status: {phase: Running, replicas: 1, readyReplicas: 1, upToDateReplicas: 1, conditions: [{type: Available, status: "True"}, {type: RollingOut, status: "True"}]}}
  evidence: [status.conditions.RollingOut]
- of: cluster.x-k8s.io/v1beta2 MachineDeployment
  is: pending
  has: {spec: {replicas: 1}, status: {phase: Running, replicas: 1, readyReplicas: 1, upToDateReplicas: 1, availableReplicas: 0, conditions: [{type: Available, status: "False"}]}}
  evidence: [status.conditions.Available]
- of: cluster.x-k8s.io/v1beta1 MachineDeployment
  is: ready
  has: {spec: {replicas: 1}, status: {phase: Running, replicas: 1, readyReplicas: 1, updatedReplicas: 1, unavailableReplicas: 0}}
  evidence: [status.phase, status.readyReplicas, status.updatedReplicas]
- of: cluster.x-k8s.io/v1beta1 MachineDeployment
  is: ready
  has: {spec: {replicas: 0}, status: {phase: Running}}
  evidence: [status.phase]
