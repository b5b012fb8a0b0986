- of: ceph.rook.io/v1 CephCluster
  is: ready
  has: {status: {phase: Ready, ceph: {health: HEALTH_WARN}}}
  evidence: [status.phase]
- of: ceph.rook.io/v1 CephCluster
  is: pending
  has: {status: {phase: Ready, ceph: {health: HEALTH_ERR}}}
  evidence: [status.ceph.health]
- of: ceph.rook.io/v1 CephCOSIDriver
  is: ready
  has: {}
- of: ceph.rook.io/v1 CephFilesystem
  is: pending
  has: {status: {phase: Failure}}
- of: ceph.rook.io/v1 CephObjectStoreUser
  is: ready
  has: {spec: {store: s3}, status: {phase: Ready}}
  evidence: [status.phase]
  secrets: [ns/rook-ceph-object-user-s3-x]
- of: ceph.rook.io/v1 CephClient
  is: ready
  has: {status: {phase: Ready}}
  evidence: [status.phase]
  secrets: [ns/rook-ceph-client-x]
- of: ceph.rook.io/v1 CephClient
  is: pending
  has: {spec: {secretName: key}}
  secrets: [ns/key]
- of: objectbucket.io/v1alpha1 ObjectBucketClaim
  is: ready
  has: {status: {phase: Bound}}
  evidence: [status.phase]
  secrets: [ns/x]
- of: objectbucket.io/v1alpha1 ObjectBucketClaim
  is: pending
  has: {status: {phase: Pending}}
- of: ceph.rook.io/v1 CephObjectStore
  is: ready
  has: {status: {phase: Connected, bucketStatus: {health: Connected}}}
  evidence: [status.phase]
