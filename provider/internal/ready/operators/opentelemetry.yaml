# From apis and internal/status of github.com/open-telemetry/opentelemetry-operator.
# A sidecar has no Pods of its own.
- kinds: [OpenTelemetryCollector.opentelemetry.io]
  when: spec.mode == 'sidecar' || spec.managementState == 'unmanaged'
  passive: true

# Ready, where there is one, says only that the operator has run. statusReplicas is "ready/existing".
- kinds: [OpenTelemetryCollector.opentelemetry.io]
  ready:
    - >-
      status.?scale.statusReplicas.hasValue()
      ? status.scale.statusReplicas.split('/')[0] == status.scale.statusReplicas.split('/')[1] &&
        (status.scale.statusReplicas != '0/0' || self.?spec.replicas.orValue(1) == 0)
      : spec.mode == 'daemonset' && has(status.image)
    # Most releases report no generation, so the spec is compared where the status allows it.
    - >-
      !status.?scale.statusReplicas.hasValue() || self.?spec.mode.orValue('') == 'daemonset' ||
      self.?spec.autoscaler.hasValue() || self.?spec.maxReplicas.hasValue() ||
      int(status.scale.statusReplicas.split('/')[0]) >= self.?spec.replicas.orValue(0)
    - "!has(status.conditions) || !condition('Ready', 'False')"

# All that these ever say is that the operator has run.
- kinds: [OpAMPBridge.opentelemetry.io, TargetAllocator.opentelemetry.io]
  ready: ["status.version != ''"]

- kinds: [ClusterObservability.opentelemetry.io]
  ready: ["status.phase == 'Ready'"]

- kinds: [Instrumentation.opentelemetry.io]
  passive: true
