# Model-labelled, and written from the source that each entry names.
- of: opensearch.org/v1 OpenSearchCluster
  ready: true
  from: opensearch-project/opensearch-k8s-operator opensearch-operator/controllers/opensearchController.go
  columns: &OpenSearchCluster
    health: ".status.health"
    nodes: ".status.availableNodes"
    version: ".status.version"
    phase: ".status.phase"
    age: ".metadata.creationTimestamp"
  has:
    spec: {general: {version: "2.19.0"}, nodePools: [{component: nodes, replicas: 3, roles: [cluster_manager, data]}]}
    status: {phase: RUNNING, initialized: true, health: green, availableNodes: 3, version: "2.19.0", componentsStatus: []}
- of: opensearch.org/v1 OpenSearchCluster
  ready: true
  from: opensearch-project/opensearch-k8s-operator opensearch-operator/controllers/opensearchController.go
  columns: *OpenSearchCluster
  has:
    spec: {general: {version: "2.19.0"}, nodePools: [{component: nodes, replicas: 3, roles: [cluster_manager, data]}]}
    status:
      phase: RUNNING
      initialized: true
      health: green
      availableNodes: 3
      version: "2.19.0"
      componentsStatus: [{component: RollingRestart, status: Finished}]
- of: opensearch.org/v1 OpenSearchCluster
  ready: false
  from: opensearch-project/opensearch-k8s-operator opensearch-operator/controllers/opensearchController.go
  columns: *OpenSearchCluster
  has:
    spec: {general: {version: "2.19.0"}, nodePools: [{component: nodes, replicas: 3, roles: [cluster_manager, data]}]}
    status: {phase: RUNNING, health: unknown, version: "2.19.0", componentsStatus: []}
- of: opensearch.org/v1 OpenSearchCluster
  ready: false
  from: opensearch-project/opensearch-k8s-operator opensearch-operator/controllers/opensearchController.go
  columns: *OpenSearchCluster
  has:
    spec: {general: {version: "2.19.0"}, nodePools: [{component: nodes, replicas: 3, roles: [cluster_manager, data]}]}
    status: {phase: RUNNING, initialized: true, health: red, availableNodes: 2, version: "2.19.0", componentsStatus: []}
- of: opensearch.org/v1 OpenSearchCluster
  ready: false
  from: opensearch-project/opensearch-k8s-operator opensearch-operator/controllers/opensearchController.go
  columns: *OpenSearchCluster
  has:
    spec: {general: {version: "2.19.2"}, nodePools: [{component: nodes, replicas: 3, roles: [cluster_manager, data]}]}
    status:
      phase: UPGRADING
      initialized: true
      health: yellow
      availableNodes: 2
      version: "2.19.0"
      componentsStatus: [{component: Upgrader, status: Upgrading, description: nodes}]
- of: opensearch.org/v1 OpensearchUser
  ready: true
  from: opensearch-project/opensearch-k8s-operator opensearch-operator/api/opensearch.org/v1/opensearchuser_types.go
  has: {spec: {opensearchCluster: {name: os}}, status: {state: CREATED, managedCluster: "3f1c"}}
- of: opensearch.org/v1 OpensearchUser
  ready: false
  from: opensearch-project/opensearch-k8s-operator opensearch-operator/api/opensearch.org/v1/opensearchuser_types.go
  has: {spec: {opensearchCluster: {name: os}}, status: {state: PENDING}}
- of: opensearch.org/v1 OpensearchRole
  ready: true
  from: opensearch-project/opensearch-k8s-operator opensearch-operator/api/opensearch.org/v1/opensearchrole_types.go
  has: {spec: {opensearchCluster: {name: os}}, status: {state: CREATED, existingRole: false, managedCluster: "3f1c"}}
- of: opensearch.org/v1 OpensearchRole
  ready: false
  from: opensearch-project/opensearch-k8s-operator opensearch-operator/api/opensearch.org/v1/opensearchrole_types.go
  has:
    spec: {opensearchCluster: {name: os}}
    status: {state: ERROR, reason: the role was rejected, existingRole: false, managedCluster: "3f1c"}
