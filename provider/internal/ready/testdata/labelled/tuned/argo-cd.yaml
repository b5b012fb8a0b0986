# Model-labelled, and written from the source that each entry names.
- of: argoproj.io/v1alpha1 Application
  ready: true
  from: argoproj/argo-cd pkg/apis/application/v1alpha1/types.go
  columns: &Application
    Sync Status: ".status.sync.status"
    Health Status: ".status.health.status"
    Revision: ".status.sync.revision"
  has:
    spec: {syncPolicy: {automated: {prune: true}}}
    status:
      sync: {status: Synced, revision: 4f1c2aa}
      health: {status: Healthy}
      reconciledAt: "2026-03-01T10:04:00Z"
      sourceType: Kustomize
      resources: [{kind: Service, name: web, status: Synced}, {kind: Deployment, name: web, status: Synced}]
      operationState: {phase: Succeeded, message: all tasks synced, startedAt: "2026-03-01T10:00:00Z"}
      history: [{id: 0, revision: 4f1c2aa, deployedAt: "2026-03-01T10:04:00Z"}]
- of: argoproj.io/v1alpha1 Application
  ready: true
  from: argoproj/argo-cd pkg/apis/application/v1alpha1/types.go
  columns: *Application
  has:
    status:
      sync: {status: Synced, revision: 4f1c2aa}
      health: {status: Healthy}
      reconciledAt: "2026-03-01T10:04:00Z"
      sourceType: Kustomize
      resources: [{kind: Service, name: web, status: Synced}, {kind: Deployment, name: web, status: Synced}]
- of: argoproj.io/v1alpha1 Application
  ready: true
  from: argoproj/argo-cd pkg/apis/application/v1alpha1/types.go
  columns: *Application
  has:
    spec: {syncPolicy: {automated: {prune: true}}}
    status:
      sync: {status: Synced, revision: 4f1c2aa}
      health: {status: Healthy}
      reconciledAt: "2026-03-01T10:04:00Z"
      sourceType: Kustomize
      resources: [{kind: Service, name: web, status: Synced}, {kind: Deployment, name: web, status: Synced}]
      operationState: {phase: Succeeded, message: all tasks synced, startedAt: "2026-03-01T10:00:00Z"}
      conditions: [{type: OrphanedResourceWarning, message: 2 resources belong to no application}]
- of: argoproj.io/v1alpha1 Application
  ready: false
  from: argoproj/argo-cd pkg/apis/application/v1alpha1/types.go
  columns: *Application
  has:
    spec: {syncPolicy: {automated: {prune: true}}}
    status:
      sync: {status: OutOfSync, revision: 4f1c2aa}
      health: {status: Missing}
      reconciledAt: "2026-03-01T10:04:00Z"
      sourceType: Kustomize
      resources: [{kind: Service, name: web, status: Synced}, {kind: Deployment, name: web, status: OutOfSync}]
- of: argoproj.io/v1alpha1 Application
  ready: false
  from: argoproj/argo-cd pkg/apis/application/v1alpha1/types.go
  columns: *Application
  has:
    spec: {syncPolicy: {automated: {prune: true}}}
    status:
      sync: {status: Synced, revision: 4f1c2aa}
      health: {status: Progressing}
      reconciledAt: "2026-03-01T10:04:00Z"
      sourceType: Kustomize
      resources: [{kind: Service, name: web, status: Synced}, {kind: Deployment, name: web, status: Synced}]
      operationState: {phase: Succeeded, message: all tasks synced, startedAt: "2026-03-01T10:00:00Z"}
- of: argoproj.io/v1alpha1 Application
  ready: false
  from: argoproj/argo-cd pkg/apis/application/v1alpha1/types.go
  columns: *Application
  has:
    spec: {syncPolicy: {automated: {prune: true}}}
    status:
      sync: {status: Synced, revision: 4f1c2aa}
      health: {status: Healthy}
      reconciledAt: "2026-03-01T10:04:00Z"
      sourceType: Kustomize
      resources: [{kind: Service, name: web, status: Synced}, {kind: Deployment, name: web, status: Synced}]
      operationState: {phase: Running, message: waiting for the hook Job/smoke, startedAt: "2026-03-01T10:00:00Z"}
- of: argoproj.io/v1alpha1 Application
  ready: false
  from: argoproj/argo-cd pkg/apis/application/v1alpha1/types.go
  columns: *Application
  has:
    spec: {syncPolicy: {automated: {prune: true}}}
    status:
      sync: {status: Synced, revision: 4f1c2aa}
      health: {status: Degraded}
      reconciledAt: "2026-03-01T10:04:00Z"
      sourceType: Kustomize
      resources: [{kind: Service, name: web, status: Synced}, {kind: Deployment, name: web, status: Synced}]
      operationState: {phase: Succeeded, message: all tasks synced, startedAt: "2026-03-01T10:00:00Z"}
- of: argoproj.io/v1alpha1 Application
  ready: false
  from: argoproj/argo-cd pkg/apis/application/v1alpha1/types.go
  columns: *Application
  has:
    spec: {syncPolicy: {automated: {prune: true}}}
    status:
      sync: {status: Unknown}
      health: {status: Healthy}
      reconciledAt: "2026-03-01T10:04:00Z"
      conditions: [{type: ComparisonError, message: the path apps/wbe does not exist}]
- of: argoproj.io/v1alpha1 Application
  ready: false
  from: argoproj/argo-cd pkg/apis/application/v1alpha1/types.go
  columns: *Application
  has:
    spec: {syncPolicy: {automated: {prune: true}}}
    status:
      sync: {status: OutOfSync, revision: 4f1c2aa}
      health: {status: Healthy}
      reconciledAt: "2026-03-01T10:04:00Z"
      sourceType: Kustomize
      resources: [{kind: Service, name: web, status: Synced}, {kind: Deployment, name: web, status: OutOfSync}]
      operationState: {phase: Failed, message: an object could not be applied, startedAt: "2026-03-01T10:00:00Z"}
      conditions: [{type: SyncError, message: the sync to 4f1c2aa failed 5 times}]
- of: argoproj.io/v1alpha1 ApplicationSet
  ready: true
  from: argoproj/argo-cd pkg/apis/application/v1alpha1/applicationset_types.go
  has:
    status:
      conditions:
        - {type: ErrorOccurred, status: "False", reason: ApplicationSetUpToDate}
        - {type: ParametersGenerated, status: "True", reason: ParametersGenerated}
        - {type: ResourcesUpToDate, status: "True", reason: ApplicationSetUpToDate}
- of: argoproj.io/v1alpha1 ApplicationSet
  ready: true
  from: argoproj/argo-cd pkg/apis/application/v1alpha1/applicationset_types.go
  has:
    status:
      applicationStatus: [{application: eu, status: Healthy, step: "1"}]
      conditions:
        - {type: ErrorOccurred, status: "False", reason: ApplicationSetUpToDate}
        - {type: ParametersGenerated, status: "True", reason: ParametersGenerated}
        - {type: ResourcesUpToDate, status: "True", reason: ApplicationSetUpToDate}
        - {type: RolloutProgressing, status: "False", reason: ApplicationSetRolloutComplete}
- of: argoproj.io/v1alpha1 ApplicationSet
  ready: false
  from: argoproj/argo-cd pkg/apis/application/v1alpha1/applicationset_types.go
  has:
    status:
      applicationStatus:
        - {application: eu, status: Progressing, step: "1"}
        - {application: us, status: Waiting, step: "2"}
      conditions:
        - {type: ErrorOccurred, status: "False", reason: ApplicationSetUpToDate}
        - {type: ParametersGenerated, status: "True", reason: ParametersGenerated}
        - {type: ResourcesUpToDate, status: "True", reason: ApplicationSetUpToDate}
        - {type: RolloutProgressing, status: "True", reason: ApplicationSetModified}
- of: argoproj.io/v1alpha1 ApplicationSet
  ready: false
  from: argoproj/argo-cd pkg/apis/application/v1alpha1/applicationset_types.go
  has:
    status:
      conditions:
        - type: ErrorOccurred
          status: "True"
          reason: ApplicationGenerationFromParamsError
          message: the repository was not found
        - {type: ParametersGenerated, status: "False", reason: ErrorOccurred}
        - {type: ResourcesUpToDate, status: "False", reason: ErrorOccurred}
