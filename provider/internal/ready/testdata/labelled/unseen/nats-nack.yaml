# Model-labelled, and written from the source that each entry names.
- of: jetstream.nats.io/v1beta2 Stream
  ready: true
  from: nats-io/nack internal/controller/stream_controller.go
  columns: &Stream {State: ".status.conditions[?(@.type == 'Ready')].reason", Stream Name: ".spec.name", Subjects: ".spec.subjects"}
  has:
    spec: {name: orders, subjects: ["orders.*"]}
    status:
      observedGeneration: 2
      conditions:
        - {type: Ready, status: "True", reason: Ready, message: the stream is in place, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: jetstream.nats.io/v1beta2 Stream
  ready: false
  from: nats-io/nack internal/controller/stream_controller.go
  columns: *Stream
  has:
    spec: {name: orders, subjects: ["orders.*"]}
    status:
      conditions:
        - {type: Ready, status: Unknown, reason: Reconciling, message: starting, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: jetstream.nats.io/v1beta2 Stream
  ready: false
  from: nats-io/nack internal/controller/stream_controller.go
  columns: *Stream
  has:
    spec: {name: orders, subjects: ["orders.*"]}
    status:
      observedGeneration: 1
      conditions:
        - {type: Ready, status: "False", reason: Errored, message: too few servers for 3 replicas, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: jetstream.nats.io/v1beta2 Stream
  ready: false
  from: nats-io/nack internal/controller/stream_controller.go
  columns: *Stream
  has:
    spec: {name: orders, subjects: ["orders.*"]}
    status:
      observedGeneration: 1
      conditions:
        - {type: Ready, status: "True", reason: Ready, message: the stream is in place, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: jetstream.nats.io/v1beta2 Stream
  ready: true
  from: nats-io/nack controllers/jetstream/stream.go
  columns: *Stream
  has:
    spec: {name: orders, subjects: ["orders.*"]}
    status:
      observedGeneration: 2
      conditions:
        - {type: Ready, status: "True", reason: Created, message: the stream was made, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: jetstream.nats.io/v1beta2 Consumer
  ready: true
  from: nats-io/nack internal/controller/consumer_controller.go
  columns: &Consumer
    State: ".status.conditions[?(@.type == 'Ready')].reason"
    Stream: ".spec.streamName"
    Consumer: ".spec.durableName"
    Ack Policy: ".spec.ackPolicy"
  has:
    spec: {streamName: orders, durableName: x, ackPolicy: explicit}
    status:
      observedGeneration: 2
      conditions:
        - {type: Ready, status: "True", reason: Ready, message: the consumer is in place, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: jetstream.nats.io/v1beta2 Consumer
  ready: false
  from: nats-io/nack internal/controller/consumer_controller.go
  columns: *Consumer
  has:
    spec: {streamName: orders, durableName: x, ackPolicy: explicit}
    status:
      conditions:
        - {type: Ready, status: "False", reason: Errored, message: there is no stream orders, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: jetstream.nats.io/v1beta2 KeyValue
  ready: true
  from: nats-io/nack internal/controller/keyvalue_controller.go
  columns: &KeyValue {State: ".status.conditions[?(@.type == 'Ready')].reason", KV Store Name: ".spec.bucket"}
  has:
    spec: {bucket: x}
    status:
      observedGeneration: 2
      conditions:
        - {type: Ready, status: "True", reason: Ready, message: the bucket is in place, lastTransitionTime: "2026-03-01T10:04:00Z"}
