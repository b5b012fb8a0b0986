# From pkg/apis and pkg/controller of github.com/minio/operator.
- kinds: [Tenant.minio.min.io]
  ready:
    - status.currentState == 'Initialized'
    # Yellow means that drives are offline or healing.
    - status.healthStatus == 'green'
    # It reports no generation, so the spec is compared where the status allows it.
    - size(status.?pools.orValue([])) >= size(self.?spec.pools.orValue([]))

- kinds: [PolicyBinding.sts.min.io]
  passive: true
