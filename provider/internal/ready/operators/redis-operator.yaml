# From api of github.com/OT-CONTAINER-KIT/redis-operator. It repairs a cluster that has Failed, so that is not final.
- kinds: [RedisCluster.redis.redis.opstreelabs.in]
  ready:
    - status.state == 'Ready'
    # It reports no generation, so the spec is compared where the status allows it.
    - status.?readyLeaderReplicas.orValue(0) >= self.?spec.redisLeader.replicas.orValue(self.?spec.clusterSize.orValue(0))
    - status.?readyFollowerReplicas.orValue(0) >= self.?spec.redisFollower.replicas.orValue(self.?spec.clusterSize.orValue(0))

- kinds: [RedisReplication.redis.redis.opstreelabs.in]
  ready: ["status.masterNode != ''"]

# Their status has no fields. To wait for their Pods, wait for the StatefulSet.
- kinds: [Redis.redis.redis.opstreelabs.in, RedisSentinel.redis.redis.opstreelabs.in]
  passive: true
