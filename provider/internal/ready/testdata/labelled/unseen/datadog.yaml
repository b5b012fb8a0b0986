# Model-labelled, and written from the source that each entry names.
- of: datadoghq.com/v2alpha1 DatadogAgent
  ready: true
  from: DataDog/datadog-operator pkg/condition/condition.go
  columns: &DatadogAgent
    agent: ".status.agent.status"
    cluster-agent: ".status.clusterAgent.status"
    cluster-checks-runner: ".status.clusterChecksRunner.status"
    age: ".metadata.creationTimestamp"
    experiment-phase: ".status.experiment.phase"
  has:
    spec: {global: {site: datadoghq.eu}}
    status:
      agent:
        desired: 3
        current: 3
        ready: 3
        available: 3
        upToDate: 3
        state: Running
        status: "Running (3/3/3)"
        lastUpdate: "2026-03-01T10:04:00Z"
      agentList:
        - {desired: 3, current: 3, ready: 3, available: 3, upToDate: 3, state: Running, status: "Running (3/3/3)", lastUpdate: "2026-03-01T10:04:00Z", daemonsetName: x-agent, currentHash: "9c1e"}
      clusterAgent:
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        state: Running
        status: "Running (1/1/1)"
        deploymentName: x-cluster-agent
        currentHash: "77ab"
        lastUpdate: "2026-03-01T10:04:00Z"
      conditions:
        - {type: ClusterAgentReconcile, status: "True", reason: reconcile_succeed, message: applied, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: AgentReconcile, status: "True", reason: reconcile_succeed, message: applied, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: datadoghq.com/v2alpha1 DatadogAgent
  ready: false
  from: DataDog/datadog-operator pkg/condition/condition.go
  columns: *DatadogAgent
  has:
    spec: {global: {site: datadoghq.eu}}
    status:
      agent:
        desired: 3
        current: 3
        ready: 0
        available: 0
        upToDate: 3
        state: Progressing
        status: "Progressing (3/0/3)"
        lastUpdate: "2026-03-01T10:04:00Z"
      agentList:
        - {desired: 3, current: 3, ready: 0, available: 0, upToDate: 3, state: Progressing, status: "Progressing (3/0/3)", lastUpdate: "2026-03-01T10:04:00Z", daemonsetName: x-agent, currentHash: "9c1e"}
      clusterAgent:
        replicas: 1
        updatedReplicas: 1
        unavailableReplicas: 1
        state: Progressing
        status: "Progressing (1/0/1)"
        deploymentName: x-cluster-agent
        currentHash: "77ab"
        lastUpdate: "2026-03-01T10:04:00Z"
      conditions:
        - {type: ClusterAgentReconcile, status: "True", reason: reconcile_succeed, message: applied, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: AgentReconcile, status: "True", reason: reconcile_succeed, message: applied, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: datadoghq.com/v2alpha1 DatadogAgent
  ready: false
  from: DataDog/datadog-operator pkg/condition/condition.go
  columns: *DatadogAgent
  has:
    spec: {global: {site: datadoghq.eu}}
    status:
      agent:
        desired: 3
        current: 3
        ready: 2
        available: 2
        upToDate: 1
        state: Updating
        status: "Updating (3/2/1)"
        lastUpdate: "2026-03-01T10:04:00Z"
      agentList:
        - {desired: 3, current: 3, ready: 2, available: 2, upToDate: 1, state: Updating, status: "Updating (3/2/1)", lastUpdate: "2026-03-01T10:04:00Z", daemonsetName: x-agent, currentHash: "9c1e"}
      clusterAgent:
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        state: Running
        status: "Running (1/1/1)"
        deploymentName: x-cluster-agent
        currentHash: "77ab"
        lastUpdate: "2026-03-01T10:04:00Z"
      conditions:
        - {type: ClusterAgentReconcile, status: "True", reason: reconcile_succeed, message: applied, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: AgentReconcile, status: "True", reason: reconcile_succeed, message: applied, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: datadoghq.com/v2alpha1 DatadogAgent
  ready: false
  from: DataDog/datadog-operator pkg/condition/condition.go
  columns: *DatadogAgent
  has:
    spec: {global: {site: datadoghq.eu}}
    status:
      agent:
        desired: 3
        current: 3
        ready: 1
        available: 1
        upToDate: 3
        state: Running
        status: "Running (3/1/3)"
        lastUpdate: "2026-03-01T10:04:00Z"
      agentList:
        - {desired: 3, current: 3, ready: 1, available: 1, upToDate: 3, state: Running, status: "Running (3/1/3)", lastUpdate: "2026-03-01T10:04:00Z", daemonsetName: x-agent, currentHash: "9c1e"}
      clusterAgent:
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        state: Running
        status: "Running (1/1/1)"
        deploymentName: x-cluster-agent
        currentHash: "77ab"
        lastUpdate: "2026-03-01T10:04:00Z"
      conditions:
        - {type: ClusterAgentReconcile, status: "True", reason: reconcile_succeed, message: applied, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: AgentReconcile, status: "True", reason: reconcile_succeed, message: applied, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: datadoghq.com/v2alpha1 DatadogAgent
  ready: false
  from: DataDog/datadog-operator pkg/condition/condition.go
  columns: *DatadogAgent
  has:
    spec: {global: {site: datadoghq.eu}}
    status:
      conditions:
        - {type: DatadogAgentReconcileError, status: "True", reason: DatadogAgent_reconcile_error, message: the agent could not be reconciled, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: datadoghq.com/v1alpha1 DatadogMonitor
  ready: true
  from: DataDog/datadog-operator internal/controller/datadogmonitor/controller.go
  columns: &DatadogMonitor
    id: ".status.id"
    monitor state: ".status.monitorState"
    last state transition: ".status.monitorStateLastTransitionTime"
    last state sync: ".status.monitorStateLastUpdateTime"
    sync status: ".status.monitorStateSyncStatus"
    age: ".metadata.creationTimestamp"
  has:
    spec: {name: disk, type: metric alert}
    status:
      id: 1234
      primary: true
      created: "2026-03-01T10:00:00Z"
      creator: "ops@example.com"
      currentHash: "9c1e"
      monitorState: OK
      monitorStateSyncStatus: OK
      monitorStateLastUpdateTime: "2026-03-01T10:04:00Z"
      monitorStateLastTransitionTime: "2026-03-01T10:04:00Z"
      downtimeStatus: {}
      conditions:
        - {type: Created, status: "True", message: the monitor was made, lastTransitionTime: "2026-03-01T10:04:00Z", lastUpdateTime: "2026-03-01T10:04:00Z"}
        - {type: Active, status: "True", message: the monitor is in place, lastTransitionTime: "2026-03-01T10:04:00Z", lastUpdateTime: "2026-03-01T10:04:00Z"}
- of: datadoghq.com/v1alpha1 DatadogMonitor
  ready: true
  from: DataDog/datadog-operator internal/controller/datadogmonitor/controller.go
  columns: *DatadogMonitor
  has:
    spec: {name: disk, type: metric alert}
    status:
      id: 1234
      primary: true
      created: "2026-03-01T10:00:00Z"
      creator: "ops@example.com"
      currentHash: "9c1e"
      monitorState: No Data
      monitorStateSyncStatus: OK
      monitorStateLastUpdateTime: "2026-03-01T10:04:00Z"
      monitorStateLastTransitionTime: "2026-03-01T10:04:00Z"
      downtimeStatus: {}
      conditions:
        - {type: Created, status: "True", message: the monitor was made, lastTransitionTime: "2026-03-01T10:04:00Z", lastUpdateTime: "2026-03-01T10:04:00Z"}
        - {type: Active, status: "True", message: the monitor is in place, lastTransitionTime: "2026-03-01T10:04:00Z", lastUpdateTime: "2026-03-01T10:04:00Z"}
- of: datadoghq.com/v1alpha1 DatadogMonitor
  ready: false
  from: DataDog/datadog-operator internal/controller/datadogmonitor/controller.go
  columns: *DatadogMonitor
  has:
    spec: {name: disk, type: metric alert}
    status:
      downtimeStatus: {}
      monitorStateSyncStatus: error validating monitor
      conditions:
        - {type: Error, status: "True", message: the query is invalid, lastTransitionTime: "2026-03-01T10:04:00Z", lastUpdateTime: "2026-03-01T10:04:00Z"}
- of: datadoghq.com/v1alpha1 DatadogSLO
  ready: true
  from: DataDog/datadog-operator internal/controller/datadogslo/controller.go
  columns: &DatadogSLO {id: ".status.id", sync status: ".status.syncStatus", age: ".metadata.creationTimestamp"}
  has:
    status:
      id: ab12
      created: "2026-03-01T10:00:00Z"
      creator: "ops@example.com"
      currentHash: "9c1e"
      syncStatus: OK
      conditions:
        - {type: Created, status: "True", reason: CreatingSLO, message: the SLO was made, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: datadoghq.com/v1alpha1 DatadogSLO
  ready: false
  from: DataDog/datadog-operator internal/controller/datadogslo/controller.go
  columns: *DatadogSLO
  has:
    status:
      syncStatus: error creating SLO
      conditions:
        - {type: Error, status: "True", reason: CreatingSLO, message: the API key was refused, lastTransitionTime: "2026-03-01T10:04:00Z"}
