- of: redis.redis.opstreelabs.in/v1beta2 RedisCluster
  is: ready
  has: {spec: {clusterSize: 3, redisFollower: {replicas: 0}}, status: {state: Ready, readyLeaderReplicas: 3}}
  evidence: [spec.redisFollower.replicas, status.readyLeaderReplicas, status.state]
- of: redis.redis.opstreelabs.in/v1beta2 RedisCluster
  is: pending
  has: {spec: {clusterSize: 4}, status: {state: Ready, readyLeaderReplicas: 3, readyFollowerReplicas: 3}}
  evidence: [spec.clusterSize]
- of: redis.redis.opstreelabs.in/v1beta2 RedisCluster
  is: pending
  has: {status: {state: Failed}}
- of: redis.redis.opstreelabs.in/v1beta2 RedisReplication
  is: ready
  has: {status: {masterNode: x-0}}
  evidence: [status.masterNode]
- of: redis.redis.opstreelabs.in/v1beta2 RedisReplication
  is: pending
  has: {status: {connectionInfo: {port: 6379}}}
- of: redis.redis.opstreelabs.in/v1beta2 Redis
  is: ready
  has: {}
