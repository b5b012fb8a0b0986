# Model-labelled, and written from the source that each entry names.
- of: argoproj.io/v1alpha1 Workflow
  ready: true
  from: argoproj/argo-workflows pkg/apis/workflow/v1alpha1/workflow_types.go
  columns: &Workflow {Status: ".status.phase", Age: ".status.startedAt", Message: ".status.message"}
  has:
    status:
      startedAt: "2026-03-01T10:00:00Z"
      finishedAt: "2026-03-01T10:04:00Z"
      phase: Succeeded
      progress: 1/1
      resourcesDuration: {cpu: 3, memory: 40}
      nodes: {x-0: {type: Pod, phase: Succeeded}}
      conditions: [{type: PodRunning, status: "False"}, {type: Completed, status: "True"}]
- of: argoproj.io/v1alpha1 Workflow
  ready: true
  from: argoproj/argo-workflows pkg/apis/workflow/v1alpha1/workflow_types.go
  columns: *Workflow
  has:
    status:
      startedAt: "2026-03-01T10:00:00Z"
      finishedAt: "2026-03-01T10:04:00Z"
      phase: Succeeded
      progress: 2/2
      artifactGCStatus: {notSpecified: true}
      taskResultsCompletionStatus: {x-1: true, x-2: true}
      nodes:
        x-0: {type: Steps, phase: Succeeded}
        x-1: {type: Pod, phase: Succeeded}
        x-2: {type: Pod, phase: Succeeded}
      conditions: [{type: PodRunning, status: "False"}, {type: Completed, status: "True"}]
- of: argoproj.io/v1alpha1 Workflow
  ready: true
  from: argoproj/argo-workflows pkg/apis/workflow/v1alpha1/workflow_types.go
  columns: *Workflow
  has:
    status:
      startedAt: "2026-03-01T10:00:00Z"
      finishedAt: "2026-03-01T10:04:00Z"
      phase: Succeeded
      progress: 1/2
      nodes: {x-0: {type: Steps, phase: Succeeded}, x-1: {type: Pod, phase: Failed}, x-2: {type: Pod, phase: Succeeded}}
      conditions: [{type: PodRunning, status: "False"}, {type: Completed, status: "True"}]
- of: argoproj.io/v1alpha1 Workflow
  ready: true
  from: argoproj/argo-workflows pkg/apis/workflow/v1alpha1/workflow_types.go
  columns: *Workflow
  has:
    status:
      startedAt: "2026-03-01T10:00:00Z"
      finishedAt: "2026-03-01T10:04:00Z"
      phase: Succeeded
      progress: 1/1
      nodes:
        x-0: {type: Steps, phase: Succeeded}
        x-1: {type: Pod, phase: Succeeded}
        x-2: {type: Pod, phase: Skipped}
      conditions: [{type: PodRunning, status: "False"}, {type: Completed, status: "True"}]
- of: argoproj.io/v1alpha1 Workflow
  ready: false
  from: argoproj/argo-workflows pkg/apis/workflow/v1alpha1/workflow_types.go
  columns: *Workflow
  has: {status: {phase: Pending, message: too many workflows are running}}
- of: argoproj.io/v1alpha1 Workflow
  ready: false
  from: argoproj/argo-workflows pkg/apis/workflow/v1alpha1/workflow_types.go
  columns: *Workflow
  has:
    status:
      startedAt: "2026-03-01T10:00:00Z"
      phase: Running
      progress: 0/1
      nodes: {x-0: {type: Pod, phase: Pending}}
      conditions: [{type: PodRunning, status: "False"}]
- of: argoproj.io/v1alpha1 Workflow
  ready: false
  from: argoproj/argo-workflows pkg/apis/workflow/v1alpha1/workflow_types.go
  columns: *Workflow
  has:
    status:
      startedAt: "2026-03-01T10:00:00Z"
      phase: Running
      progress: 1/2
      nodes: {x-0: {type: Steps, phase: Running}, x-1: {type: Pod, phase: Succeeded}, x-2: {type: Pod, phase: Running}}
      conditions: [{type: PodRunning, status: "True"}]
- of: argoproj.io/v1alpha1 Workflow
  ready: false
  from: argoproj/argo-workflows pkg/apis/workflow/v1alpha1/workflow_types.go
  columns: *Workflow
  has:
    status:
      startedAt: "2026-03-01T10:00:00Z"
      finishedAt: "2026-03-01T10:04:00Z"
      phase: Failed
      progress: 0/1
      message: "main: exit code 1"
      nodes: {x-0: {type: Pod, phase: Failed}}
      conditions: [{type: PodRunning, status: "False"}, {type: Completed, status: "True"}]
- of: argoproj.io/v1alpha1 Workflow
  ready: false
  from: argoproj/argo-workflows pkg/apis/workflow/v1alpha1/workflow_types.go
  columns: *Workflow
  has:
    status:
      startedAt: "2026-03-01T10:00:00Z"
      finishedAt: "2026-03-01T10:04:00Z"
      phase: Error
      progress: 0/0
      message: the template deploy was not found
      conditions: [{type: Completed, status: "True"}]
