- of: opentelemetry.io/v1beta1 OpenTelemetryCollector
  is: ready
  has: {spec: {mode: sidecar}}
  evidence: [spec.mode]
- of: opentelemetry.io/v1beta1 OpenTelemetryCollector
  is: ready
  has: {spec: {mode: deployment, replicas: 0}, status: {scale: {statusReplicas: 0/0}}}
  evidence: [spec.replicas, status.scale.statusReplicas]
- of: opentelemetry.io/v1beta1 OpenTelemetryCollector
  is: pending
  has: {spec: {mode: deployment}, status: {scale: {statusReplicas: 0/1}, conditions: [{type: Ready, status: "True"}]}}
  says: 0/1
- of: opentelemetry.io/v1alpha1 TargetAllocator
  is: ready
  has: {status: {version: 0.130.0}}
  evidence: [status.version]
- of: opentelemetry.io/v1alpha1 OpAMPBridge
  is: pending
  has: {}
- of: opentelemetry.io/v1alpha1 ClusterObservability
  is: ready
  has: {status: {phase: Ready}}
  evidence: [status.phase]
- of: opentelemetry.io/v1alpha1 ClusterObservability
  is: pending
  has: {status: {phase: Conflicted}}
- of: opentelemetry.io/v1alpha1 Instrumentation
  is: ready
  has: {}
- of: opentelemetry.io/v1beta1 OpenTelemetryCollector
  is: ready
  has: {spec: {mode: daemonset}, status: {image: "collector:0.102.1", version: 0.102.1, scale: {selector: app=x}}}
  evidence: [spec.mode, status.image]
- of: opentelemetry.io/v1beta1 OpenTelemetryCollector
  is: ready
  has: {spec: {mode: deployment, replicas: 2}, status: {version: 0.102.1, scale: {replicas: 2, statusReplicas: 2/2}}}
  evidence: [status.scale.statusReplicas]
- of: opentelemetry.io/v1beta1 OpenTelemetryCollector
  is: pending
  has: {spec: {mode: deployment, replicas: 3}, status: {scale: {replicas: 1, statusReplicas: 1/1}}}
  evidence: [spec.replicas]
