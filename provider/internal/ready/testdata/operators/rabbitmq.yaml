- of: rabbitmq.com/v1beta1 RabbitmqCluster
  is: ready
  has: {status: {conditions: [{type: AllReplicasReady, status: "True"}, {type: ClusterAvailable, status: "True"}, {type: ReconcileSuccess, status: "True"}, {type: NoWarnings, status: "False"}]}}
  evidence: [status.conditions.AllReplicasReady, status.conditions.ClusterAvailable]
  secrets: [ns/x-default-user]
- of: rabbitmq.com/v1beta1 RabbitmqCluster
  is: pending
  has: {status: {conditions: [{type: AllReplicasReady, status: "False"}, {type: ClusterAvailable, status: "True"}, {type: ReconcileSuccess, status: "True"}]}}
- of: rabbitmq.com/v1beta1 User
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
  secrets: [ns/x-user-credentials]
- of: rabbitmq.com/v1beta1 Queue
  is: pending
  has: {status: {conditions: [{type: Ready, status: "False"}]}}
- of: rabbitmq.com/v1beta1 RabbitmqCluster
  is: pending
  has: {status: {conditions: [{type: AllReplicasReady, status: "True"}, {type: ClusterAvailable, status: "True"}, {type: ReconcileSuccess, status: "Unknown"}]}}
  evidence: [status.conditions.ReconcileSuccess]
