- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  is: ready
  has: {spec: {shutdown: true}, status: {instances: [{name: a}]}}
  evidence: [spec.shutdown, status.instances]
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  is: pending
  has: {spec: {shutdown: true}, status: {instances: [{replicas: 1, readyReplicas: 1, updatedReplicas: 1}]}}
  evidence: [spec.shutdown, status.instances.0.replicas]
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  is: ready
  has: {spec: {instances: [{}]}, status: {instances: [{replicas: 1, readyReplicas: 1, updatedReplicas: 1}]}}
  evidence: [status.instances.0.readyReplicas, status.instances.0.updatedReplicas]
  secrets: [ns/x-pguser-x]
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  is: pending
  has: {spec: {instances: [{}]}, status: {instances: [{name: "00"}]}}
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  is: pending
  has: {spec: {instances: [{replicas: 2}]}, status: {instances: [{replicas: 1, readyReplicas: 1, updatedReplicas: 1}]}}
  evidence: [spec.instances.0.replicas]
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  is: pending
  has: {status: {instances: [{replicas: 2, readyReplicas: 2, updatedReplicas: 1}]}}
  evidence: [status.instances.0.replicas]
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  is: pending
  has: {spec: {proxy: {pgBouncer: {}}}, status: {instances: [{replicas: 1, readyReplicas: 1, updatedReplicas: 1}]}}
  evidence: [spec.proxy.pgBouncer]
- of: postgres-operator.crunchydata.com/v1beta1 PGUpgrade
  is: ready
  has: {status: {conditions: [{type: Progressing, status: "False"}, {type: Succeeded, status: "True"}]}}
  evidence: [status.conditions.Succeeded]
- of: postgres-operator.crunchydata.com/v1beta1 PGUpgrade
  is: pending
  has: {status: {conditions: [{type: Progressing, status: "False", reason: PGClusterNotShutdown}]}}
- of: postgres-operator.crunchydata.com/v1beta1 PGUpgrade
  is: failed
  has: {status: {conditions: [{type: Succeeded, status: "False"}]}}
- of: postgres-operator.crunchydata.com/v1beta1 PGAdmin
  is: ready
  has: {status: {observedGeneration: 2, majorVersion: 9}}
  evidence: [status.majorVersion]
- of: postgres-operator.crunchydata.com/v1beta1 PGAdmin
  is: pending
  has: {status: {observedGeneration: 2}}
