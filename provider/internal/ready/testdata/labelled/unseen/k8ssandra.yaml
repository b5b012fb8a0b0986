# Model-labelled, and written from the source that each entry names.
- of: cassandra.datastax.com/v1beta1 CassandraDatacenter
  ready: true
  from: k8ssandra/cass-operator pkg/reconciliation/reconcile_racks.go
  has:
    spec: {clusterName: c, serverType: cassandra, size: 3}
    status:
      cassandraOperatorProgress: Ready
      observedGeneration: 2
      metadataVersion: 1
      lastServerNodeStarted: "2026-03-01T10:00:00Z"
      superUserUpserted: "2026-03-01T10:04:00Z"
      usersUpserted: "2026-03-01T10:04:00Z"
      quietPeriod: "2026-03-01T10:04:00Z"
      nodeStatuses:
        c-x-r1-sts-0: {hostID: "5e00", ip: "10.0.0.4", rack: r1}
        c-x-r1-sts-1: {hostID: "5e01", ip: "10.0.0.5", rack: r1}
        c-x-r1-sts-2: {hostID: "5e02", ip: "10.0.0.6", rack: r1}
      conditions:
        - {type: Healthy, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Stopped, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ReplacingNodes, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Updating, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: RollingRestart, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Resuming, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ScalingDown, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Valid, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Initialized, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: cassandra.datastax.com/v1beta1 CassandraDatacenter
  ready: true
  from: k8ssandra/cass-operator pkg/reconciliation/reconcile_racks.go
  has:
    spec: {clusterName: c, serverType: cassandra, size: 4}
    status:
      cassandraOperatorProgress: Ready
      observedGeneration: 2
      metadataVersion: 1
      lastServerNodeStarted: "2026-03-01T10:00:00Z"
      superUserUpserted: "2026-03-01T10:04:00Z"
      usersUpserted: "2026-03-01T10:04:00Z"
      quietPeriod: "2026-03-01T10:04:00Z"
      nodeStatuses:
        c-x-r1-sts-0: {hostID: "5e00", ip: "10.0.0.4", rack: r1}
        c-x-r1-sts-1: {hostID: "5e01", ip: "10.0.0.5", rack: r1}
        c-x-r1-sts-2: {hostID: "5e02", ip: "10.0.0.6", rack: r1}
        c-x-r1-sts-3: {hostID: "5e03", ip: "10.0.0.7", rack: r1}
      conditions:
        - {type: Healthy, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Stopped, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ReplacingNodes, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Updating, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: RollingRestart, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Resuming, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ScalingDown, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Valid, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Initialized, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ScalingUp, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: cassandra.datastax.com/v1beta1 CassandraDatacenter
  ready: false
  from: k8ssandra/cass-operator pkg/reconciliation/reconcile_racks.go
  has: {spec: {clusterName: c, serverType: cassandra, size: 3}, status: {cassandraOperatorProgress: Updating, nodeStatuses: {}}}
- of: cassandra.datastax.com/v1beta1 CassandraDatacenter
  ready: false
  from: k8ssandra/cass-operator pkg/reconciliation/reconcile_racks.go
  has:
    spec: {clusterName: c, serverType: cassandra, size: 4}
    status:
      cassandraOperatorProgress: Updating
      observedGeneration: 1
      metadataVersion: 1
      lastServerNodeStarted: "2026-03-01T10:00:00Z"
      superUserUpserted: "2026-03-01T10:04:00Z"
      usersUpserted: "2026-03-01T10:04:00Z"
      quietPeriod: "2026-03-01T10:04:00Z"
      nodeStatuses:
        c-x-r1-sts-0: {hostID: "5e00", ip: "10.0.0.4", rack: r1}
        c-x-r1-sts-1: {hostID: "5e01", ip: "10.0.0.5", rack: r1}
        c-x-r1-sts-2: {hostID: "5e02", ip: "10.0.0.6", rack: r1}
      conditions:
        - {type: Healthy, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Stopped, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ReplacingNodes, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Updating, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: RollingRestart, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Resuming, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ScalingDown, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Valid, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Initialized, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ScalingUp, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: cassandra.datastax.com/v1beta1 CassandraDatacenter
  ready: false
  from: k8ssandra/cass-operator pkg/reconciliation/reconcile_racks.go
  has:
    spec: {clusterName: c, serverType: cassandra, size: 3}
    status:
      cassandraOperatorProgress: Updating
      observedGeneration: 1
      metadataVersion: 1
      lastServerNodeStarted: "2026-03-01T10:00:00Z"
      superUserUpserted: "2026-03-01T10:04:00Z"
      usersUpserted: "2026-03-01T10:04:00Z"
      quietPeriod: "2026-03-01T10:04:00Z"
      nodeStatuses:
        c-x-r1-sts-0: {hostID: "5e00", ip: "10.0.0.4", rack: r1}
        c-x-r1-sts-1: {hostID: "5e01", ip: "10.0.0.5", rack: r1}
        c-x-r1-sts-2: {hostID: "5e02", ip: "10.0.0.6", rack: r1}
      conditions:
        - {type: Healthy, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Stopped, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ReplacingNodes, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Updating, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: RollingRestart, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Resuming, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ScalingDown, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Valid, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Initialized, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: control.k8ssandra.io/v1alpha1 CassandraTask
  ready: true
  from: k8ssandra/cass-operator internal/controllers/control/cassandratask_controller.go
  columns: &CassandraTask
    Datacenter: ".spec.datacenter.name"
    Job: ".spec.jobs[0].command"
    Scheduled: ".spec.scheduledTime"
    Started: ".status.startTime"
    Completed: ".status.completionTime"
  has:
    spec: {datacenter: {name: dc1}, jobs: [{name: j, command: cleanup}]}
    status:
      startTime: "2026-03-01T10:00:00Z"
      completionTime: "2026-03-01T10:04:00Z"
      succeeded: 3
      conditions:
        - {type: Running, status: "False", reason: Running, message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Complete, status: "True", reason: Complete, message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: control.k8ssandra.io/v1alpha1 CassandraTask
  ready: false
  from: k8ssandra/cass-operator internal/controllers/control/cassandratask_controller.go
  columns: *CassandraTask
  has:
    spec: {datacenter: {name: dc1}, jobs: [{name: j, command: cleanup}]}
    status:
      startTime: "2026-03-01T10:00:00Z"
      completionTime: "2026-03-01T10:04:00Z"
      succeeded: 2
      failed: 1
      conditions:
        - {type: Running, status: "False", reason: Running, message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Complete, status: "True", reason: Complete, message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Failed, status: "True", reason: Failed, message: cleanup failed on one pod, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: k8ssandra.io/v1alpha1 K8ssandraCluster
  ready: true
  from: k8ssandra/k8ssandra-operator controllers/k8ssandra/k8ssandracluster_controller.go
  columns: &K8ssandraCluster {Error: ".status.error"}
  has:
    spec: {cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
    status:
      error: None
      observedGeneration: 2
      conditions:
        - {type: CassandraInitialized, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: RequiresUpdate, status: "False", lastTransitionTime: "2026-03-01T10:04:00Z"}
      datacenters:
        dc1:
          cassandra:
            cassandraOperatorProgress: Ready
            observedGeneration: 1
            metadataVersion: 1
            lastServerNodeStarted: "2026-03-01T10:00:00Z"
            superUserUpserted: "2026-03-01T10:04:00Z"
            usersUpserted: "2026-03-01T10:04:00Z"
            quietPeriod: "2026-03-01T10:04:00Z"
            nodeStatuses:
              c-x-r1-sts-0: {hostID: "5e00", ip: "10.0.0.4", rack: r1}
              c-x-r1-sts-1: {hostID: "5e01", ip: "10.0.0.5", rack: r1}
              c-x-r1-sts-2: {hostID: "5e02", ip: "10.0.0.6", rack: r1}
            conditions:
              - {type: Healthy, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
              - {type: Stopped, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
              - {type: ReplacingNodes, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
              - {type: Updating, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
              - {type: RollingRestart, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
              - {type: Resuming, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
              - {type: ScalingDown, status: "False", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
              - {type: Valid, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
              - {type: Initialized, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
              - {type: Ready, status: "True", reason: "", message: "", lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: k8ssandra.io/v1alpha1 K8ssandraCluster
  ready: false
  from: k8ssandra/k8ssandra-operator controllers/k8ssandra/k8ssandracluster_controller.go
  columns: *K8ssandraCluster
  has:
    spec: {cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
    status:
      error: None
      datacenters:
        dc1:
          cassandra:
            cassandraOperatorProgress: Updating
            lastServerNodeStarted: "2026-03-01T10:00:00Z"
            nodeStatuses: {c-x-r1-sts-0: {hostID: "5e00", ip: "10.0.0.4", rack: r1}}
- of: k8ssandra.io/v1alpha1 K8ssandraCluster
  ready: false
  from: k8ssandra/k8ssandra-operator controllers/k8ssandra/k8ssandracluster_controller.go
  columns: *K8ssandraCluster
  has:
    spec: {cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
    status: {error: the secret ns/medusa-key is missing}
