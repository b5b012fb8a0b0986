# The Percona XtraDB Cluster operator: model-labelled objects, written from the source that each names.

# Up. The conditions are a history.
- of: pxc.percona.com/v1 PerconaXtraDBCluster
  ready: true
  from: percona/percona-xtradb-cluster-operator pkg/controller/pxc/status.go
  columns: &PerconaXtraDBCluster
    Endpoint: .status.host
    Status: .status.state
    PXC: .status.pxc.ready
    proxysql: .status.proxysql.ready
    haproxy: .status.haproxy.ready
    Age: .metadata.creationTimestamp
  has:
    spec: {pxc: {size: 3}, haproxy: {enabled: true, size: 2}}
    status:
      state: ready
      observedGeneration: 2
      host: x-haproxy.ns
      size: 5
      ready: 5
      pxc: {size: 3, ready: 3, status: ready}
      haproxy: {size: 2, ready: 2, status: ready}
      proxysql: {}
      backup: {}
      pmm: {}
      logcollector: {}
      conditions:
        - {type: tls, status: enabled, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: initializing, status: "True", lastTransitionTime: "2026-03-02T10:03:00Z"}
        - {type: ready, status: "True", lastTransitionTime: "2026-03-02T10:06:00Z"}

# Up again after an error.
- of: pxc.percona.com/v1 PerconaXtraDBCluster
  ready: true
  from: percona/percona-xtradb-cluster-operator pkg/controller/pxc/status.go
  columns: *PerconaXtraDBCluster
  has:
    spec: {pxc: {size: 3}, proxysql: {enabled: true, size: 2}}
    status:
      state: ready
      observedGeneration: 2
      host: x-proxysql.ns
      size: 5
      ready: 5
      pxc: {size: 3, ready: 3, status: ready}
      proxysql: {size: 2, ready: 2, status: ready}
      haproxy: {}
      backup: {}
      pmm: {}
      logcollector: {}
      conditions:
        - {type: tls, status: enabled, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: initializing, status: "True", lastTransitionTime: "2026-03-02T10:03:00Z"}
        - {type: error, status: "True", reason: ErrorReconcile, message: "manage sys users: connection refused", lastTransitionTime: "2026-03-02T10:06:00Z"}
        - {type: initializing, status: "True", lastTransitionTime: "2026-03-02T10:09:00Z"}
        - {type: ready, status: "True", lastTransitionTime: "2026-03-02T10:12:00Z"}

# Up after a rolling restart.
- of: pxc.percona.com/v1 PerconaXtraDBCluster
  ready: true
  from: percona/percona-xtradb-cluster-operator pkg/controller/pxc/status.go
  columns: *PerconaXtraDBCluster
  has:
    spec: {pxc: {size: 3}, haproxy: {enabled: true, size: 2}}
    status:
      state: ready
      observedGeneration: 2
      host: x-haproxy.ns
      size: 5
      ready: 5
      pxc: {size: 3, ready: 3, status: ready}
      haproxy: {size: 2, ready: 2, status: ready}
      proxysql: {}
      backup: {}
      pmm: {}
      logcollector: {}
      conditions:
        - {type: tls, status: enabled, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: initializing, status: "True", lastTransitionTime: "2026-03-02T10:03:00Z"}
        - {type: ready, status: "True", lastTransitionTime: "2026-03-02T10:06:00Z"}
        - {type: initializing, status: "True", lastTransitionTime: "2026-03-02T10:09:00Z"}
        - {type: ready, status: "True", lastTransitionTime: "2026-03-02T10:12:00Z"}

# Just created.
- of: pxc.percona.com/v1 PerconaXtraDBCluster
  ready: false
  from: percona/percona-xtradb-cluster-operator pkg/controller/pxc/status.go
  columns: *PerconaXtraDBCluster
  has:
    spec: {pxc: {size: 3}, haproxy: {enabled: true, size: 2}}
    status:
      state: initializing
      observedGeneration: 2
      host: x-haproxy.ns
      size: 5
      ready: 0
      pxc: {size: 3, status: initializing}
      haproxy: {size: 2, status: initializing}
      proxysql: {}
      backup: {}
      pmm: {}
      logcollector: {}
      conditions:
        - {type: tls, status: enabled, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: initializing, status: "True", lastTransitionTime: "2026-03-02T10:03:00Z"}

# A member is down.
- of: pxc.percona.com/v1 PerconaXtraDBCluster
  ready: false
  from: percona/percona-xtradb-cluster-operator pkg/controller/pxc/status.go
  columns: *PerconaXtraDBCluster
  has:
    spec: {pxc: {size: 3}, haproxy: {enabled: true, size: 2}}
    status:
      state: initializing
      observedGeneration: 2
      host: x-haproxy.ns
      size: 5
      ready: 4
      pxc: {size: 3, ready: 2, status: initializing}
      haproxy: {size: 2, ready: 2, status: ready}
      proxysql: {}
      backup: {}
      pmm: {}
      logcollector: {}
      conditions:
        - {type: tls, status: enabled, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: initializing, status: "True", lastTransitionTime: "2026-03-02T10:03:00Z"}
        - {type: ready, status: "True", lastTransitionTime: "2026-03-02T10:06:00Z"}
        - {type: initializing, status: "True", lastTransitionTime: "2026-03-02T10:09:00Z"}

# Reconciling fails; the counts are from before.
- of: pxc.percona.com/v1 PerconaXtraDBCluster
  ready: false
  from: percona/percona-xtradb-cluster-operator pkg/controller/pxc/status.go
  columns: *PerconaXtraDBCluster
  has:
    spec: {pxc: {size: 3}, haproxy: {enabled: true, size: 2}}
    status:
      state: error
      observedGeneration: 2
      host: x-haproxy.ns
      size: 5
      ready: 5
      pxc: {size: 3, ready: 3, status: ready}
      haproxy: {size: 2, ready: 2, status: ready}
      proxysql: {}
      backup: {}
      pmm: {}
      logcollector: {}
      message: ["Error: manage sys users: connection refused"]
      conditions:
        - {type: tls, status: enabled, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: initializing, status: "True", lastTransitionTime: "2026-03-02T10:03:00Z"}
        - {type: ready, status: "True", lastTransitionTime: "2026-03-02T10:06:00Z"}
        - {type: error, status: "True", reason: ErrorReconcile, message: "manage sys users: connection refused", lastTransitionTime: "2026-03-02T10:09:00Z"}

# Done.
- of: pxc.percona.com/v1 PerconaXtraDBClusterBackup
  ready: true
  from: percona/percona-xtradb-cluster-operator pkg/apis/pxc/v1/pxc_backup_types.go
  columns: &PerconaXtraDBClusterBackup
    Cluster: .spec.pxcCluster
    Storage: .status.storageName
    Destination: .status.destination
    Status: .status.state
    Completed: .status.completed
    Age: .metadata.creationTimestamp
  has:
    status:
      state: Succeeded
      completed: "2026-03-02T10:00:00Z"
      storageName: s3
      storage_type: s3
      destination: "s3://backups/x-full"
      s3: {bucket: backups, credentialsSecret: s3}
      verifyTLS: true

# Running.
- of: pxc.percona.com/v1 PerconaXtraDBClusterBackup
  ready: false
  from: percona/percona-xtradb-cluster-operator pkg/apis/pxc/v1/pxc_backup_types.go
  columns: *PerconaXtraDBClusterBackup
  has:
    status:
      state: Running
      storageName: s3
      storage_type: s3
      destination: "s3://backups/x-full"
      s3: {bucket: backups, credentialsSecret: s3}
      verifyTLS: true

# Failed.
- of: pxc.percona.com/v1 PerconaXtraDBClusterBackup
  ready: false
  from: percona/percona-xtradb-cluster-operator pkg/apis/pxc/v1/pxc_backup_types.go
  columns: *PerconaXtraDBClusterBackup
  has:
    status:
      state: Failed
      error: the job hit its backoff limit
      storageName: s3
      storage_type: s3
      destination: "s3://backups/x-full"
      s3: {bucket: backups, credentialsSecret: s3}
      verifyTLS: true

# Done.
- of: pxc.percona.com/v1 PerconaXtraDBClusterRestore
  ready: true
  from: percona/percona-xtradb-cluster-operator pkg/apis/pxc/v1/pxc_prestore_types.go
  columns: &PerconaXtraDBClusterRestore
    Cluster: .spec.pxcCluster
    Status: .status.state
    Completed: .status.completed
    Age: .metadata.creationTimestamp
  has:
    status: {state: Succeeded, completed: "2026-03-02T10:00:00Z", clusterSize: 3, haproxySize: 2, unsafeFlags: {}}

# The data is back, the cluster is not.
- of: pxc.percona.com/v1 PerconaXtraDBClusterRestore
  ready: false
  from: percona/percona-xtradb-cluster-operator pkg/apis/pxc/v1/pxc_prestore_types.go
  columns: *PerconaXtraDBClusterRestore
  has:
    status: {state: Starting Cluster, clusterSize: 3, haproxySize: 2, unsafeFlags: {}}
