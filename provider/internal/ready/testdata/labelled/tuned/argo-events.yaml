# Model-labelled, and written from the source that each entry names.
- of: argoproj.io/v1alpha1 EventBus
  ready: true
  from: argoproj/argo-events pkg/apis/events/v1alpha1/eventbus_types.go
  has:
    status:
      config: {jetstream: {url: "nats://eventbus-x-js-svc.ns.svc:4222"}}
      conditions: [{type: Configured, status: "True"}, {type: Deployed, status: "True", reason: Succeeded}]
- of: argoproj.io/v1alpha1 EventBus
  ready: true
  from: argoproj/argo-events pkg/apis/events/v1alpha1/eventbus_types.go
  has:
    status:
      config: {kafka: {url: "kafka:9092", topic: ns-x}}
      conditions: [{type: Configured, status: "True"}, {type: Deployed, status: "True", reason: Skipped}]
- of: argoproj.io/v1alpha1 EventBus
  ready: false
  from: argoproj/argo-events pkg/apis/events/v1alpha1/eventbus_types.go
  has:
    status:
      config: {}
      conditions:
        - {type: Configured, status: "False", reason: InvalidSpec, message: no bus is given}
        - {type: Deployed, status: Unknown}
- of: argoproj.io/v1alpha1 EventBus
  ready: false
  from: argoproj/argo-events pkg/apis/events/v1alpha1/eventbus_types.go
  has:
    status:
      config: {}
      conditions:
        - {type: Configured, status: "True"}
        - {type: Deployed, status: "False", reason: CreateStatefulSetFailed}
- of: argoproj.io/v1alpha1 EventSource
  ready: true
  from: argoproj/argo-events pkg/apis/events/v1alpha1/eventsource_types.go
  has: {status: {conditions: [{type: Deployed, status: "True"}, {type: SourcesProvided, status: "True"}]}}
- of: argoproj.io/v1alpha1 EventSource
  ready: false
  from: argoproj/argo-events pkg/apis/events/v1alpha1/eventsource_types.go
  has:
    status:
      conditions: [{type: Deployed, status: "False", reason: EventBusNotFound}, {type: SourcesProvided, status: "True"}]
- of: argoproj.io/v1alpha1 EventSource
  ready: false
  from: argoproj/argo-events pkg/apis/events/v1alpha1/eventsource_types.go
  has:
    status:
      conditions:
        - {type: Deployed, status: Unknown}
        - {type: SourcesProvided, status: "False", reason: InvalidEventSource}
- of: argoproj.io/v1alpha1 Sensor
  ready: true
  from: argoproj/argo-events pkg/apis/events/v1alpha1/sensor_types.go
  has:
    status:
      conditions:
        - {type: DependenciesProvided, status: "True"}
        - {type: Deployed, status: "True"}
        - {type: TriggersProvided, status: "True"}
- of: argoproj.io/v1alpha1 Sensor
  ready: false
  from: argoproj/argo-events pkg/apis/events/v1alpha1/sensor_types.go
  has:
    status:
      conditions:
        - {type: DependenciesProvided, status: "True"}
        - {type: Deployed, status: "False", reason: EventBusNotReady}
        - {type: TriggersProvided, status: "True"}
