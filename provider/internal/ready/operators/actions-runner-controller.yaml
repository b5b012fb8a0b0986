# From apis and controllers of github.com/actions/actions-runner-controller.
# Before 0.14 a scale set has no status until it has runners. The controller insists that this label matches its version.
- kinds: [AutoscalingRunnerSet.actions.github.com]
  when: metadata.labels['app.kubernetes.io/version'].matches('^0[.]([0-9]|1[0-3])[.]')
  passive: true

# Running says that the listener has started. The counts follow the jobs.
- kinds: [AutoscalingRunnerSet.actions.github.com]
  ready: ["status.phase == 'Running'"]
  failed: ["status.phase == 'Outdated'"]
  failAfter: 25s

- kinds: [AutoscalingListener.actions.github.com]
  passive: true

- kinds: [RunnerDeployment.actions.summerwind.dev, RunnerSet.actions.summerwind.dev]
  ready:
    - status.?readyReplicas.orValue(0) >= self.?spec.replicas.orValue(status.?desiredReplicas.orValue(1))
    - status.?updatedReplicas.orValue(0) >= status.?replicas.orValue(0)

# Older releases have only the Pod's phase. Later ones write `ready` even when it is false.
- kinds: [Runner.actions.summerwind.dev]
  ready: ["has(status.ready) ? status.ready : status.phase == 'Running'"]

- kinds: [HorizontalRunnerAutoscaler.actions.summerwind.dev]
  ready: [has(status.desiredReplicas)]
