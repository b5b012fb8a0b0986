- of: grafana.integreatly.org/v1beta1 Grafana
  is: ready
  has: {status: {stage: complete, stageStatus: success}}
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
- of: grafana.integreatly.org/v1beta1 GrafanaDashboard
  is: ready
  has: {status: {hash: 77ab}}
- of: grafana.integreatly.org/v1beta1 GrafanaDashboard
  is: pending
  has: {status: {hash: 77ab, NoMatchingInstances: true}}
- of: grafana.integreatly.org/v1beta1 GrafanaDatasource
  is: pending
  has: {status: {conditions: [{type: DatasourceSynchronized, status: "True"}, {type: InvalidSpec, status: "True"}]}}
- of: grafana.integreatly.org/v1beta1 GrafanaDatasource
  is: pending
  has: {status: {hash: 77ab, lastMessage: "status: 400"}}
