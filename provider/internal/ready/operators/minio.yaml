# From pkg/apis and pkg/controller of github.com/minio/operator.
- kinds: [Tenant.minio.min.io]
  ready:
    - status.currentState == 'Initialized'
    # Yellow means that drives are offline or healing.
    # Older releases report no health, and later ones not at once. Every server must then be available.
    - >-
      has(status.healthStatus)
      ? status.healthStatus == 'green'
      : status.availableReplicas >= [1, self.?spec.pools.orValue([]).map(pool, int(pool.?servers.orValue(0))).sum()].max()
    # It reports no generation, so the spec is compared where the status allows it.
    - size(status.?pools.orValue([])) >= size(self.?spec.pools.orValue([]))

- kinds: [PolicyBinding.sts.min.io]
  passive: true
