- of: argoproj.io/v1alpha1 Application
  is: ready
  has: {status: {health: {status: Healthy}, sync: {status: Synced}}}
  evidence: [status.health.status, status.sync.status]
- of: argoproj.io/v1alpha1 Application
  is: ready
  has: {spec: {source: {path: web, targetRevision: v2}}, status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {path: web, targetRevision: v2}}}}}
  evidence: [spec.source.path, spec.source.targetRevision, status.health.status, status.sync.comparedTo.source.path, status.sync.comparedTo.source.targetRevision, status.sync.status]
- of: argoproj.io/v1alpha1 Application
  is: pending
  has: {spec: {source: {path: web, targetRevision: v2}}, status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {path: web, targetRevision: v1}}}}}
  evidence: [spec.source, status.sync.comparedTo]
- of: argoproj.io/v1alpha1 Application
  is: ready
  has: {spec: {sources: [{chart: web, targetRevision: v2}]}, status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {repoURL: ""}, sources: [{chart: web, targetRevision: v2}]}}}}
  evidence: [spec.sources.0.chart, spec.sources.0.targetRevision, status.health.status, status.sync.comparedTo.sources.0.chart, status.sync.comparedTo.sources.0.targetRevision, status.sync.status]
- of: argoproj.io/v1alpha1 Application
  is: pending
  has: {spec: {sources: [{chart: web, targetRevision: v2}]}, status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {sources: [{chart: web, targetRevision: v1}]}}}}
  evidence: [spec.sources, status.sync.comparedTo]
- of: argoproj.io/v1alpha1 Application
  is: pending
  has: {operation: {sync: {}}, status: {health: {status: Healthy}, sync: {status: Synced}}}
  evidence: [operation]
- of: argoproj.io/v1alpha1 Application
  is: failed
  has: {status: {health: {status: Missing}, sync: {status: OutOfSync}, operationState: {phase: Failed}}}
- of: argoproj.io/v1alpha1 ApplicationSet
  is: ready
  has: {status: {conditions: [{type: ResourcesUpToDate, status: "True"}]}}
  evidence: [status.conditions.ResourcesUpToDate]
- of: argoproj.io/v1alpha1 ApplicationSet
  is: pending
  has: {status: {conditions: [{type: ResourcesUpToDate, status: "True"}, {type: RolloutProgressing, status: "True"}]}}
  evidence: [status.conditions.RolloutProgressing]
- of: argoproj.io/v1alpha1 AppProject
  is: ready
  has: {}
