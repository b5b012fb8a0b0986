# From api/core of sigs.k8s.io/cluster-api. v1beta2 sums up in Available, and older versions in Ready.
- kinds: [Cluster.cluster.x-k8s.io]
  ready:
    - condition('Available') || condition('Ready')
    - status.?phase.orValue('Provisioned') == 'Provisioned'
    - "!condition('RollingOut')"
  failed: &failed ["status.phase == 'Failed'"]
  secrets: [{ name: ["{metadata.name}-kubeconfig"], keys: [value] }]

- kinds: [Machine.cluster.x-k8s.io, MachinePool.cluster.x-k8s.io]
  ready: ["status.phase in ['Running', 'Provisioned']", "condition('Ready') || condition('Available')"]
  failed: *failed

- kinds: [MachineDeployment.cluster.x-k8s.io]
  ready:
    - status.phase == 'Running'
    - status.?readyReplicas.orValue(0) >= self.?spec.replicas.orValue(0)
    - status.?upToDateReplicas.orValue(status.?updatedReplicas.orValue(0)) >= status.?replicas.orValue(0)
  failed: *failed

# A template is only ever copied.
- kinds: ["*Template.infrastructure.cluster.x-k8s.io", "*Template.bootstrap.cluster.x-k8s.io", "*Template.controlplane.cluster.x-k8s.io"]
  passive: true
