- of: actions.github.com/v1alpha1 AutoscalingRunnerSet
  is: ready
  has: {metadata: {labels: {app.kubernetes.io/version: 0.13.1}}}
  evidence: [metadata.labels.app.kubernetes.io/version]
- of: actions.github.com/v1alpha1 AutoscalingRunnerSet
  is: pending
  has: {metadata: {labels: {app.kubernetes.io/version: 0.14.0}}}
- of: actions.github.com/v1alpha1 AutoscalingRunnerSet
  is: ready
  has: {status: {phase: Running, currentRunners: 1, pendingEphemeralRunners: 1}}
  evidence: [status.phase]
- of: actions.github.com/v1alpha1 AutoscalingRunnerSet
  is: failed
  has: {status: {phase: Outdated}}
- of: actions.github.com/v1alpha1 AutoscalingListener
  is: ready
  has: {}
- of: actions.summerwind.dev/v1alpha1 RunnerDeployment
  is: ready
  has: {status: {desiredReplicas: 1, replicas: 1, readyReplicas: 1, updatedReplicas: 1}}
  evidence: [status.readyReplicas, status.updatedReplicas]
- of: actions.summerwind.dev/v1alpha1 RunnerDeployment
  is: pending
  has: {spec: {replicas: 3}, status: {desiredReplicas: 1, replicas: 1, readyReplicas: 1, updatedReplicas: 1}}
  evidence: [spec.replicas]
- of: actions.summerwind.dev/v1alpha1 RunnerSet
  is: pending
  has: {status: {desiredReplicas: 1, replicas: 2, readyReplicas: 2, updatedReplicas: 1}}
  evidence: [status.replicas]
- of: actions.summerwind.dev/v1alpha1 Runner
  is: ready
  has: {status: {phase: Running, ready: true}}
  evidence: [status.ready]
  unlikeZero: [status.ready] # It is written even when false.
- of: actions.summerwind.dev/v1alpha1 Runner
  is: pending
  has: {status: {phase: Running, ready: false}}
  evidence: [status.ready]
  unlikeZero: [status.ready] # It is written even when false.
- of: actions.summerwind.dev/v1alpha1 HorizontalRunnerAutoscaler
  is: ready
  has: {status: {desiredReplicas: 0}}
  evidence: [status.desiredReplicas]
  unlikeZero: [status.desiredReplicas] # It is a pointer, and so is written even at zero.
- of: actions.summerwind.dev/v1alpha1 HorizontalRunnerAutoscaler
  is: pending
  has: {status: {}}
- of: actions.summerwind.dev/v1alpha1 Runner
  is: ready
  has: {status: {phase: Running}}
  evidence: [status.phase]
