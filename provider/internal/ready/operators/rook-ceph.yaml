# From pkg/apis and pkg/operator/ceph of github.com/rook/rook. Every failure is retried, so none is final.
# The condition Ready stays True through an update, and the phase does not. An external cluster ends at Connected.
- kinds: [CephCluster.ceph.rook.io]
  ready:
    - status.phase in ['Ready', 'Connected']
    # A cluster with a warning serves data, and a small one may keep its warning for good.
    - status.?ceph.health.orValue('') != 'HEALTH_ERR'

- kinds: [CephCOSIDriver.ceph.rook.io]
  passive: true

# Up to 1.10, an object store that passes its health check is Connected.
- kinds: ["*.ceph.rook.io"]
  ready: ["status.phase in ['Ready', 'Connected']"]

- kinds: [CephObjectStoreUser.ceph.rook.io]
  secrets: [{ name: ["rook-ceph-object-user-{spec.store}-{metadata.name}"], keys: [AccessKey, SecretKey] }]

- kinds: [CephClient.ceph.rook.io]
  secrets: [{ name: ["{spec.secretName}", "rook-ceph-client-{metadata.name}"], keys: [userID, userKey] }]

- kinds: [ObjectBucketClaim.objectbucket.io]
  ready: ["status.phase == 'Bound'"]
  secrets: [{ name: ["{metadata.name}"], keys: [AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY] }]
