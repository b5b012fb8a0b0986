# Model-labelled, and written from the source that each entry names.
- of: tekton.dev/v1 TaskRun
  ready: true
  from: tektoncd/pipeline pkg/apis/pipeline/v1/taskrun_types.go
  columns: &TaskRun
    Succeeded: '.status.conditions[?(@.type=="Succeeded")].status'
    Reason: '.status.conditions[?(@.type=="Succeeded")].reason'
    StartTime: ".status.startTime"
    CompletionTime: ".status.completionTime"
  has:
    status:
      podName: x-pod
      startTime: "2026-03-01T10:00:00Z"
      completionTime: "2026-03-01T10:04:00Z"
      steps: [{name: build, terminationReason: Completed, terminated: {exitCode: 0, reason: Completed}}]
      conditions: [{type: Succeeded, status: "True", reason: Succeeded}]
- of: tekton.dev/v1 TaskRun
  ready: true
  from: tektoncd/pipeline pkg/apis/pipeline/v1/taskrun_types.go
  columns: *TaskRun
  has:
    spec: {retries: 1}
    status:
      podName: x-pod
      startTime: "2026-03-01T10:00:00Z"
      completionTime: "2026-03-01T10:04:00Z"
      steps: [{name: build, terminated: {exitCode: 0, reason: Completed}}]
      retriesStatus: [{podName: x-pod, conditions: [{type: Succeeded, status: "False", reason: ToBeRetried}]}]
      conditions: [{type: Succeeded, status: "True", reason: Succeeded}]
- of: tekton.dev/v1 TaskRun
  ready: false
  from: tektoncd/pipeline pkg/apis/pipeline/v1/taskrun_types.go
  columns: *TaskRun
  has:
    status:
      podName: x-pod
      startTime: "2026-03-01T10:00:00Z"
      steps: [{name: build, waiting: {reason: PodInitializing}}]
      conditions: [{type: Succeeded, status: Unknown, reason: Pending}]
- of: tekton.dev/v1 TaskRun
  ready: false
  from: tektoncd/pipeline pkg/apis/pipeline/v1/taskrun_types.go
  columns: *TaskRun
  has:
    status:
      podName: x-pod
      startTime: "2026-03-01T10:00:00Z"
      steps: [{name: build, running: {startedAt: "2026-03-01T10:00:00Z"}}]
      conditions: [{type: Succeeded, status: Unknown, reason: Running}]
- of: tekton.dev/v1 TaskRun
  ready: false
  from: tektoncd/pipeline pkg/apis/pipeline/v1/taskrun_types.go
  columns: *TaskRun
  has:
    status:
      podName: x-pod
      startTime: "2026-03-01T10:00:00Z"
      completionTime: "2026-03-01T10:04:00Z"
      steps: [{name: build, terminated: {exitCode: 2, reason: Error}}]
      conditions: [{type: Succeeded, status: "False", reason: Failed, message: step build exited with 2}]
- of: tekton.dev/v1 PipelineRun
  ready: true
  from: tektoncd/pipeline pkg/apis/pipeline/v1/pipelinerun_types.go
  columns: &PipelineRun
    Succeeded: '.status.conditions[?(@.type=="Succeeded")].status'
    Reason: '.status.conditions[?(@.type=="Succeeded")].reason'
    StartTime: ".status.startTime"
    CompletionTime: ".status.completionTime"
  has:
    status:
      startTime: "2026-03-01T10:00:00Z"
      childReferences: [{kind: TaskRun, name: x-build, pipelineTaskName: build}]
      completionTime: "2026-03-01T10:04:00Z"
      conditions: [{type: Succeeded, status: "True", reason: Succeeded}]
- of: tekton.dev/v1 PipelineRun
  ready: true
  from: tektoncd/pipeline pkg/apis/pipeline/v1/pipelinerun_types.go
  columns: *PipelineRun
  has:
    status:
      startTime: "2026-03-01T10:00:00Z"
      childReferences: [{kind: TaskRun, name: x-build, pipelineTaskName: build}]
      completionTime: "2026-03-01T10:04:00Z"
      skippedTasks: [{name: publish, reason: When Expressions evaluated to false}]
      conditions: [{type: Succeeded, status: "True", reason: Completed}]
- of: tekton.dev/v1 PipelineRun
  ready: false
  from: tektoncd/pipeline pkg/apis/pipeline/v1/pipelinerun_types.go
  columns: *PipelineRun
  has:
    status:
      startTime: "2026-03-01T10:00:00Z"
      childReferences: [{kind: TaskRun, name: x-build, pipelineTaskName: build}]
      conditions: [{type: Succeeded, status: Unknown, reason: Running}]
- of: tekton.dev/v1 PipelineRun
  ready: false
  from: tektoncd/pipeline pkg/apis/pipeline/v1/pipelinerun_types.go
  columns: *PipelineRun
  has:
    status:
      startTime: "2026-03-01T10:00:00Z"
      childReferences: [{kind: TaskRun, name: x-build, pipelineTaskName: build}]
      completionTime: "2026-03-01T10:04:00Z"
      conditions: [{type: Succeeded, status: "False", reason: PipelineRunTimeout}]
- of: triggers.tekton.dev/v1beta1 EventListener
  ready: true
  from: tektoncd/triggers pkg/apis/triggers/v1beta1/event_listener_types.go
  columns: &EventListener
    Address: ".status.address.url"
    Available: ".status.conditions[?(@.type=='Available')].status"
    Reason: ".status.conditions[?(@.type=='Ready')].reason"
    Ready: ".status.conditions[?(@.type=='Ready')].status"
  has:
    status:
      address: {url: "http://el-x.ns.svc.cluster.local:8080"}
      configuration: {generatedName: el-x}
      conditions:
        - {type: Available, status: "True", reason: MinimumReplicasAvailable}
        - {type: Deployment, status: "True"}
        - {type: Progressing, status: "True", reason: NewReplicaSetAvailable}
        - {type: Ready, status: "True"}
        - {type: Service, status: "True"}
- of: triggers.tekton.dev/v1beta1 EventListener
  ready: false
  from: tektoncd/triggers pkg/apis/triggers/v1beta1/event_listener_types.go
  columns: *EventListener
  has:
    status:
      address: {url: "http://el-x.ns.svc.cluster.local:8080"}
      configuration: {generatedName: el-x}
      conditions:
        - {type: Available, status: "False", reason: MinimumReplicasUnavailable}
        - {type: Deployment, status: "True"}
        - {type: Progressing, status: "True", reason: ReplicaSetUpdated}
        - {type: Ready, status: "False"}
        - {type: Service, status: "True"}
- of: triggers.tekton.dev/v1beta1 EventListener
  ready: false
  from: tektoncd/triggers pkg/apis/triggers/v1beta1/event_listener_types.go
  columns: *EventListener
  has:
    status:
      address: {url: "http://el-x.ns.svc.cluster.local:8080"}
      configuration: {generatedName: el-x}
      conditions: [{type: Deployment, status: "True"}, {type: Ready, status: "True"}, {type: Service, status: "True"}]
