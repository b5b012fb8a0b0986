# Model-labelled, and written from the source that each entry names.
- of: jaegertracing.io/v1 Jaeger
  ready: true
  from: jaegertracing/jaeger-operator pkg/controller/jaeger/jaeger_controller.go
  columns: &Jaeger
    Status: ".status.phase"
    Version: ".status.version"
    Strategy: ".spec.strategy"
    Storage: ".spec.storage.type"
    Age: ".metadata.creationTimestamp"
  has: {spec: {strategy: allinone, storage: {type: memory}}, status: {phase: Running, version: "1.65.0"}}
- of: jaegertracing.io/v1 Jaeger
  ready: true
  from: jaegertracing/jaeger-operator pkg/controller/jaeger/jaeger_controller.go
  columns: *Jaeger
  has: {spec: {strategy: production, storage: {type: elasticsearch}}, status: {phase: Running, version: "1.65.0"}}
- of: jaegertracing.io/v1 Jaeger
  ready: true
  from: jaegertracing/jaeger-operator pkg/controller/jaeger/jaeger_controller.go
  columns: *Jaeger
  has: {spec: {strategy: streaming, storage: {type: cassandra}}, status: {phase: Running, version: "1.62.0"}}
- of: jaegertracing.io/v1 Jaeger
  ready: false
  from: jaegertracing/jaeger-operator pkg/controller/jaeger/jaeger_controller.go
  columns: *Jaeger
  has: {spec: {strategy: production, storage: {type: cassandra}}, status: {phase: Failed, version: ""}}
- of: jaegertracing.io/v1 Jaeger
  ready: false
  from: jaegertracing/jaeger-operator pkg/controller/jaeger/jaeger_controller.go
  columns: *Jaeger
  has: {spec: {strategy: production, storage: {type: elasticsearch}}, status: {phase: Failed, version: "1.65.0"}}
