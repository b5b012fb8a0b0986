- of: argoproj.io/v1alpha1 Application
  is: ready
  has: {status: {health: {status: Healthy}, sync: {status: Synced}}}
- of: argoproj.io/v1alpha1 Application
  is: ready
  has: {spec: {source: {path: web, targetRevision: v2}}, status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {path: web, targetRevision: v2}}}}}
- of: argoproj.io/v1alpha1 Application
  is: pending
  has: {spec: {source: {path: web, targetRevision: v2}}, status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {path: web, targetRevision: v1}}}}}
- of: argoproj.io/v1alpha1 Application
  is: ready
  has: {spec: {sources: [{chart: web, targetRevision: v2}]}, status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {source: {repoURL: ""}, sources: [{chart: web, targetRevision: v2}]}}}}
- of: argoproj.io/v1alpha1 Application
  is: pending
  has: {spec: {sources: [{chart: web, targetRevision: v2}]}, status: {health: {status: Healthy}, sync: {status: Synced, comparedTo: {sources: [{chart: web, targetRevision: v1}]}}}}
- of: argoproj.io/v1alpha1 Application
  is: pending
  has: {operation: {sync: {}}, status: {health: {status: Healthy}, sync: {status: Synced}}}
- of: argoproj.io/v1alpha1 Application
  is: failed
  has: {status: {health: {status: Missing}, sync: {status: OutOfSync}, operationState: {phase: Failed}}}
- of: argoproj.io/v1alpha1 ApplicationSet
  is: ready
  has: {status: {conditions: [{type: ResourcesUpToDate, status: "True"}]}}
- of: argoproj.io/v1alpha1 ApplicationSet
  is: pending
  has: {status: {conditions: [{type: ResourcesUpToDate, status: "True"}, {type: RolloutProgressing, status: "True"}]}}
- of: argoproj.io/v1alpha1 AppProject
  is: ready
  has: {}
