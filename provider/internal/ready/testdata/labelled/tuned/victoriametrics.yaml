# The VictoriaMetrics operator: model-labelled objects, written from the source that each names.

# Rolled out.
- of: operator.victoriametrics.com/v1beta1 VMCluster
  ready: true
  from: VictoriaMetrics/operator internal/controller/operator/controllers.go
  columns: &VMCluster
    Insert Count: .spec.vminsert.replicaCount
    Storage Count: .spec.vmstorage.replicaCount
    Select Count: .spec.vmselect.replicaCount
    Age: .metadata.creationTimestamp
    Status: .status.updateStatus
  has:
    spec: {retentionPeriod: "3"}
    status: {updateStatus: operational, observedGeneration: 2, lastAppliedSpec: {retentionPeriod: "3"}}

# Rolling out.
- of: operator.victoriametrics.com/v1beta1 VMCluster
  ready: false
  from: VictoriaMetrics/operator internal/controller/operator/controllers.go
  columns: *VMCluster
  has:
    spec: {retentionPeriod: "3"}
    status: {updateStatus: expanding, observedGeneration: 2}

# Rolled out.
- of: operator.victoriametrics.com/v1beta1 VMSingle
  ready: true
  from: VictoriaMetrics/operator internal/controller/operator/controllers.go
  columns: &VMSingle
    Status: .status.updateStatus
    Age: .metadata.creationTimestamp
  has:
    status: {updateStatus: operational, observedGeneration: 2}

# Failed.
- of: operator.victoriametrics.com/v1beta1 VMSingle
  ready: false
  from: VictoriaMetrics/operator internal/controller/operator/controllers.go
  columns: *VMSingle
  has:
    status: {updateStatus: failed, observedGeneration: 2, reason: "the Deployment did not become ready: ImagePullBackOff"}

# Rolled out before the last change.
- of: operator.victoriametrics.com/v1beta1 VMSingle
  ready: false
  from: VictoriaMetrics/operator internal/controller/operator/controllers.go
  columns: *VMSingle
  has:
    status: {updateStatus: operational, observedGeneration: 1}

# Rolled out.
- of: operator.victoriametrics.com/v1beta1 VMAgent
  ready: true
  from: VictoriaMetrics/operator internal/controller/operator/controllers.go
  columns: &VMAgent
    Shards Count: .status.shards
    Replica Count: .status.replicas
    Status: .status.updateStatus
    Age: .metadata.creationTimestamp
  has:
    spec: {replicaCount: 2}
    status: {updateStatus: operational, observedGeneration: 2, replicas: 2, shards: 1, selector: app.kubernetes.io/name=vmagent}

# Rolling out. The count is of the spec.
- of: operator.victoriametrics.com/v1beta1 VMAgent
  ready: false
  from: VictoriaMetrics/operator internal/controller/operator/controllers.go
  columns: *VMAgent
  has:
    spec: {replicaCount: 2}
    status: {updateStatus: expanding, observedGeneration: 2, replicas: 2, shards: 1, selector: app.kubernetes.io/name=vmagent}

# Loaded.
- of: operator.victoriametrics.com/v1beta1 VMRule
  ready: true
  from: VictoriaMetrics/operator internal/controller/operator/factory/reconcile/status.go
  columns: &VMRule
    Age: .metadata.creationTimestamp
    Status: .status.updateStatus
    Sync Error: .status.reason
  has:
    status:
      updateStatus: operational
      observedGeneration: 2
      conditions:
        - {type: main.monitoring.vmalert.victoriametrics.com/Applied, status: "True", reason: ConfigParsedAndApplied, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z", lastUpdateTime: "2026-03-02T10:00:00Z"}

# Does not parse.
- of: operator.victoriametrics.com/v1beta1 VMRule
  ready: false
  from: VictoriaMetrics/operator internal/controller/operator/factory/reconcile/status.go
  columns: *VMRule
  has:
    status:
      updateStatus: failed
      observedGeneration: 2
      reason: bad expression in group api
      conditions:
        - {type: main.monitoring.vmalert.victoriametrics.com/Applied, status: "False", reason: ConfigParsedAndApplied, message: bad expression in group api, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z", lastUpdateTime: "2026-03-02T10:00:00Z"}

# Loaded.
- of: operator.victoriametrics.com/v1beta1 VMUser
  ready: true
  from: VictoriaMetrics/operator internal/controller/operator/factory/reconcile/status.go
  columns: *VMRule
  has:
    status:
      updateStatus: operational
      observedGeneration: 2
      conditions:
        - {type: main.monitoring.vmauth.victoriametrics.com/Applied, status: "True", reason: ConfigParsedAndApplied, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z", lastUpdateTime: "2026-03-02T10:00:00Z"}
