- of: postgresql.cnpg.io/v1 Cluster
  is: ready
  has: {spec: {instances: 2}, status: {phase: Cluster in healthy state, instances: 2, readyInstances: 2, conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready, status.readyInstances]
  secrets: [ns/x-app, ns/x-superuser, ns/x-ca, ns/x-server, ns/x-replication]
- of: postgresql.cnpg.io/v1 Cluster
  is: pending
  has: {spec: {instances: 3, bootstrap: {initdb: {secret: {name: own}}}}, status: {phase: Cluster in healthy state, instances: 2, readyInstances: 2, conditions: [{type: Ready, status: "True"}]}}
  evidence: [spec.instances]
  secrets: [ns/own, ns/x-superuser, ns/x-ca, ns/x-server, ns/x-replication]
- of: postgresql.cnpg.io/v1 Cluster
  is: pending
  has: {status: {phase: Upgrading cluster, conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.phase]
- of: postgresql.cnpg.io/v1 Cluster
  is: failed
  has: {status: {phase: Invalid cluster definition}}
- of: postgresql.cnpg.io/v1 Database
  is: ready
  has: {status: {applied: true}}
  evidence: [status.applied]
- of: postgresql.cnpg.io/v1 Database
  is: pending
  has: {status: {applied: false, message: no such role}}
  says: 'no such role'
- of: postgresql.cnpg.io/v1 Backup
  is: ready
  has: {status: {phase: completed}}
  evidence: [status.phase]
- of: postgresql.cnpg.io/v1 Backup
  is: pending
  has: {status: {phase: running}}
- of: postgresql.cnpg.io/v1 Backup
  is: failed
  has: {status: {phase: failed}}
- of: postgresql.cnpg.io/v1 Pooler
  is: ready
  has: {status: {instances: 1}}
  evidence: [status.instances]
- of: postgresql.cnpg.io/v1 Pooler
  is: pending
  has: {status: {phase: inactive}}
- of: postgresql.cnpg.io/v1 ScheduledBackup
  is: ready
  has: {}
- of: postgresql.cnpg.io/v1 Cluster
  is: ready
  has: {spec: {instances: 3}, status: {phase: Cluster in healthy state, instances: 3, readyInstances: 3, conditions: [{type: ContinuousArchiving, status: "True"}]}}
  evidence: [status.phase, status.readyInstances]
- of: postgresql.cnpg.io/v1 Cluster
  is: pending
  has: {spec: {instances: 3}, status: {phase: Cluster in healthy state, instances: 3, conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.instances]
  unlikeZero: [status.instances] # A cluster with no instances is never in the healthy phase.
- of: postgresql.cnpg.io/v1 Cluster
  is: ready
  has: {metadata: {annotations: {cnpg.io/hibernation: "on"}}, status: {phase: Cluster in healthy state, instances: 3, conditions: [{type: Ready, status: "True"}, {type: cnpg.io/hibernation, status: "True", reason: Hibernated}]}}
  evidence: [metadata.annotations.cnpg.io/hibernation, status.conditions.cnpg.io/hibernation]
- of: postgresql.cnpg.io/v1 Cluster
  is: pending
  has: {metadata: {annotations: {cnpg.io/hibernation: "on"}}, status: {phase: Cluster in healthy state, instances: 3, conditions: [{type: Ready, status: "True"}, {type: cnpg.io/hibernation, status: "False", reason: WaitingPodsDeletion}]}}
