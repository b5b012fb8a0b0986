- of: kafka.strimzi.io/v1beta2 KafkaUser
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
  secrets: [ns/x]
- of: kafka.strimzi.io/v1beta2 Kafka
  is: pending
  has: {status: {conditions: [{type: NotReady, status: "True", reason: Creating}]}}
  says: 'NotReady=True (Creating)'
  secrets: [ns/x-cluster-ca-cert]
- of: kafka.strimzi.io/v1beta2 KafkaNodePool
  is: ready
  has: {}
- of: kafka.strimzi.io/v1beta2 KafkaRebalance
  is: ready
  has: {status: {conditions: [{type: ProposalReady, status: "True"}]}}
  evidence: [status.conditions.ProposalReady]
- of: kafka.strimzi.io/v1beta2 KafkaRebalance
  is: pending
  has: {status: {conditions: [{type: Rebalancing, status: "True"}]}}
- of: kafka.strimzi.io/v1beta2 KafkaRebalance
  is: ready
  has: {metadata: {annotations: {strimzi.io/rebalance-template: "true"}}}
  evidence: [metadata.annotations.strimzi.io/rebalance-template]
- of: kafka.strimzi.io/v1beta2 KafkaNodePool
  is: ready
  has: {status: {observedGeneration: 2, replicas: 3}}
- of: kafka.strimzi.io/v1beta2 KafkaNodePool
  is: pending
  has: {status: {observedGeneration: 1, replicas: 3}}
  evidence: [status.observedGeneration]
  says: 'from generation 1'
- of: kafka.strimzi.io/v1beta2 KafkaNodePool
  is: pending
  has: {status: {observedGeneration: 2, conditions: [{type: NotReady, status: "True"}]}}
  evidence: [status.observedGeneration, status.conditions.NotReady]
