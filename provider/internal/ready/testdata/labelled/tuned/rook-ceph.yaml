# Model-labelled, and written from the source that each entry names.
- of: ceph.rook.io/v1 CephCluster
  ready: true
  from: rook/rook pkg/operator/ceph/controller/conditions.go
  columns: &CephCluster
    Phase: ".status.phase"
    Message: ".status.message"
    Health: ".status.ceph.health"
    FSID: ".status.ceph.fsid"
  has:
    status:
      phase: Ready
      state: Created
      observedGeneration: 2
      version: {version: 19.2.3-0}
      ceph: {health: HEALTH_OK, fsid: 6b1f, lastChecked: "2026-03-01T10:04:00Z", previousHealth: HEALTH_WARN}
      conditions: [{type: Ready, status: "True", reason: ClusterCreated}]
- of: ceph.rook.io/v1 CephCluster
  ready: true
  from: rook/rook pkg/operator/ceph/controller/conditions.go
  columns: *CephCluster
  has:
    status:
      phase: Ready
      state: Created
      observedGeneration: 2
      version: {version: 19.2.3-0}
      ceph:
        health: HEALTH_WARN
        fsid: 6b1f
        lastChecked: "2026-03-01T10:04:00Z"
        previousHealth: HEALTH_WARN
        details: {MON_DISK_LOW: {severity: HEALTH_WARN, message: mon a is low on space}}
      conditions: [{type: Ready, status: "True", reason: ClusterCreated}]
- of: ceph.rook.io/v1 CephCluster
  ready: true
  from: rook/rook pkg/operator/ceph/controller/conditions.go
  columns: *CephCluster
  has:
    spec: {external: {enable: true}}
    status:
      phase: Connected
      state: Connected
      version: {version: 19.2.3-0}
      ceph: {health: HEALTH_OK, fsid: 6b1f, lastChecked: "2026-03-01T10:04:00Z", previousHealth: HEALTH_WARN}
      conditions: [{type: Connected, status: "True", reason: ClusterConnected}]
- of: ceph.rook.io/v1 CephCluster
  ready: false
  from: rook/rook pkg/operator/ceph/controller/conditions.go
  columns: *CephCluster
  has:
    status:
      phase: Progressing
      state: Creating
      message: Configuring the monitors
      conditions: [{type: Progressing, status: "True", reason: ClusterProgressing}]
- of: ceph.rook.io/v1 CephCluster
  ready: false
  from: rook/rook pkg/operator/ceph/controller/conditions.go
  columns: *CephCluster
  has:
    status:
      phase: Progressing
      state: Creating
      observedGeneration: 2
      version: {version: 19.2.3-0}
      ceph: {health: HEALTH_OK, fsid: 6b1f, lastChecked: "2026-03-01T10:04:00Z", previousHealth: HEALTH_WARN}
      conditions:
        - {type: Ready, status: "True", reason: ClusterCreated}
        - {type: Progressing, status: "True", reason: ClusterProgressing}
- of: ceph.rook.io/v1 CephCluster
  ready: false
  from: rook/rook pkg/operator/ceph/controller/conditions.go
  columns: *CephCluster
  has:
    status:
      phase: Ready
      state: Created
      observedGeneration: 2
      version: {version: 19.2.3-0}
      ceph: {health: HEALTH_ERR, fsid: 6b1f, lastChecked: "2026-03-01T10:04:00Z", previousHealth: HEALTH_WARN}
      conditions: [{type: Ready, status: "True", reason: ClusterCreated}]
- of: ceph.rook.io/v1 CephCluster
  ready: false
  from: rook/rook pkg/operator/ceph/controller/conditions.go
  columns: *CephCluster
  has:
    status:
      phase: Progressing
      state: Error
      message: the monitors found no quorum
      conditions: [{type: Progressing, status: "False", reason: ClusterProgressing}]
- of: ceph.rook.io/v1 CephBlockPool
  ready: true
  from: rook/rook pkg/operator/ceph/pool/controller.go
  columns: &CephBlockPool
    Phase: ".status.phase"
    Type: ".status.info.type"
    FailureDomain: ".status.info.failureDomain"
  has: {status: {phase: Ready, observedGeneration: 2, poolID: 3, info: {type: Replicated, failureDomain: host}}}
- of: ceph.rook.io/v1 CephBlockPool
  ready: false
  from: rook/rook pkg/operator/ceph/pool/controller.go
  columns: *CephBlockPool
  has: {status: {phase: Failure, info: {type: Replicated}}}
- of: ceph.rook.io/v1 CephObjectStore
  ready: true
  from: rook/rook pkg/operator/ceph/object/controller.go
  columns: {Phase: ".status.phase", Endpoint: ".status.info.endpoint", SecureEndpoint: ".status.info.secureEndpoint"}
  has:
    status: {phase: Ready, observedGeneration: 2, replicas: 2, info: {endpoint: "http://rook-ceph-rgw-x.ns.svc:80"}}
- of: ceph.rook.io/v1 CephObjectStoreUser
  ready: true
  from: rook/rook pkg/operator/ceph/object/user/controller.go
  columns: &CephObjectStoreUser {Phase: ".status.phase"}
  has: {status: {phase: Ready, observedGeneration: 2, info: {secretName: rook-ceph-object-user-s3-x}}}
- of: ceph.rook.io/v1 CephObjectStoreUser
  ready: false
  from: rook/rook pkg/operator/ceph/object/user/controller.go
  columns: *CephObjectStoreUser
  has: {status: {phase: ReconcileFailed}}
- of: objectbucket.io/v1alpha1 ObjectBucketClaim
  ready: true
  from: rook/rook Documentation/Storage-Configuration/Object-Storage-RGW/ceph-object-bucket-claim.md
  has: {status: {phase: Bound}}
- of: objectbucket.io/v1alpha1 ObjectBucketClaim
  ready: false
  from: rook/rook Documentation/Storage-Configuration/Object-Storage-RGW/ceph-object-bucket-claim.md
  has: {status: {phase: Pending}}
