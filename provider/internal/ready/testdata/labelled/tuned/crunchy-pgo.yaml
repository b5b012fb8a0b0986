# Crunchy PGO: model-labelled objects, written from the source that each names.

# Two instances, backed up.
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  ready: true
  from: CrunchyData/postgres-operator internal/controller/postgrescluster/instance.go
  has:
    spec: {postgresVersion: 17, instances: [{name: pg, replicas: 2}], backups: {pgbackrest: {repos: [{name: repo1, volume: {}}]}}}
    status:
      observedGeneration: 2
      instances: [{name: pg, replicas: 2, readyReplicas: 2, updatedReplicas: 2}]
      monitoring: {exporterConfiguration: 559c4c97d6}
      proxy: {pgBouncer: {postgresRevision: 5c9966f6bc}}
      databaseRevision: 6b7c8d9f5
      usersRevision: 78c6d5b4f
      patroni: {systemIdentifier: "7412345678901234567"}
      pgbackrest:
        repoHost: {apiVersion: apps/v1, kind: StatefulSet, ready: true}
        repos: [{name: repo1, bound: true, volume: pvc-41, stanzaCreated: true, replicaCreateBackupComplete: true}]
      conditions:
        - {type: PGBackRestRepoHostReady, status: "True", reason: RepoHostReady, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PGBackRestReplicaRepoReady, status: "True", reason: StanzaCreated, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PGBackRestReplicaCreate, status: "True", reason: RepoBackupComplete, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# With PgBouncer.
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  ready: true
  from: CrunchyData/postgres-operator internal/controller/postgrescluster/instance.go
  has:
    spec:
      postgresVersion: 17
      instances: [{name: pg, replicas: 3}]
      backups: {pgbackrest: {repos: [{name: repo1, volume: {}}]}}
      proxy: {pgBouncer: {replicas: 2}}
    status:
      observedGeneration: 2
      instances: [{name: pg, replicas: 3, readyReplicas: 3, updatedReplicas: 3}]
      monitoring: {exporterConfiguration: 559c4c97d6}
      proxy: {pgBouncer: {postgresRevision: 5c9966f6bc, replicas: 2, readyReplicas: 2}}
      databaseRevision: 6b7c8d9f5
      usersRevision: 78c6d5b4f
      patroni: {systemIdentifier: "7412345678901234567"}
      pgbackrest:
        repoHost: {apiVersion: apps/v1, kind: StatefulSet, ready: true}
        repos: [{name: repo1, bound: true, volume: pvc-41, stanzaCreated: true, replicaCreateBackupComplete: true}]
      conditions:
        - {type: PGBackRestRepoHostReady, status: "True", reason: RepoHostReady, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PGBackRestReplicaRepoReady, status: "True", reason: StanzaCreated, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PGBackRestReplicaCreate, status: "True", reason: RepoBackupComplete, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: ProxyAvailable, status: "True", reason: MinimumReplicasAvailable, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Without backups there are no conditions.
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  ready: true
  from: CrunchyData/postgres-operator internal/controller/postgrescluster/instance.go
  has:
    spec: {postgresVersion: 17, instances: [{name: pg, replicas: 1}]}
    status:
      observedGeneration: 2
      instances: [{name: pg, replicas: 1, readyReplicas: 1, updatedReplicas: 1}]
      monitoring: {exporterConfiguration: 559c4c97d6}
      proxy: {pgBouncer: {postgresRevision: 5c9966f6bc}}
      databaseRevision: 6b7c8d9f5
      usersRevision: 78c6d5b4f
      patroni: {systemIdentifier: "7412345678901234567"}

# Restored from a backup.
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  ready: true
  from: CrunchyData/postgres-operator internal/controller/postgrescluster/instance.go
  has:
    spec: {postgresVersion: 17, instances: [{name: pg, replicas: 1}], backups: {pgbackrest: {repos: [{name: repo1, volume: {}}]}}}
    status:
      observedGeneration: 2
      instances: [{name: pg, replicas: 1, readyReplicas: 1, updatedReplicas: 1}]
      monitoring: {exporterConfiguration: 559c4c97d6}
      proxy: {pgBouncer: {postgresRevision: 5c9966f6bc}}
      databaseRevision: 6b7c8d9f5
      usersRevision: 78c6d5b4f
      patroni: {systemIdentifier: "7412345678901234567"}
      pgbackrest:
        repoHost: {apiVersion: apps/v1, kind: StatefulSet, ready: true}
        repos: [{name: repo1, bound: true, volume: pvc-41, stanzaCreated: true, replicaCreateBackupComplete: true}]
      conditions:
        - {type: PostgresDataInitialized, status: "True", reason: PGBackRestRestoreComplete, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PGBackRestRepoHostReady, status: "True", reason: RepoHostReady, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PGBackRestReplicaRepoReady, status: "True", reason: StanzaCreated, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PGBackRestReplicaCreate, status: "True", reason: RepoBackupComplete, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Just created.
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  ready: false
  from: CrunchyData/postgres-operator internal/controller/postgrescluster/instance.go
  has:
    spec: {postgresVersion: 17, instances: [{name: pg, replicas: 2}], backups: {pgbackrest: {repos: [{name: repo1, volume: {}}]}}}
    status:
      observedGeneration: 2
      instances: [{name: pg, replicas: 2, updatedReplicas: 2}]
      monitoring: {exporterConfiguration: 559c4c97d6}
      proxy: {pgBouncer: {postgresRevision: 5c9966f6bc}}
      pgbackrest:
        repoHost: {apiVersion: apps/v1, kind: StatefulSet, ready: false}
        repos: [{name: repo1, bound: true, volume: pvc-41, stanzaCreated: false, replicaCreateBackupComplete: false}]
      conditions:
        - {type: PGBackRestRepoHostReady, status: "False", reason: RepoHostNotReady, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PGBackRestReplicaRepoReady, status: "False", reason: StanzaNotCreated, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PGBackRestReplicaCreate, status: "False", reason: RepoBackupNotComplete, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# A replica is down.
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  ready: false
  from: CrunchyData/postgres-operator internal/controller/postgrescluster/instance.go
  has:
    spec: {postgresVersion: 17, instances: [{name: pg, replicas: 3}], backups: {pgbackrest: {repos: [{name: repo1, volume: {}}]}}}
    status:
      observedGeneration: 2
      instances: [{name: pg, replicas: 3, readyReplicas: 2, updatedReplicas: 3}]
      monitoring: {exporterConfiguration: 559c4c97d6}
      proxy: {pgBouncer: {postgresRevision: 5c9966f6bc}}
      databaseRevision: 6b7c8d9f5
      usersRevision: 78c6d5b4f
      patroni: {systemIdentifier: "7412345678901234567"}
      pgbackrest:
        repoHost: {apiVersion: apps/v1, kind: StatefulSet, ready: true}
        repos: [{name: repo1, bound: true, volume: pvc-41, stanzaCreated: true, replicaCreateBackupComplete: true}]
      conditions:
        - {type: PGBackRestRepoHostReady, status: "True", reason: RepoHostReady, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PGBackRestReplicaRepoReady, status: "True", reason: StanzaCreated, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PGBackRestReplicaCreate, status: "True", reason: RepoBackupComplete, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Rolling out a change.
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  ready: false
  from: CrunchyData/postgres-operator internal/controller/postgrescluster/instance.go
  has:
    spec: {postgresVersion: 17, instances: [{name: pg, replicas: 3}], backups: {pgbackrest: {repos: [{name: repo1, volume: {}}]}}}
    status:
      observedGeneration: 2
      instances: [{name: pg, replicas: 3, readyReplicas: 3, updatedReplicas: 1}]
      monitoring: {exporterConfiguration: 559c4c97d6}
      proxy: {pgBouncer: {postgresRevision: 5c9966f6bc}}
      databaseRevision: 6b7c8d9f5
      usersRevision: 78c6d5b4f
      patroni: {systemIdentifier: "7412345678901234567"}
      pgbackrest:
        repoHost: {apiVersion: apps/v1, kind: StatefulSet, ready: true}
        repos: [{name: repo1, bound: true, volume: pvc-41, stanzaCreated: true, replicaCreateBackupComplete: true}]
      conditions:
        - {type: PGBackRestRepoHostReady, status: "True", reason: RepoHostReady, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PGBackRestReplicaRepoReady, status: "True", reason: StanzaCreated, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PGBackRestReplicaCreate, status: "True", reason: RepoBackupComplete, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# PgBouncer is not up.
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  ready: false
  from: CrunchyData/postgres-operator internal/controller/postgrescluster/instance.go
  has:
    spec:
      postgresVersion: 17
      instances: [{name: pg, replicas: 2}]
      backups: {pgbackrest: {repos: [{name: repo1, volume: {}}]}}
      proxy: {pgBouncer: {replicas: 2}}
    status:
      observedGeneration: 2
      instances: [{name: pg, replicas: 2, readyReplicas: 2, updatedReplicas: 2}]
      monitoring: {exporterConfiguration: 559c4c97d6}
      proxy: {pgBouncer: {postgresRevision: 5c9966f6bc, replicas: 2}}
      databaseRevision: 6b7c8d9f5
      usersRevision: 78c6d5b4f
      patroni: {systemIdentifier: "7412345678901234567"}
      pgbackrest:
        repoHost: {apiVersion: apps/v1, kind: StatefulSet, ready: true}
        repos: [{name: repo1, bound: true, volume: pvc-41, stanzaCreated: true, replicaCreateBackupComplete: true}]
      conditions:
        - {type: PGBackRestRepoHostReady, status: "True", reason: RepoHostReady, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PGBackRestReplicaRepoReady, status: "True", reason: StanzaCreated, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PGBackRestReplicaCreate, status: "True", reason: RepoBackupComplete, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: ProxyAvailable, status: "False", reason: MinimumReplicasUnavailable, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Done.
- of: postgres-operator.crunchydata.com/v1beta1 PGUpgrade
  ready: true
  from: CrunchyData/postgres-operator internal/controller/pgupgrade/pgupgrade_controller.go
  has:
    status:
      conditions:
        - {type: Progressing, status: "False", reason: PGUpgradeCompleted, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Succeeded, status: "True", reason: PGUpgradeSucceeded, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Waits for the cluster to be shut down.
- of: postgres-operator.crunchydata.com/v1beta1 PGUpgrade
  ready: false
  from: CrunchyData/postgres-operator internal/controller/pgupgrade/pgupgrade_controller.go
  has:
    status:
      conditions:
        - {type: Progressing, status: "False", reason: PGClusterNotShutdown, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Running.
- of: postgres-operator.crunchydata.com/v1beta1 PGUpgrade
  ready: false
  from: CrunchyData/postgres-operator internal/controller/pgupgrade/pgupgrade_controller.go
  has:
    status:
      conditions:
        - {type: Progressing, status: "True", reason: PGUpgradeProgressing, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Failed.
- of: postgres-operator.crunchydata.com/v1beta1 PGUpgrade
  ready: false
  from: CrunchyData/postgres-operator internal/controller/pgupgrade/pgupgrade_controller.go
  has:
    status:
      conditions:
        - {type: Progressing, status: "True", reason: PGUpgradeProgressing, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Succeeded, status: "False", reason: PGUpgradeFailed, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
