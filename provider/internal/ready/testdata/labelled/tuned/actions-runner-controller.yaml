# Actions Runner Controller: model-labelled objects, written from the source that each names.

# Listening, with no runners.
- of: actions.github.com/v1alpha1 AutoscalingRunnerSet
  ready: true
  from: actions/actions-runner-controller controllers/actions.github.com/autoscalingrunnerset_controller.go
  columns: &AutoscalingRunnerSet
    Minimum Runners: .spec.minRunners
    Maximum Runners: .spec.maxRunners
    Current Runners: .status.currentRunners
    Phase: .status.phase
    Pending Runners: .status.pendingEphemeralRunners
    Running Runners: .status.runningEphemeralRunners
    Finished Runners: .status.finishedEphemeralRunners
    Deleting Runners: .status.deletingEphemeralRunners
  has:
    spec: {minRunners: 0, maxRunners: 10}
    status: {phase: Running}

# Listening, and scaling for jobs.
- of: actions.github.com/v1alpha1 AutoscalingRunnerSet
  ready: true
  from: actions/actions-runner-controller controllers/actions.github.com/autoscalingrunnerset_controller.go
  columns: *AutoscalingRunnerSet
  has:
    spec: {minRunners: 1, maxRunners: 10}
    status: {phase: Running, currentRunners: 4, pendingEphemeralRunners: 1, runningEphemeralRunners: 3, failedEphemeralRunners: 0}

# The listener has not started.
- of: actions.github.com/v1alpha1 AutoscalingRunnerSet
  ready: false
  from: actions/actions-runner-controller controllers/actions.github.com/autoscalingrunnerset_controller.go
  columns: *AutoscalingRunnerSet
  has:
    spec: {minRunners: 1, maxRunners: 10}
    status: {phase: Pending}

# GitHub refuses the version of its runners.
- of: actions.github.com/v1alpha1 AutoscalingRunnerSet
  ready: false
  from: actions/actions-runner-controller controllers/actions.github.com/autoscalingrunnerset_controller.go
  columns: *AutoscalingRunnerSet
  has:
    spec: {minRunners: 1, maxRunners: 10}
    status:
      phase: Outdated
      currentRunners: 0
      pendingEphemeralRunners: 0
      runningEphemeralRunners: 0
      failedEphemeralRunners: 0

# All runners are up.
- of: actions.summerwind.dev/v1alpha1 RunnerDeployment
  ready: true
  from: actions/actions-runner-controller controllers/actions.summerwind.net/runnerdeployment_controller.go
  columns: &RunnerDeployment
    Enterprise: .spec.template.spec.enterprise
    Organization: .spec.template.spec.organization
    Repository: .spec.template.spec.repository
    Group: .spec.template.spec.group
    Labels: .spec.template.spec.labels
    Desired: .spec.replicas
    Current: .status.replicas
    Up-To-Date: .status.updatedReplicas
    Available: .status.availableReplicas
    Age: .metadata.creationTimestamp
  has:
    spec: {replicas: 2}
    status: {desiredReplicas: 2, replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2}

# Scaled to zero.
- of: actions.summerwind.dev/v1alpha1 RunnerDeployment
  ready: true
  from: actions/actions-runner-controller controllers/actions.summerwind.net/runnerdeployment_controller.go
  columns: *RunnerDeployment
  has:
    spec: {replicas: 0}
    status: {desiredReplicas: 0, replicas: 0, updatedReplicas: 0, readyReplicas: 0, availableReplicas: 0}

# Just created.
- of: actions.summerwind.dev/v1alpha1 RunnerDeployment
  ready: false
  from: actions/actions-runner-controller controllers/actions.summerwind.net/runnerdeployment_controller.go
  columns: *RunnerDeployment
  has:
    spec: {replicas: 2}
    status: {desiredReplicas: 2, replicas: 2, updatedReplicas: 2, readyReplicas: 0, availableReplicas: 0}

# Old runners remain.
- of: actions.summerwind.dev/v1alpha1 RunnerDeployment
  ready: false
  from: actions/actions-runner-controller controllers/actions.summerwind.net/runnerdeployment_controller.go
  columns: *RunnerDeployment
  has:
    spec: {replicas: 2}
    status: {desiredReplicas: 2, replicas: 4, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2}

# Up.
- of: actions.summerwind.dev/v1alpha1 Runner
  ready: true
  from: actions/actions-runner-controller controllers/actions.summerwind.net/runner_controller.go
  columns: &Runner
    Enterprise: .spec.enterprise
    Organization: .spec.organization
    Repository: .spec.repository
    Group: .spec.group
    Labels: .spec.labels
    Status: .status.phase
    Message: .status.message
    WF Repo: .status.workflow.repository
    WF Run: .status.workflow.runID
    Age: .metadata.creationTimestamp
  has:
    status:
      phase: Running
      ready: true
      registration: {repository: acme/shop, token: example, expiresAt: "2026-03-02T10:00:00Z"}

# Its Pod is pending.
- of: actions.summerwind.dev/v1alpha1 Runner
  ready: false
  from: actions/actions-runner-controller controllers/actions.summerwind.net/runner_controller.go
  columns: *Runner
  has:
    status:
      phase: Pending
      ready: false
      registration: {repository: acme/shop, token: example, expiresAt: "2026-03-02T10:00:00Z"}
