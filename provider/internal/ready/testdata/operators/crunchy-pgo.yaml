- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  is: ready
  has: {spec: {shutdown: true}, status: {instances: [{name: a}]}}
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  is: pending
  has: {spec: {shutdown: true}, status: {instances: [{replicas: 1, readyReplicas: 1, updatedReplicas: 1}]}}
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  is: ready
  has: {spec: {instances: [{}]}, status: {instances: [{replicas: 1, readyReplicas: 1, updatedReplicas: 1}]}}
  secrets: [ns/x-pguser-x]
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  is: pending
  has: {spec: {instances: [{}]}, status: {instances: [{name: "00"}]}}
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  is: pending
  has: {spec: {instances: [{replicas: 2}]}, status: {instances: [{replicas: 1, readyReplicas: 1, updatedReplicas: 1}]}}
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  is: pending
  has: {status: {instances: [{replicas: 2, readyReplicas: 2, updatedReplicas: 1}]}}
- of: postgres-operator.crunchydata.com/v1beta1 PostgresCluster
  is: pending
  has: {spec: {proxy: {pgBouncer: {}}}, status: {instances: [{replicas: 1, readyReplicas: 1, updatedReplicas: 1}]}}
- of: postgres-operator.crunchydata.com/v1beta1 PGUpgrade
  is: ready
  has: {status: {conditions: [{type: Progressing, status: "False"}, {type: Succeeded, status: "True"}]}}
- of: postgres-operator.crunchydata.com/v1beta1 PGUpgrade
  is: pending
  has: {status: {conditions: [{type: Progressing, status: "False", reason: PGClusterNotShutdown}]}}
- of: postgres-operator.crunchydata.com/v1beta1 PGUpgrade
  is: failed
  has: {status: {conditions: [{type: Succeeded, status: "False"}]}}
- of: postgres-operator.crunchydata.com/v1beta1 PGAdmin
  is: ready
  has: {status: {observedGeneration: 2, majorVersion: 9}}
- of: postgres-operator.crunchydata.com/v1beta1 PGAdmin
  is: pending
  has: {status: {observedGeneration: 2}}
