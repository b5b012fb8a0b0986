- of: psmdb.percona.com/v1 PerconaServerMongoDB
  is: ready
  has: {status: {state: ready, conditions: [{type: error, status: "True"}, {type: ready, status: "True"}]}}
  evidence: [status.state]
  secrets: [ns/internal-x-users, ns/x-databaseadmin-conn-str, ns/x-custom-user-secret]
- of: psmdb.percona.com/v1 PerconaServerMongoDB
  is: ready
  has: {spec: {pause: true}, status: {state: paused}}
  evidence: [spec.pause, status.state]
- of: psmdb.percona.com/v1 PerconaServerMongoDB
  is: pending
  has: {status: {state: initializing, conditions: [{type: ready, status: "True"}]}}
- of: psmdb.percona.com/v1 PerconaServerMongoDB
  is: pending
  has: {status: {state: ready, conditions: [{type: pendingSmartUpdate, status: "True"}]}}
  evidence: [status.conditions.pendingSmartUpdate]
- of: psmdb.percona.com/v1 PerconaServerMongoDBBackup
  is: ready
  has: {status: {state: ready}}
  evidence: [status.state]
- of: psmdb.percona.com/v1 PerconaServerMongoDBBackup
  is: pending
  has: {status: {state: running}}
- of: psmdb.percona.com/v1 PerconaServerMongoDBRestore
  is: failed
  has: {status: {state: rejected}}
- of: psmdb.percona.com/v1 PerconaServerMongoDBClusterSync
  is: ready
  has: {status: {state: running}}
  evidence: [status.state]
- of: psmdb.percona.com/v1 PerconaServerMongoDBClusterSync
  is: pending
  has: {spec: {mode: finalized}, status: {state: running}}
  evidence: [spec.mode]
