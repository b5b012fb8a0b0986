# From Strimzi's custom resource API reference. NotReady is retried, so it is not final.
- kinds: [KafkaUser.kafka.strimzi.io]
  secrets: [{ name: ["{metadata.name}"] }]

- kinds: [Kafka.kafka.strimzi.io]
  secrets: [{ name: ["{metadata.name}-cluster-ca-cert"], keys: [ca.crt] }]

# A pool has no status until its Kafka exists, and that reports for both. A later change to the pool alone does not move
# the Kafka's generation, and shows only in the pool's own observedGeneration.
- kinds: [KafkaNodePool.kafka.strimzi.io]
  when: "!has(self.status) || !has(self.status.observedGeneration)"
  passive: true

- kinds: [KafkaNodePool.kafka.strimzi.io]
  ready: ["!status.?conditions.orValue([]).exists(c, c.type == 'NotReady' && c.status == 'True')"]

# A template only lends its spec to automatic rebalances.
- kinds: [KafkaRebalance.kafka.strimzi.io]
  when: metadata.annotations['strimzi.io/rebalance-template'] == 'true'
  passive: true

- kinds: [KafkaRebalance.kafka.strimzi.io]
  ready: ["condition('Ready') || condition('ProposalReady')"]

- kinds: ["*.kafka.strimzi.io"]
  ready: [condition=Ready]
