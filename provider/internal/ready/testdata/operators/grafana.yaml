- of: grafana.integreatly.org/v1beta1 Grafana
  is: ready
  has: {status: {stage: complete, stageStatus: success}}
  evidence: [status.stage, status.stageStatus]
  secrets: [ns/x-admin-credentials]
- of: grafana.integreatly.org/v1beta1 Grafana
  is: pending
  has: {status: {stage: complete, stageStatus: failed}}
- of: grafana.integreatly.org/v1beta1 GrafanaNotificationPolicyRoute
  is: ready
  has: {}
- of: grafana.integreatly.org/v1beta1 GrafanaFolder
  is: ready
  has: {status: {conditions: [{type: FolderSynchronized, status: "True"}]}}
  evidence: [status.conditions.FolderSynchronized]
- of: grafana.integreatly.org/v1beta1 GrafanaDashboard
  is: ready
  has: {status: {hash: 77ab}}
  evidence: [status.hash]
- of: grafana.integreatly.org/v1beta1 GrafanaDashboard
  is: pending
  has: {status: {hash: 77ab, NoMatchingInstances: true}}
  evidence: [status.NoMatchingInstances]
- of: grafana.integreatly.org/v1beta1 GrafanaDatasource
  is: pending
  has: {status: {conditions: [{type: DatasourceSynchronized, status: "True"}, {type: InvalidSpec, status: "True"}]}}
  evidence: [status.conditions.InvalidSpec]
- of: grafana.integreatly.org/v1beta1 GrafanaDatasource
  is: pending
  has: {status: {hash: 77ab, lastMessage: "status: 400"}}
  evidence: [status.lastMessage]
