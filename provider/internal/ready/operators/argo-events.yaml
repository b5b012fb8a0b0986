# From pkg/apis/events of github.com/argoproj/argo-events. Deployed says that the workload exists, and not that it is up.
- kinds: [EventBus.argoproj.io]
  ready: [condition=Deployed, condition=Configured]

- kinds: [EventSource.argoproj.io]
  ready: [condition=Deployed, condition=SourcesProvided]

- kinds: [Sensor.argoproj.io]
  ready: [condition=Deployed, condition=DependenciesProvided, condition=TriggersProvided]
