# From pkg/apis/psmdb of github.com/percona/percona-server-mongodb-operator.
# A cluster's ready and error conditions stay True once set. Its errors are retried.
- kinds: [PerconaServerMongoDB.psmdb.percona.com]
  ready:
    - "status.state == (self.?spec.pause.orValue(false) ? 'paused' : 'ready')"
    - "!status.?conditions.orValue([]).exists(c, c.type == 'pendingSmartUpdate' && c.status == 'True')"
  # The first is the operator's copy of the system users' passwords, whether it was given them or generated them.
  secrets:
    - { name: ["internal-{metadata.name}-users"] }
    - { name: ["{metadata.name}-databaseadmin-conn-str"] }
    - { name: ["{metadata.name}-custom-user-secret"] }

- kinds: [PerconaServerMongoDBBackup.psmdb.percona.com, PerconaServerMongoDBRestore.psmdb.percona.com]
  ready: ["status.state == 'ready'"]
  failed: ["status.state in ['error', 'rejected']"]

- kinds: [PerconaServerMongoDBClusterSync.psmdb.percona.com]
  ready: ["status.state == self.?spec.mode.orValue('running')"]
