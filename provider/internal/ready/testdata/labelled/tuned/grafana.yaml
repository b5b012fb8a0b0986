# Model-labelled, and written from the source that each entry names.
- of: grafana.integreatly.org/v1beta1 Grafana
  ready: true
  from: grafana/grafana-operator controllers/grafana_controller.go
  columns: &Grafana {Version: ".status.version", Stage: ".status.stage", Stage status: ".status.stageStatus"}
  has:
    status:
      adminUrl: "http://x-service.ns:3000"
      stage: complete
      stageStatus: success
      version: "12.1.0"
      dashboards: [ns/home/a1]
      conditions: [{type: GrafanaReady, status: "True", reason: GrafanaReady, observedGeneration: 2}]
- of: grafana.integreatly.org/v1beta1 Grafana
  ready: true
  from: grafana/grafana-operator controllers/grafana_controller.go
  columns: *Grafana
  has: {status: {adminUrl: "http://x-service.ns:3000", stage: complete, stageStatus: success, version: "10.4.3"}}
- of: grafana.integreatly.org/v1beta1 Grafana
  ready: false
  from: grafana/grafana-operator controllers/grafana_controller.go
  columns: *Grafana
  has:
    status:
      adminUrl: "http://x-service.ns:3000"
      stage: complete
      stageStatus: failed
      lastMessage: the version could not be read
- of: grafana.integreatly.org/v1beta1 Grafana
  ready: false
  from: grafana/grafana-operator controllers/grafana_controller.go
  columns: *Grafana
  has: {status: {stage: ingress, stageStatus: in progress, lastMessage: the Ingress has no address}}
- of: grafana.integreatly.org/v1beta1 GrafanaDashboard
  ready: true
  from: grafana/grafana-operator controllers/dashboard_controller.go
  columns: &GrafanaDashboard {No matching instances: ".status.NoMatchingInstances", Last resync: ".status.lastResync"}
  has:
    status:
      hash: 77ab
      uid: a1
      lastResync: "2026-03-01T10:04:00Z"
      conditions: [{type: DashboardSynchronized, status: "True", reason: ApplySuccessful, observedGeneration: 2}]
- of: grafana.integreatly.org/v1beta1 GrafanaDashboard
  ready: false
  from: grafana/grafana-operator controllers/dashboard_controller.go
  columns: *GrafanaDashboard
  has:
    status:
      NoMatchingInstances: true
      lastResync: "2026-03-01T10:04:00Z"
      conditions: [{type: NoMatchingInstance, status: "True", reason: EmptyAPIReply, observedGeneration: 2}]
- of: grafana.integreatly.org/v1beta1 GrafanaDashboard
  ready: false
  from: grafana/grafana-operator controllers/dashboard_controller.go
  columns: *GrafanaDashboard
  has:
    status:
      hash: 77ab
      uid: a1
      lastResync: "2026-03-01T10:04:00Z"
      conditions: [{type: DashboardSynchronized, status: "False", reason: ApplyFailed, observedGeneration: 2}]
- of: grafana.integreatly.org/v1beta1 GrafanaDatasource
  ready: true
  from: grafana/grafana-operator controllers/datasource_controller.go
  columns: &GrafanaDatasource {No matching instances: ".status.NoMatchingInstances", Last resync: ".status.lastResync"}
  has:
    status:
      hash: 0c1d
      uid: prom
      lastResync: "2026-03-01T10:04:00Z"
      conditions: [{type: DatasourceSynchronized, status: "True", reason: ApplySuccessful, observedGeneration: 2}]
- of: grafana.integreatly.org/v1beta1 GrafanaDatasource
  ready: false
  from: grafana/grafana-operator controllers/datasource_controller.go
  columns: *GrafanaDatasource
  has:
    status:
      lastResync: "2026-03-01T10:04:00Z"
      conditions: [{type: InvalidSpec, status: "True", reason: InvalidModel, observedGeneration: 2}]
- of: grafana.integreatly.org/v1beta1 GrafanaAlertRuleGroup
  ready: true
  from: grafana/grafana-operator controllers/alertrulegroup_controller.go
  columns: &GrafanaAlertRuleGroup {Last resync: ".status.lastResync"}
  has:
    status:
      lastResync: "2026-03-01T10:04:00Z"
      conditions: [{type: AlertGroupSynchronized, status: "True", reason: ApplySuccessful, observedGeneration: 2}]
- of: grafana.integreatly.org/v1beta1 GrafanaAlertRuleGroup
  ready: false
  from: grafana/grafana-operator controllers/alertrulegroup_controller.go
  columns: *GrafanaAlertRuleGroup
  has:
    status:
      lastResync: "2026-03-01T10:04:00Z"
      conditions:
        - {type: AlertGroupSynchronized, status: "True", reason: ApplySuccessful, observedGeneration: 2}
        - {type: NoMatchingFolder, status: "True", reason: NotFound, observedGeneration: 2}
