- of: argoproj.io/v1alpha1 EventBus
  is: ready
  has: {status: {conditions: [{type: Configured, status: "True"}, {type: Deployed, status: "True"}]}}
  evidence: [status.conditions.Configured, status.conditions.Deployed]
- of: argoproj.io/v1alpha1 EventBus
  is: pending
  has: {status: {conditions: [{type: Configured, status: "True"}, {type: Deployed, status: "Unknown"}]}}
- of: argoproj.io/v1alpha1 EventSource
  is: ready
  has: {status: {conditions: [{type: SourcesProvided, status: "True"}, {type: Deployed, status: "True"}]}}
  evidence: [status.conditions.Deployed, status.conditions.SourcesProvided]
- of: argoproj.io/v1alpha1 EventSource
  is: pending
  has: {status: {conditions: [{type: SourcesProvided, status: "False"}, {type: Deployed, status: "True"}]}}
- of: argoproj.io/v1alpha1 Sensor
  is: ready
  has: {status: {conditions: [{type: DependenciesProvided, status: "True"}, {type: TriggersProvided, status: "True"}, {type: Deployed, status: "True"}]}}
  evidence: [status.conditions.DependenciesProvided, status.conditions.Deployed, status.conditions.TriggersProvided]
- of: argoproj.io/v1alpha1 Sensor
  is: pending
  has: {status: {conditions: [{type: DependenciesProvided, status: "True"}, {type: TriggersProvided, status: "False"}, {type: Deployed, status: "True"}]}}
