# Model-labelled, and written from the source that each entry names.
- of: loki.grafana.com/v1 LokiStack
  ready: true
  from: grafana/loki operator/internal/status/lokistack.go
  has:
    spec: {size: "1x.demo", storage: {schemas: [{version: v13, effectiveDate: "2024-04-02"}], secret: {name: s3, type: s3}}}
    status:
      components:
        compactor: {Running: [x-compactor-0]}
        distributor: {Running: [x-distributor-0]}
        ingester: {Running: [x-ingester-0]}
        querier: {Running: [x-querier-0]}
        queryFrontend: {Running: [x-queryfrontend-0]}
        gateway: {Running: [x-gateway-0]}
        indexGateway: {Running: [x-indexgateway-0]}
      storage: {schemas: [{version: v13, effectiveDate: "2024-04-02"}]}
      conditions:
        - {type: Ready, status: "True", reason: ReadyComponents, message: every component is up, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Pending, status: "False", reason: PendingComponents, message: some pods are pending, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: loki.grafana.com/v1 LokiStack
  ready: true
  from: grafana/loki operator/internal/status/lokistack.go
  has:
    spec: {size: "1x.demo", storage: {schemas: [{version: v12, effectiveDate: "2024-04-02"}], secret: {name: s3, type: s3}}}
    status:
      components:
        compactor: {Running: [x-compactor-0]}
        distributor: {Running: [x-distributor-0]}
        ingester: {Running: [x-ingester-0]}
        querier: {Running: [x-querier-0]}
        queryFrontend: {Running: [x-queryfrontend-0]}
        gateway: {Running: [x-gateway-0]}
        indexGateway: {Running: [x-indexgateway-0]}
      storage: {schemas: [{version: v12, effectiveDate: "2024-04-02"}]}
      conditions:
        - {type: Warning, status: "True", reason: StorageNeedsSchemaUpdate, message: the schema is old, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "True", reason: ReadyComponents, message: every component is up, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Pending, status: "False", reason: PendingComponents, message: some pods are pending, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: loki.grafana.com/v1 LokiStack
  ready: true
  from: grafana/loki operator/internal/status/lokistack.go
  has:
    spec: {size: "1x.demo", storage: {schemas: [{version: v13, effectiveDate: "2024-04-02"}], secret: {name: s3, type: s3}}}
    status:
      components:
        compactor: {Running: [x-compactor-0]}
        distributor: {Running: [x-distributor-0]}
        ingester: {Running: [x-ingester-0]}
        querier: {Running: [x-querier-0]}
        queryFrontend: {Running: [x-queryfrontend-0]}
        gateway: {Running: [x-gateway-0]}
        indexGateway: {Running: [x-indexgateway-0]}
      storage: {schemas: [{version: v13, effectiveDate: "2024-04-02"}]}
      conditions:
        - {type: Ready, status: "True", reason: ReadyComponents, message: every component is up, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Pending, status: "False", reason: PendingComponents, message: some pods are pending, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Degraded, status: "False", reason: MissingObjectStorageSecret, message: the storage secret is missing, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: loki.grafana.com/v1 LokiStack
  ready: true
  from: grafana/loki operator/internal/status/lokistack.go
  has:
    spec: {size: "1x.demo", storage: {schemas: [{version: v13, effectiveDate: "2024-04-02"}], secret: {name: s3, type: s3}}}
    status:
      components:
        compactor: {Running: [x-compactor-0]}
        distributor: {Running: [x-distributor-0]}
        ingester: {Running: [x-ingester-0]}
        querier: {Running: [x-querier-0]}
        queryFrontend: {Running: [x-queryfrontend-0]}
        gateway: {Running: [x-gateway-0]}
        indexGateway: {Running: [x-indexgateway-0]}
      storage: {schemas: [{version: v13, effectiveDate: "2024-04-02"}]}
      conditions:
        - {type: Ready, status: "True", reason: ReadyComponents, message: every component is up, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Failed, status: "False", reason: FailedComponents, message: some pods failed, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Pending, status: "False", reason: PendingComponents, message: some pods are pending, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: loki.grafana.com/v1 LokiStack
  ready: false
  from: grafana/loki operator/internal/status/lokistack.go
  has:
    spec: {size: "1x.demo", storage: {schemas: [{version: v13, effectiveDate: "2024-04-02"}], secret: {name: s3, type: s3}}}
    status:
      components:
        compactor: {Pending: [x-compactor-0]}
        distributor: {Pending: [x-distributor-0]}
        ingester: {Pending: [x-ingester-0]}
        querier: {Pending: [x-querier-0]}
        queryFrontend: {Pending: [x-queryfrontend-0]}
        gateway: {Pending: [x-gateway-0]}
        indexGateway: {Pending: [x-indexgateway-0]}
      storage: {schemas: [{version: v13, effectiveDate: "2024-04-02"}]}
      conditions:
        - {type: Pending, status: "True", reason: PendingComponents, message: some pods are pending, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: loki.grafana.com/v1 LokiStack
  ready: false
  from: grafana/loki operator/internal/status/lokistack.go
  has:
    spec: {size: "1x.demo", storage: {schemas: [{version: v13, effectiveDate: "2024-04-02"}], secret: {name: s3, type: s3}}}
    status:
      components:
        compactor: {Running: [x-compactor-0]}
        distributor: {Running: [x-distributor-0]}
        ingester: {Pending: [x-ingester-0]}
        querier: {Running: [x-querier-0]}
        queryFrontend: {Running: [x-queryfrontend-0]}
        gateway: {Running: [x-gateway-0]}
        indexGateway: {Running: [x-indexgateway-0]}
      storage: {schemas: [{version: v13, effectiveDate: "2024-04-02"}]}
      conditions:
        - {type: Pending, status: "True", reason: PendingComponents, message: some pods are pending, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "False", reason: ReadyComponents, message: every component is up, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: loki.grafana.com/v1 LokiStack
  ready: false
  from: grafana/loki operator/internal/status/lokistack.go
  has:
    spec: {size: "1x.demo", storage: {schemas: [{version: v13, effectiveDate: "2024-04-02"}], secret: {name: s3, type: s3}}}
    status:
      components: {}
      storage: {}
      conditions:
        - {type: Degraded, status: "True", reason: MissingObjectStorageSecret, message: the storage secret is missing, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: loki.grafana.com/v1 LokiStack
  ready: false
  from: grafana/loki operator/internal/status/lokistack.go
  has:
    spec: {size: "1x.demo", storage: {schemas: [{version: v13, effectiveDate: "2024-04-02"}], secret: {name: s3, type: s3}}}
    status:
      components:
        compactor: {Running: [x-compactor-0]}
        distributor: {Running: [x-distributor-0]}
        ingester: {Failed: [x-ingester-0]}
        querier: {Running: [x-querier-0]}
        queryFrontend: {Running: [x-queryfrontend-0]}
        gateway: {Running: [x-gateway-0]}
        indexGateway: {Running: [x-indexgateway-0]}
      storage: {schemas: [{version: v13, effectiveDate: "2024-04-02"}]}
      conditions:
        - {type: Failed, status: "True", reason: FailedComponents, message: some pods failed, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "False", reason: ReadyComponents, message: every component is up, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Pending, status: "False", reason: PendingComponents, message: some pods are pending, lastTransitionTime: "2026-03-01T10:04:00Z"}
