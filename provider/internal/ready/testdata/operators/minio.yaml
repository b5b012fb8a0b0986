- of: minio.min.io/v2 Tenant
  is: ready
  has: {status: {currentState: Initialized, healthStatus: green}}
  evidence: [status.currentState, status.healthStatus]
- of: minio.min.io/v2 Tenant
  is: pending
  has: {status: {currentState: Initialized, healthStatus: yellow}}
- of: minio.min.io/v2 Tenant
  is: pending
  has: {status: {currentState: Updating MinIO Version, healthStatus: green}}
- of: minio.min.io/v2 Tenant
  is: pending
  has: {spec: {pools: [{}, {}]}, status: {currentState: Initialized, healthStatus: green, pools: [{}]}}
  evidence: [spec.pools]
- of: sts.min.io/v1beta1 PolicyBinding
  is: ready
  has: {}
- of: minio.min.io/v2 Tenant
  is: ready
  has: {spec: {pools: [{servers: 4}]}, status: {currentState: Initialized, availableReplicas: 4, pools: [{state: PoolInitialized}]}}
  evidence: [status.availableReplicas, status.currentState, status.pools]
- of: minio.min.io/v2 Tenant
  is: pending
  has: {spec: {pools: [{servers: 4}]}, status: {currentState: Initialized, availableReplicas: 3, pools: [{state: PoolInitialized}]}}
  evidence: [spec.pools.0.servers]
