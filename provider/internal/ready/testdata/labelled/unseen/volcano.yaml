# Model-labelled, and written from the source that each entry names.
- of: batch.volcano.sh/v1alpha1 Job
  ready: true
  from: volcano-sh/apis pkg/apis/batch/v1alpha1/job.go
  columns: &Job
    STATUS: ".status.state.phase"
    minAvailable: ".status.minAvailable"
    RUNNINGS: ".status.running"
    AGE: ".metadata.creationTimestamp"
    QUEUE: ".spec.queue"
  has:
    spec: {minAvailable: 2, queue: default, tasks: [{name: worker, replicas: 2}]}
    status:
      state: {phase: Completed, lastTransitionTime: "2026-03-01T10:04:00Z"}
      minAvailable: 2
      succeeded: 2
      version: 1
      runningDuration: "4m0s"
      taskStatusCount: {worker: {phase: {Succeeded: 2}}}
      conditions:
        - {status: Pending, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {status: Running, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {status: Completed, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: batch.volcano.sh/v1alpha1 Job
  ready: true
  from: volcano-sh/apis pkg/apis/batch/v1alpha1/job.go
  columns: *Job
  has:
    spec: {minAvailable: 2, queue: default, tasks: [{name: worker, replicas: 2}]}
    status:
      state: {phase: Completed, lastTransitionTime: "2026-03-01T10:04:00Z"}
      minAvailable: 2
      succeeded: 2
      version: 3
      runningDuration: "4m0s"
      retryCount: 1
      taskStatusCount: {worker: {phase: {Succeeded: 2}}}
      conditions:
        - {status: Pending, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {status: Running, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {status: Restarting, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {status: Pending, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {status: Running, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {status: Completed, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: batch.volcano.sh/v1alpha1 Job
  ready: false
  from: volcano-sh/apis pkg/apis/batch/v1alpha1/job.go
  columns: *Job
  has:
    spec: {minAvailable: 2, queue: default, tasks: [{name: worker, replicas: 2}]}
    status:
      state: {phase: Pending, lastTransitionTime: "2026-03-01T10:04:00Z"}
      minAvailable: 2
      conditions: [{status: Pending, lastTransitionTime: "2026-03-01T10:04:00Z"}]
- of: batch.volcano.sh/v1alpha1 Job
  ready: false
  from: volcano-sh/apis pkg/apis/batch/v1alpha1/job.go
  columns: *Job
  has:
    spec: {minAvailable: 2, queue: default, tasks: [{name: worker, replicas: 2}]}
    status:
      state: {phase: Running, lastTransitionTime: "2026-03-01T10:04:00Z"}
      minAvailable: 2
      running: 2
      taskStatusCount: {worker: {phase: {Running: 2}}}
      conditions:
        - {status: Pending, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {status: Running, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: batch.volcano.sh/v1alpha1 Job
  ready: false
  from: volcano-sh/apis pkg/apis/batch/v1alpha1/job.go
  columns: *Job
  has:
    spec: {minAvailable: 2, queue: default, tasks: [{name: worker, replicas: 2}]}
    status:
      state: {phase: Failed, lastTransitionTime: "2026-03-01T10:04:00Z"}
      minAvailable: 2
      succeeded: 1
      failed: 1
      version: 1
      runningDuration: "4m0s"
      taskStatusCount: {worker: {phase: {Succeeded: 1, Failed: 1}}}
      conditions:
        - {status: Pending, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {status: Running, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {status: Failed, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: scheduling.volcano.sh/v1beta1 Queue
  ready: true
  from: volcano-sh/apis pkg/apis/scheduling/v1beta1/types.go
  columns: &Queue {PARENT: ".spec.parent"}
  has: {spec: {weight: 1, parent: root}, status: {state: Open, allocated: {cpu: "0", memory: "0"}, reservation: {}}}
- of: scheduling.volcano.sh/v1beta1 Queue
  ready: true
  from: volcano-sh/apis pkg/apis/scheduling/v1beta1/types.go
  columns: *Queue
  has:
    spec: {weight: 1, parent: root}
    status: {state: Open, running: 2, pending: 3, inqueue: 1, allocated: {cpu: "8", memory: "16Gi"}, reservation: {}}
- of: scheduling.volcano.sh/v1beta1 PodGroup
  ready: true
  from: volcano-sh/apis pkg/apis/scheduling/v1beta1/types.go
  columns: &PodGroup
    STATUS: ".status.phase"
    minMember: ".spec.minMember"
    RUNNINGS: ".status.running"
    AGE: ".metadata.creationTimestamp"
    QUEUE: ".spec.queue"
  has:
    spec: {minMember: 2, queue: default}
    status:
      phase: Running
      running: 2
      conditions:
        - {type: Scheduled, status: "True", reason: tasks in gang are ready to be scheduled, lastTransitionTime: "2026-03-01T10:04:00Z", transitionID: a2}
- of: scheduling.volcano.sh/v1beta1 PodGroup
  ready: false
  from: volcano-sh/apis pkg/apis/scheduling/v1beta1/types.go
  columns: *PodGroup
  has:
    spec: {minMember: 2, queue: default}
    status:
      phase: Inqueue
      conditions:
        - {type: Unschedulable, status: "True", reason: NotEnoughResources, message: the gang does not fit, lastTransitionTime: "2026-03-01T10:00:00Z", transitionID: a1}
