# Model-labelled, and written from the source that each entry names.
- of: pulumi.com/v1 Stack
  ready: true
  from: pulumi/pulumi-kubernetes-operator operator/api/pulumi/v1/stack_types.go
  columns: &Stack
    Stack: ".spec.stack"
    Last Update: ".status.lastUpdate.state"
    Age: ".status.lastUpdate.lastResyncTime"
    Last Commit: ".status.lastUpdate.lastAttemptedCommit"
    Ready: ".status.conditions[?(@.type==\"Ready\")].status"
    Reconciling: ".status.conditions[?(@.type==\"Reconciling\")].reason"
    Stalled: ".status.conditions[?(@.type==\"Stalled\")].reason"
    Permalink: ".status.lastUpdate.permalink"
  has:
    spec: {stack: org/app/dev}
    status:
      observedGeneration: 2
      lastUpdate:
        name: x-7d
        type: up
        state: succeeded
        generation: 2
        lastAttemptedCommit: "4f2a"
        lastResyncTime: "2026-03-01T10:04:00Z"
        permalink: "https://app.example.com/org/app/dev/updates/4"
        lastSuccessfulCommit: "4f2a"
      conditions:
        - {type: Ready, status: "True", reason: ProcessingCompleted, message: up to date, lastTransitionTime: "2026-03-01T10:04:00Z"}
      outputs: {url: "https://app.example.com"}
- of: pulumi.com/v1 Stack
  ready: true
  from: pulumi/pulumi-kubernetes-operator operator/api/pulumi/v1/stack_types.go
  columns: *Stack
  has:
    spec: {stack: org/app/dev}
    status:
      observedGeneration: 2
      lastUpdate:
        name: x-7d
        type: up
        state: succeeded
        generation: 2
        lastAttemptedCommit: "4f2a"
        lastResyncTime: "2026-03-01T10:04:00Z"
        permalink: "https://app.example.com/org/app/dev/updates/4"
        lastSuccessfulCommit: "4f2a"
      conditions:
        - {type: Ready, status: "True", reason: ProcessingCompleted, message: up to date, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: pulumi.com/v1 Stack
  ready: false
  from: pulumi/pulumi-kubernetes-operator operator/api/pulumi/v1/stack_types.go
  columns: *Stack
  has:
    spec: {stack: org/app/dev}
    status:
      observedGeneration: 2
      currentUpdate: {name: x-8e, generation: 2, commit: "4f2a"}
      lastUpdate:
        name: x-7d
        type: up
        state: succeeded
        generation: 1
        lastAttemptedCommit: "4f2a"
        lastResyncTime: "2026-03-01T10:04:00Z"
        permalink: "https://app.example.com/org/app/dev/updates/4"
        lastSuccessfulCommit: "4f2a"
      conditions:
        - {type: Ready, status: "False", reason: NotReadyInProgress, message: not done yet, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Reconciling, status: "True", reason: StackProcessing, message: an update is running, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: pulumi.com/v1 Stack
  ready: false
  from: pulumi/pulumi-kubernetes-operator operator/api/pulumi/v1/stack_types.go
  columns: *Stack
  has:
    spec: {stack: org/app/dev}
    status:
      observedGeneration: 2
      lastUpdate:
        name: x-7d
        type: up
        state: failed
        generation: 2
        lastAttemptedCommit: "4f2a"
        lastResyncTime: "2026-03-01T10:04:00Z"
        permalink: "https://app.example.com/org/app/dev/updates/4"
        failures: 2
      conditions:
        - {type: Ready, status: "False", reason: NotReadyInProgress, message: not done yet, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Reconciling, status: "True", reason: RetryingAfterFailure, message: two updates failed, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: pulumi.com/v1 Stack
  ready: false
  from: pulumi/pulumi-kubernetes-operator operator/api/pulumi/v1/stack_types.go
  columns: *Stack
  has:
    spec: {stack: org/app/dev}
    status:
      observedGeneration: 2
      conditions:
        - {type: Ready, status: "False", reason: NotReadyStalled, message: stuck, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Stalled, status: "True", reason: SourceUnavailable, message: the branch is missing, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: auto.pulumi.com/v1alpha1 Workspace
  ready: true
  from: pulumi/pulumi-kubernetes-operator operator/internal/controller/auto/workspace_controller.go
  columns: &Workspace {Image: ".spec.image", Ready: ".status.conditions[?(@.type==\"Ready\")].status", Address: ".status.address"}
  has:
    spec: {image: "pulumi/pulumi:3"}
    status:
      observedGeneration: 2
      address: "x-workspace.ns:50051"
      conditions:
        - {type: Ready, status: "True", reason: Succeeded, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: auto.pulumi.com/v1alpha1 Workspace
  ready: false
  from: pulumi/pulumi-kubernetes-operator operator/internal/controller/auto/workspace_controller.go
  columns: *Workspace
  has:
    spec: {image: "pulumi/pulumi:3"}
    status:
      observedGeneration: 2
      conditions:
        - {type: Ready, status: "False", reason: WaitingForReplicas, message: the pod is starting, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: auto.pulumi.com/v1alpha1 Update
  ready: true
  from: pulumi/pulumi-kubernetes-operator operator/internal/controller/auto/update_controller.go
  columns: &Update
    Workspace: ".spec.workspaceName"
    Type: ".spec.type"
    Start Time: ".status.startTime"
    End Time: ".status.endTime"
    Progressing: ".status.conditions[?(@.type==\"Progressing\")].status"
    Failed: ".status.conditions[?(@.type==\"Failed\")].status"
    Complete: ".status.conditions[?(@.type==\"Complete\")].status"
    URL: ".status.permalink"
  has:
    spec: {workspaceName: w, type: up}
    status:
      observedGeneration: 2
      startTime: "2026-03-01T10:00:00Z"
      endTime: "2026-03-01T10:04:00Z"
      permalink: "https://app.example.com/org/app/dev/updates/4"
      conditions:
        - {type: Progressing, status: "False", reason: Complete, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Failed, status: "False", reason: UpdateSucceeded, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Complete, status: "True", reason: Updated, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: auto.pulumi.com/v1alpha1 Update
  ready: false
  from: pulumi/pulumi-kubernetes-operator operator/internal/controller/auto/update_controller.go
  columns: *Update
  has:
    spec: {workspaceName: w, type: up}
    status:
      observedGeneration: 2
      startTime: "2026-03-01T10:00:00Z"
      endTime: "2026-03-01T10:04:00Z"
      permalink: "https://app.example.com/org/app/dev/updates/4"
      conditions:
        - {type: Progressing, status: "False", reason: Complete, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Failed, status: "True", reason: UpdateFailed, message: a resource could not be made, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Complete, status: "True", reason: Updated, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
