# From api/core of sigs.k8s.io/cluster-api. v1beta2 sums up in Available, and older versions in Ready.
- kinds: [Cluster.cluster.x-k8s.io]
  ready:
    - condition('Available') || condition('Ready')
    - status.?phase.orValue('Provisioned') == 'Provisioned'
    - "!condition('RollingOut')"
  failed: &failed ["status.phase == 'Failed'"]
  secrets: [{ name: ["{metadata.name}-kubeconfig"], keys: [value] }]

# Provisioned says that the server exists, and Running that it has become a Node. Before v1beta2, Ready ignores the Node.
- kinds: [Machine.cluster.x-k8s.io]
  ready:
    - status.phase == 'Running'
    - &unopposed "!status.?conditions.orValue([]).exists(c, c.type in ['Ready', 'Available'] && c.status != 'True')"
    # A Machine that only runs etcd is Running, and waits for a Node for good.
    - >-
      !status.?conditions.orValue([]).exists(c,
        c.type == 'NodeHealthy' && c.status != 'True' && c.?reason.orValue('') != 'WaitingForNodeRef')
  failed: *failed

# In v1beta2 a pool has neither Ready nor Available. Running says that as many Nodes are ready as are wanted.
- kinds: [MachinePool.cluster.x-k8s.io]
  ready: ["status.phase == 'Running'", *unopposed]
  failed: *failed

- kinds: [MachineDeployment.cluster.x-k8s.io]
  ready:
    - status.phase == 'Running'
    - *unopposed
    - "!status.?conditions.orValue([]).exists(c, c.type == 'RollingOut' && c.status == 'True')"
    - status.?readyReplicas.orValue(0) >= self.?spec.replicas.orValue(status.?replicas.orValue(0))
    - status.?upToDateReplicas.orValue(status.?updatedReplicas.orValue(0)) >= status.?replicas.orValue(0)
  failed: *failed

# A template is only ever copied.
- kinds: ["*Template.infrastructure.cluster.x-k8s.io", "*Template.bootstrap.cluster.x-k8s.io", "*Template.controlplane.cluster.x-k8s.io"]
  passive: true
