# From Strimzi's custom resource API reference. NotReady is retried, so it is not final.
- kinds: [KafkaUser.kafka.strimzi.io]
  secrets: [{ name: ["{metadata.name}"] }]

- kinds: [Kafka.kafka.strimzi.io]
  secrets: [{ name: ["{metadata.name}-cluster-ca-cert"], keys: [ca.crt] }]

# A pool has no status until its Kafka exists, and that reports for both.
- kinds: [KafkaNodePool.kafka.strimzi.io]
  passive: true

- kinds: [KafkaRebalance.kafka.strimzi.io]
  ready: ["condition('Ready') || condition('ProposalReady')"]

- kinds: ["*.kafka.strimzi.io"]
  ready: [condition=Ready]
