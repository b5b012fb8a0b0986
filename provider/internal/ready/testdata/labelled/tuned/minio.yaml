# The MinIO operator: model-labelled objects, written from the source that each names.

# Healthy.
- of: minio.min.io/v2 Tenant
  ready: true
  from: minio/operator pkg/controller/main-controller.go
  columns: &Tenant
    State: .status.currentState
    Health: .status.healthStatus
    Age: .metadata.creationTimestamp
  has:
    spec: {pools: [{name: pool-0, servers: 4, volumesPerServer: 4}]}
    status:
      currentState: Initialized
      availableReplicas: 4
      revision: 0
      syncVersion: v6.0.0
      certificates: {autoCertEnabled: true, customCertificates: {}}
      pools: [{ssName: x-pool-0, state: PoolInitialized, legacySecurityContext: false}]
      healthStatus: green
      drivesOnline: 16
      writeQuorum: 12
      usage: {capacity: 128849018880, rawCapacity: 171798691840, rawUsage: 2147483648, usage: 1073741824}

# With users and buckets.
- of: minio.min.io/v2 Tenant
  ready: true
  from: minio/operator pkg/controller/main-controller.go
  columns: *Tenant
  has:
    spec: {pools: [{name: pool-0, servers: 4, volumesPerServer: 4}]}
    status:
      currentState: Initialized
      availableReplicas: 4
      revision: 0
      syncVersion: v6.0.0
      certificates: {autoCertEnabled: true, customCertificates: {}}
      pools: [{ssName: x-pool-0, state: PoolInitialized, legacySecurityContext: false}]
      healthStatus: green
      drivesOnline: 16
      writeQuorum: 12
      usage: {capacity: 128849018880, rawCapacity: 171798691840, rawUsage: 2147483648, usage: 1073741824}
      provisionedUsers: true
      provisionedBuckets: true

# One server.
- of: minio.min.io/v2 Tenant
  ready: true
  from: minio/operator pkg/controller/main-controller.go
  columns: *Tenant
  has:
    spec: {pools: [{name: pool-0, servers: 1, volumesPerServer: 1}]}
    status:
      currentState: Initialized
      availableReplicas: 1
      revision: 0
      syncVersion: v6.0.0
      certificates: {autoCertEnabled: true, customCertificates: {}}
      pools: [{ssName: x-pool-0, state: PoolInitialized, legacySecurityContext: false}]
      healthStatus: green
      drivesOnline: 1
      writeQuorum: 1
      usage: {capacity: 128849018880, rawCapacity: 171798691840, rawUsage: 2147483648, usage: 1073741824}

# Just created.
- of: minio.min.io/v2 Tenant
  ready: false
  from: minio/operator pkg/controller/main-controller.go
  columns: *Tenant
  has:
    spec: {pools: [{name: pool-0, servers: 4, volumesPerServer: 4}]}
    status:
      currentState: Waiting for MinIO TLS Certificate
      availableReplicas: 0
      revision: 0
      syncVersion: v6.0.0
      certificates: {autoCertEnabled: true, customCertificates: {}}
      pools: []
      usage: {}

# Creating its Pods.
- of: minio.min.io/v2 Tenant
  ready: false
  from: minio/operator pkg/controller/main-controller.go
  columns: *Tenant
  has:
    spec: {pools: [{name: pool-0, servers: 4, volumesPerServer: 4}]}
    status:
      currentState: Provisioning MinIO Statefulset
      availableReplicas: 0
      revision: 0
      syncVersion: v6.0.0
      certificates: {autoCertEnabled: true, customCertificates: {}}
      pools: [{ssName: x-pool-0, state: PoolCreated, legacySecurityContext: false}]
      usage: {}

# Upgrading.
- of: minio.min.io/v2 Tenant
  ready: false
  from: minio/operator pkg/controller/main-controller.go
  columns: *Tenant
  has:
    spec: {pools: [{name: pool-0, servers: 4, volumesPerServer: 4}]}
    status:
      currentState: Updating MinIO Version
      availableReplicas: 4
      revision: 0
      syncVersion: v6.0.0
      certificates: {autoCertEnabled: true, customCertificates: {}}
      pools: [{ssName: x-pool-0, state: PoolInitialized, legacySecurityContext: false}]
      healthStatus: green
      drivesOnline: 16
      writeQuorum: 12
      usage: {capacity: 128849018880, rawCapacity: 171798691840, rawUsage: 2147483648, usage: 1073741824}

# No credentials.
- of: minio.min.io/v2 Tenant
  ready: false
  from: minio/operator pkg/controller/main-controller.go
  columns: *Tenant
  has:
    spec: {pools: [{name: pool-0, servers: 4, volumesPerServer: 4}]}
    status:
      currentState: Tenant credentials are not set properly
      availableReplicas: 0
      revision: 0
      syncVersion: v6.0.0
      certificates: {autoCertEnabled: true, customCertificates: {}}
      pools: []
      usage: {}

# A server is down.
- of: minio.min.io/v2 Tenant
  ready: false
  from: minio/operator pkg/controller/monitoring.go
  columns: *Tenant
  has:
    spec: {pools: [{name: pool-0, servers: 4, volumesPerServer: 4}]}
    status:
      currentState: Initialized
      availableReplicas: 3
      revision: 0
      syncVersion: v6.0.0
      certificates: {autoCertEnabled: true, customCertificates: {}}
      pools: [{ssName: x-pool-0, state: PoolInitialized, legacySecurityContext: false}]
      healthStatus: yellow
      healthMessage: Reduced Availability
      drivesOnline: 12
      drivesOffline: 4
      writeQuorum: 12
      usage: {capacity: 128849018880, rawCapacity: 171798691840, rawUsage: 2147483648, usage: 1073741824}

# Below write quorum.
- of: minio.min.io/v2 Tenant
  ready: false
  from: minio/operator pkg/controller/monitoring.go
  columns: *Tenant
  has:
    spec: {pools: [{name: pool-0, servers: 4, volumesPerServer: 4}]}
    status:
      currentState: Initialized
      availableReplicas: 2
      revision: 0
      syncVersion: v6.0.0
      certificates: {autoCertEnabled: true, customCertificates: {}}
      pools: [{ssName: x-pool-0, state: PoolInitialized, legacySecurityContext: false}]
      healthStatus: red
      healthMessage: Service Unavailable
      drivesOnline: 8
      drivesOffline: 8
      writeQuorum: 12
      usage: {capacity: 128849018880, rawCapacity: 171798691840, rawUsage: 2147483648, usage: 1073741824}
