# The Percona Server for MongoDB operator: model-labelled objects, written from the source that each names.

# A replica set. A condition once true stays true.
- of: psmdb.percona.com/v1 PerconaServerMongoDB
  ready: true
  from: percona/percona-server-mongodb-operator pkg/controller/perconaservermongodb/status.go
  columns: &PerconaServerMongoDB
    ENDPOINT: .status.host
    Status: .status.state
    Age: .metadata.creationTimestamp
  has:
    spec: {replsets: [{name: rs0, size: 3}]}
    status:
      state: ready
      observedGeneration: 2
      host: x-rs0.ns.svc.cluster.local
      size: 3
      ready: 3
      replsets: {rs0: {size: 3, ready: 3, status: ready, initialized: true}}
      mongoVersion: 7.0.18-11
      conditions:
        - {type: sharding, status: "False", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: initializing, status: "True", lastTransitionTime: "2026-03-02T10:03:00Z"}
        - {type: ready, status: "True", lastTransitionTime: "2026-03-02T10:06:00Z"}

# Sharded, with backups.
- of: psmdb.percona.com/v1 PerconaServerMongoDB
  ready: true
  from: percona/percona-server-mongodb-operator pkg/controller/perconaservermongodb/status.go
  columns: *PerconaServerMongoDB
  has:
    spec: {replsets: [{name: rs0, size: 3}], sharding: {enabled: true, mongos: {size: 2}}}
    status:
      state: ready
      observedGeneration: 2
      host: x-mongos.ns.svc.cluster.local
      size: 8
      ready: 8
      mongoVersion: 7.0.18-11
      replsets:
        cfg: {size: 3, ready: 3, status: ready, initialized: true}
        rs0: {size: 3, ready: 3, status: ready, initialized: true}
      mongos: {size: 2, ready: 2, status: ready}
      conditions:
        - {type: sharding, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: initializing, status: "True", lastTransitionTime: "2026-03-02T10:03:00Z"}
        - {type: ready, status: "True", lastTransitionTime: "2026-03-02T10:06:00Z"}
        - {type: PBMReady, status: "True", reason: PBMConfigurationIsUpToDate, lastTransitionTime: "2026-03-02T10:09:00Z"}

# Up after an error.
- of: psmdb.percona.com/v1 PerconaServerMongoDB
  ready: true
  from: percona/percona-server-mongodb-operator pkg/controller/perconaservermongodb/status.go
  columns: *PerconaServerMongoDB
  has:
    spec: {replsets: [{name: rs0, size: 3}]}
    status:
      state: ready
      observedGeneration: 2
      host: x-rs0.ns.svc.cluster.local
      size: 3
      ready: 3
      replsets: {rs0: {size: 3, ready: 3, status: ready, initialized: true}}
      mongoVersion: 7.0.18-11
      conditions:
        - {type: sharding, status: "False", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: error, status: "True", reason: ErrorReconcile, message: TLS secrets are not there yet, lastTransitionTime: "2026-03-02T10:03:00Z"}
        - {type: initializing, status: "True", lastTransitionTime: "2026-03-02T10:06:00Z"}
        - {type: ready, status: "True", lastTransitionTime: "2026-03-02T10:09:00Z"}

# Just created.
- of: psmdb.percona.com/v1 PerconaServerMongoDB
  ready: false
  from: percona/percona-server-mongodb-operator pkg/controller/perconaservermongodb/status.go
  columns: *PerconaServerMongoDB
  has:
    spec: {replsets: [{name: rs0, size: 3}]}
    status:
      state: initializing
      observedGeneration: 2
      host: x-rs0.ns.svc.cluster.local
      size: 3
      ready: 0
      replsets: {rs0: {size: 3, ready: 0, status: initializing}}
      conditions:
        - {type: sharding, status: "False", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: initializing, status: "True", lastTransitionTime: "2026-03-02T10:03:00Z"}

# A member is down.
- of: psmdb.percona.com/v1 PerconaServerMongoDB
  ready: false
  from: percona/percona-server-mongodb-operator pkg/controller/perconaservermongodb/status.go
  columns: *PerconaServerMongoDB
  has:
    spec: {replsets: [{name: rs0, size: 3}]}
    status:
      state: initializing
      observedGeneration: 2
      host: x-rs0.ns.svc.cluster.local
      size: 3
      ready: 2
      replsets: {rs0: {size: 3, ready: 2, status: initializing, initialized: true}}
      mongoVersion: 7.0.18-11
      conditions:
        - {type: sharding, status: "False", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: initializing, status: "True", lastTransitionTime: "2026-03-02T10:03:00Z"}
        - {type: ready, status: "True", lastTransitionTime: "2026-03-02T10:06:00Z"}

# The replica sets are up, mongos is not.
- of: psmdb.percona.com/v1 PerconaServerMongoDB
  ready: false
  from: percona/percona-server-mongodb-operator pkg/controller/perconaservermongodb/status.go
  columns: *PerconaServerMongoDB
  has:
    spec: {replsets: [{name: rs0, size: 3}], sharding: {enabled: true, mongos: {size: 2}}}
    status:
      state: initializing
      observedGeneration: 2
      host: x-mongos.ns.svc.cluster.local
      size: 8
      ready: 6
      mongoVersion: 7.0.18-11
      replsets:
        cfg: {size: 3, ready: 3, status: ready, initialized: true}
        rs0: {size: 3, ready: 3, status: ready, initialized: true}
      mongos: {size: 2, ready: 0, status: initializing}
      conditions:
        - {type: sharding, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: initializing, status: "True", lastTransitionTime: "2026-03-02T10:03:00Z"}
        - {type: ready, status: "True", reason: RSReady, message: "rs0: ready", lastTransitionTime: "2026-03-02T10:06:00Z"}

# Reconciling fails.
- of: psmdb.percona.com/v1 PerconaServerMongoDB
  ready: false
  from: percona/percona-server-mongodb-operator pkg/controller/perconaservermongodb/status.go
  columns: *PerconaServerMongoDB
  has:
    spec: {replsets: [{name: rs0, size: 3}]}
    status:
      state: error
      observedGeneration: 2
      host: x-rs0.ns.svc.cluster.local
      size: 3
      ready: 3
      replsets: {rs0: {size: 3, ready: 3, status: ready, initialized: true}}
      mongoVersion: 7.0.18-11
      message: "Error: dial: no reachable servers"
      conditions:
        - {type: sharding, status: "False", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: initializing, status: "True", lastTransitionTime: "2026-03-02T10:03:00Z"}
        - {type: ready, status: "True", lastTransitionTime: "2026-03-02T10:06:00Z"}
        - {type: error, status: "True", reason: ErrorReconcile, message: "dial: no reachable servers", lastTransitionTime: "2026-03-02T10:09:00Z"}

# Done.
- of: psmdb.percona.com/v1 PerconaServerMongoDBBackup
  ready: true
  from: percona/percona-server-mongodb-operator pkg/apis/psmdb/v1/perconaservermongodbbackup_types.go
  columns: &PerconaServerMongoDBBackup
    Cluster: .spec.clusterName
    Storage: .spec.storageName
    Destination: .status.destination
    Type: .status.type
    Size: .status.size
    Status: .status.state
    Completed: .status.completed
    Age: .metadata.creationTimestamp
  has:
    status:
      state: ready
      completed: "2026-03-02T10:00:00Z"
      size: 41.2MB
      type: logical
      storageName: s3
      destination: "s3://backups/x"
      pbmName: "2026-03-02T10:00:00Z"
      replsetNames: [rs0]
      start: "2026-03-02T10:00:00Z"
      lastTransition: "2026-03-02T10:00:00Z"

# Requested.
- of: psmdb.percona.com/v1 PerconaServerMongoDBBackup
  ready: false
  from: percona/percona-server-mongodb-operator pkg/apis/psmdb/v1/perconaservermongodbbackup_types.go
  columns: *PerconaServerMongoDBBackup
  has:
    status:
      state: requested
      type: logical
      storageName: s3
      destination: "s3://backups/x"
      pbmName: "2026-03-02T10:00:00Z"
      replsetNames: [rs0]
      start: "2026-03-02T10:00:00Z"
      lastTransition: "2026-03-02T10:00:00Z"

# Running.
- of: psmdb.percona.com/v1 PerconaServerMongoDBBackup
  ready: false
  from: percona/percona-server-mongodb-operator pkg/apis/psmdb/v1/perconaservermongodbbackup_types.go
  columns: *PerconaServerMongoDBBackup
  has:
    status:
      state: running
      type: logical
      storageName: s3
      destination: "s3://backups/x"
      pbmName: "2026-03-02T10:00:00Z"
      replsetNames: [rs0]
      start: "2026-03-02T10:00:00Z"
      lastTransition: "2026-03-02T10:00:00Z"

# Done.
- of: psmdb.percona.com/v1 PerconaServerMongoDBRestore
  ready: true
  from: percona/percona-server-mongodb-operator pkg/apis/psmdb/v1/perconaservermongodbrestore_types.go
  columns: &PerconaServerMongoDBRestore
    Cluster: .spec.clusterName
    Status: .status.state
    Age: .metadata.creationTimestamp
  has:
    status: {state: ready, pbmName: "2026-03-02T10:00:00Z", completed: "2026-03-02T10:00:00Z"}

# Failed.
- of: psmdb.percona.com/v1 PerconaServerMongoDBRestore
  ready: false
  from: percona/percona-server-mongodb-operator pkg/apis/psmdb/v1/perconaservermongodbrestore_types.go
  columns: *PerconaServerMongoDBRestore
  has:
    status: {state: error, error: backup not found}
