# Model-labelled, and written from the source that each entry names.
- of: infinispan.org/v1 Infinispan
  ready: true
  from: infinispan/infinispan-operator pkg/reconcile/pipeline/infinispan/handler/manage/conditions.go
  has:
    spec: {replicas: 2, service: {type: DataGrid}}
    status:
      conditions: [{type: PreliminaryChecksPassed, status: "True"}, {type: WellFormed, status: "True", message: "View: x-0,x-1"}]
      statefulSetName: x
      replicas: 2
      selector: "clusterName=x"
      podStatus: {ready: [x-0, x-1]}
      operand: {image: "quay.io/infinispan/server:15.1", version: "15.1.0", phase: Running}
      operator: {pod: infinispan-operator-6d}
      security: {endpointAuthentication: true, endpointSecretName: x-generated-secret}
- of: infinispan.org/v1 Infinispan
  ready: true
  from: infinispan/infinispan-operator pkg/reconcile/pipeline/infinispan/handler/manage/conditions.go
  has:
    spec: {replicas: 2, service: {type: DataGrid}}
    status:
      conditions:
        - {type: PreliminaryChecksPassed, status: "True"}
        - {type: WellFormed, status: "True", message: "View: x-0,x-1"}
        - {type: Upgrade, status: "False"}
        - {type: Stopping, status: "False"}
        - {type: GracefulShutdown, status: "False"}
      statefulSetName: x
      replicas: 2
      selector: "clusterName=x"
      podStatus: {ready: [x-0, x-1]}
      operand: {image: "quay.io/infinispan/server:15.1", version: "15.1.0", phase: Running}
      operator: {pod: infinispan-operator-6d}
      security: {endpointAuthentication: true, endpointSecretName: x-generated-secret}
- of: infinispan.org/v1 Infinispan
  ready: false
  from: infinispan/infinispan-operator pkg/reconcile/pipeline/infinispan/handler/manage/conditions.go
  has:
    spec: {replicas: 2, service: {type: DataGrid}}
    status:
      conditions:
        - {type: PreliminaryChecksPassed, status: "True"}
        - {type: WellFormed, status: Unknown, message: no pod is ready}
      statefulSetName: x
      replicas: 0
      selector: "clusterName=x"
      podStatus: {starting: [x-0, x-1]}
      operand: {image: "quay.io/infinispan/server:15.1", version: "15.1.0", phase: Pending}
      operator: {pod: infinispan-operator-6d}
      security: {endpointAuthentication: true, endpointSecretName: x-generated-secret}
- of: infinispan.org/v1 Infinispan
  ready: false
  from: infinispan/infinispan-operator pkg/reconcile/pipeline/infinispan/handler/manage/conditions.go
  has:
    spec: {replicas: 2, service: {type: DataGrid}}
    status:
      conditions:
        - {type: PreliminaryChecksPassed, status: "True"}
        - {type: WellFormed, status: "False", message: "Views: x-0,x-1"}
      statefulSetName: x
      replicas: 2
      selector: "clusterName=x"
      podStatus: {ready: [x-0, x-1]}
      operand: {image: "quay.io/infinispan/server:15.1", version: "15.1.0", phase: Running}
      operator: {pod: infinispan-operator-6d}
      security: {endpointAuthentication: true, endpointSecretName: x-generated-secret}
- of: infinispan.org/v1 Infinispan
  ready: false
  from: infinispan/infinispan-operator pkg/reconcile/pipeline/infinispan/handler/manage/conditions.go
  has:
    spec: {replicas: 3, service: {type: DataGrid}}
    status:
      conditions:
        - {type: PreliminaryChecksPassed, status: "True"}
        - {type: WellFormed, status: Unknown, message: x-2 is not ready}
        - {type: ScalingUp, status: "True", message: going to 3 pods}
      statefulSetName: x
      replicas: 2
      selector: "clusterName=x"
      podStatus: {ready: [x-0, x-1], starting: [x-2]}
      operand: {image: "quay.io/infinispan/server:15.1", version: "15.1.0", phase: Running}
      operator: {pod: infinispan-operator-6d}
      security: {endpointAuthentication: true, endpointSecretName: x-generated-secret}
- of: infinispan.org/v2alpha1 Cache
  ready: true
  from: infinispan/infinispan-operator controllers/cache_controller.go
  has: {spec: {clusterName: grid}, status: {conditions: [{type: Ready, status: "True"}]}}
- of: infinispan.org/v2alpha1 Cache
  ready: false
  from: infinispan/infinispan-operator controllers/cache_controller.go
  has: {spec: {clusterName: grid}, status: {conditions: [{type: Ready, status: "False", message: the template does not parse}]}}
- of: infinispan.org/v2alpha1 Backup
  ready: true
  from: infinispan/infinispan-operator api/v2alpha1/backup_types.go
  has: {spec: {cluster: grid}, status: {phase: Succeeded, pvc: pvc/x}}
- of: infinispan.org/v2alpha1 Backup
  ready: false
  from: infinispan/infinispan-operator api/v2alpha1/backup_types.go
  has: {spec: {cluster: grid}, status: {phase: Running, pvc: pvc/x}}
- of: infinispan.org/v2alpha1 Batch
  ready: false
  from: infinispan/infinispan-operator api/v2alpha1/batch_types.go
  has: {spec: {cluster: grid}, status: {phase: Failed, clusterUID: "3f1c", reason: line 2 names an unknown command}}
