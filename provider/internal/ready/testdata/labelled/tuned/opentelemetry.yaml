# Model-labelled, and written from the source that each entry names.
- of: opentelemetry.io/v1beta1 OpenTelemetryCollector
  ready: true
  from: open-telemetry/opentelemetry-operator internal/status/collector/collector.go
  columns: &OpenTelemetryCollector
    Version: ".status.version"
    Ready: ".status.scale.statusReplicas"
    Image: ".status.image"
  has:
    spec: {mode: deployment, replicas: 2}
    status: {version: "0.130.0", image: "otelcol:0.130.0", scale: {replicas: 2, statusReplicas: 2/2}}
- of: opentelemetry.io/v1beta1 OpenTelemetryCollector
  ready: true
  from: open-telemetry/opentelemetry-operator internal/status/collector/collector.go
  columns: *OpenTelemetryCollector
  has:
    spec: {mode: deployment, replicas: 2}
    status:
      version: "0.130.0"
      image: "otelcol:0.130.0"
      scale: {replicas: 2, statusReplicas: 2/2}
      observedGeneration: 2
      conditions: [{type: Ready, status: "True", reason: Reconciled, observedGeneration: 2}]
- of: opentelemetry.io/v1beta1 OpenTelemetryCollector
  ready: true
  from: open-telemetry/opentelemetry-operator internal/status/collector/collector.go
  columns: *OpenTelemetryCollector
  has:
    spec: {mode: daemonset, replicas: 1}
    status:
      version: "0.130.0"
      image: "otelcol:0.130.0"
      scale: {replicas: 5, statusReplicas: 5/5}
      observedGeneration: 2
      conditions: [{type: Ready, status: "True", reason: Reconciled, observedGeneration: 2}]
- of: opentelemetry.io/v1beta1 OpenTelemetryCollector
  ready: true
  from: open-telemetry/opentelemetry-operator internal/status/collector/collector.go
  columns: *OpenTelemetryCollector
  has:
    spec: {mode: sidecar}
    status:
      version: "0.130.0"
      scale: {}
      observedGeneration: 2
      conditions: [{type: Ready, status: "True", reason: Reconciled, observedGeneration: 2}]
- of: opentelemetry.io/v1beta1 OpenTelemetryCollector
  ready: false
  from: open-telemetry/opentelemetry-operator internal/status/collector/collector.go
  columns: *OpenTelemetryCollector
  has:
    spec: {mode: deployment, replicas: 2}
    status: {version: "0.130.0", image: "otelcol:0.130.0", scale: {statusReplicas: 0/0}}
- of: opentelemetry.io/v1beta1 OpenTelemetryCollector
  ready: false
  from: open-telemetry/opentelemetry-operator internal/status/collector/collector.go
  columns: *OpenTelemetryCollector
  has:
    spec: {mode: deployment, replicas: 2}
    status: {version: "0.130.0", image: "otelcol:0.130.0", scale: {replicas: 2, statusReplicas: 1/2}}
- of: opentelemetry.io/v1beta1 OpenTelemetryCollector
  ready: false
  from: open-telemetry/opentelemetry-operator internal/status/collector/collector.go
  columns: *OpenTelemetryCollector
  has:
    spec: {mode: deployment, replicas: 2}
    status:
      version: "0.130.0"
      image: "otelcol:0.130.0"
      scale: {replicas: 2, statusReplicas: 0/2}
      observedGeneration: 2
      conditions: [{type: Ready, status: "True", reason: Reconciled, observedGeneration: 2}]
- of: opentelemetry.io/v1beta1 OpenTelemetryCollector
  ready: false
  from: open-telemetry/opentelemetry-operator internal/status/collector/collector.go
  columns: *OpenTelemetryCollector
  has:
    spec: {mode: deployment, replicas: 2}
    status:
      scale: {}
      observedGeneration: 2
      conditions:
        - {type: Ready, status: "False", reason: ReconcileError, message: a port is named twice, observedGeneration: 2}
- of: opentelemetry.io/v1alpha1 ClusterObservability
  ready: true
  from: open-telemetry/opentelemetry-operator internal/status/clusterobservability/handle.go
  columns: &ClusterObservability {Phase: ".status.phase"}
  has:
    status:
      phase: Ready
      observedGeneration: 2
      componentsStatus: {agent: {ready: true}, cluster: {ready: true}}
      conditions: [{type: Configured, status: "True"}, {type: Ready, status: "True"}]
- of: opentelemetry.io/v1alpha1 ClusterObservability
  ready: false
  from: open-telemetry/opentelemetry-operator internal/status/clusterobservability/handle.go
  columns: *ClusterObservability
  has:
    status:
      phase: Pending
      observedGeneration: 2
      componentsStatus: {agent: {ready: false}, cluster: {ready: true}}
      conditions: [{type: Configured, status: "True"}, {type: Ready, status: "False"}]
