# OT-CONTAINER-KIT's Redis operator: model-labelled objects, written from the source that each names.

# Leaders and followers.
- of: redis.redis.opstreelabs.in/v1beta2 RedisCluster
  ready: true
  from: OT-CONTAINER-KIT/redis-operator internal/controller/rediscluster/rediscluster_controller.go
  columns: &RedisCluster
    ClusterSize: .spec.clusterSize
    ReadyLeaderReplicas: .status.readyLeaderReplicas
    ReadyFollowerReplicas: .status.readyFollowerReplicas
    State: .status.state
    Age: .metadata.creationTimestamp
    Reason: .status.reason
  has:
    spec: {clusterSize: 3}
    status: {state: Ready, reason: RedisCluster is ready, readyLeaderReplicas: 3, readyFollowerReplicas: 3}

# Leaders only.
- of: redis.redis.opstreelabs.in/v1beta2 RedisCluster
  ready: true
  from: OT-CONTAINER-KIT/redis-operator internal/controller/rediscluster/rediscluster_controller.go
  columns: *RedisCluster
  has:
    spec: {clusterSize: 3, redisFollower: {replicas: 0}}
    status: {state: Ready, reason: RedisCluster is ready, readyLeaderReplicas: 3, readyFollowerReplicas: 0}

# Just created.
- of: redis.redis.opstreelabs.in/v1beta2 RedisCluster
  ready: false
  from: OT-CONTAINER-KIT/redis-operator internal/controller/rediscluster/rediscluster_controller.go
  columns: *RedisCluster
  has:
    spec: {clusterSize: 3}
    status: {state: Initializing, reason: RedisCluster is initializing leaders, readyLeaderReplicas: 0, readyFollowerReplicas: 0}

# Followers are starting.
- of: redis.redis.opstreelabs.in/v1beta2 RedisCluster
  ready: false
  from: OT-CONTAINER-KIT/redis-operator internal/controller/rediscluster/rediscluster_controller.go
  columns: *RedisCluster
  has:
    spec: {clusterSize: 3}
    status:
      state: Initializing
      reason: RedisCluster is initializing followers
      readyLeaderReplicas: 3
      readyFollowerReplicas: 1

# The Pods are up, the slots not yet assigned.
- of: redis.redis.opstreelabs.in/v1beta2 RedisCluster
  ready: false
  from: OT-CONTAINER-KIT/redis-operator internal/controller/rediscluster/rediscluster_controller.go
  columns: *RedisCluster
  has:
    spec: {clusterSize: 3}
    status: {state: Bootstrap, reason: RedisCluster is bootstrapping, readyLeaderReplicas: 3, readyFollowerReplicas: 3}

# Nodes are unhealthy.
- of: redis.redis.opstreelabs.in/v1beta2 RedisCluster
  ready: false
  from: OT-CONTAINER-KIT/redis-operator internal/controller/rediscluster/rediscluster_controller.go
  columns: *RedisCluster
  has:
    spec: {clusterSize: 3}
    status: {state: Failed, reason: RedisCluster has unhealthy nodes, readyLeaderReplicas: 3, readyFollowerReplicas: 3}

# Has a master.
- of: redis.redis.opstreelabs.in/v1beta2 RedisReplication
  ready: true
  from: OT-CONTAINER-KIT/redis-operator internal/controller/redisreplication/redisreplication_controller.go
  columns: &RedisReplication
    Master: .status.masterNode
    Age: .metadata.creationTimestamp
  has:
    spec: {clusterSize: 3}
    status: {masterNode: x-0, connectionInfo: {host: x-master.ns.svc.cluster.local, port: 6379}}

# Has a master, under an older operator.
- of: redis.redis.opstreelabs.in/v1beta2 RedisReplication
  ready: true
  from: OT-CONTAINER-KIT/redis-operator internal/controller/redisreplication/redisreplication_controller.go
  columns: *RedisReplication
  has:
    spec: {clusterSize: 3}
    status: {masterNode: x-1}

# Has no master.
- of: redis.redis.opstreelabs.in/v1beta2 RedisReplication
  ready: false
  from: OT-CONTAINER-KIT/redis-operator internal/controller/redisreplication/redisreplication_controller.go
  columns: *RedisReplication
  has:
    spec: {clusterSize: 3}
    status: {connectionInfo: {host: x-master.ns.svc.cluster.local, port: 6379}}
