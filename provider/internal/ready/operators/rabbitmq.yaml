# From internal/status and api of github.com/rabbitmq/cluster-operator.
- kinds: [RabbitmqCluster.rabbitmq.com]
  ready:
    - condition=AllReplicasReady
    - condition=ClusterAvailable
    # The first releases lack this one.
    - "!condition('ReconcileSuccess', 'False') && !condition('ReconcileSuccess', 'Unknown')"
  secrets: [{ name: ["{metadata.name}-default-user"], keys: [username, password] }]

- kinds: [User.rabbitmq.com]
  secrets: [{ name: ["{metadata.name}-user-credentials"], keys: [username, password] }]

# The topology operator's kinds.
- kinds: ["*.rabbitmq.com"]
  ready: [condition=Ready]
