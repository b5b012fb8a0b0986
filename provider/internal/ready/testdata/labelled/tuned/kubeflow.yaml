# Model-labelled, and written from the source that each entry names.
- of: kubeflow.org/v1 PyTorchJob
  ready: true
  from: kubeflow/trainer pkg/util/status.go at v1.9.3
  columns: &PyTorchJob {State: ".status.conditions[-1:].type"}
  has:
    status:
      startTime: "2026-03-01T10:00:00Z"
      completionTime: "2026-03-01T10:04:00Z"
      replicaStatuses: {Master: {succeeded: 1}, Worker: {succeeded: 2}}
      conditions:
        - {type: Created, status: "True", reason: PyTorchJobCreated}
        - {type: Running, status: "False", reason: PyTorchJobRunning}
        - {type: Succeeded, status: "True", reason: PyTorchJobSucceeded}
- of: kubeflow.org/v1 PyTorchJob
  ready: false
  from: kubeflow/trainer pkg/util/status.go at v1.9.3
  columns: *PyTorchJob
  has: {status: {replicaStatuses: {}, conditions: [{type: Created, status: "True", reason: PyTorchJobCreated}]}}
- of: kubeflow.org/v1 PyTorchJob
  ready: false
  from: kubeflow/trainer pkg/util/status.go at v1.9.3
  columns: *PyTorchJob
  has:
    status:
      startTime: "2026-03-01T10:00:00Z"
      replicaStatuses: {Master: {active: 1}, Worker: {active: 2}}
      conditions:
        - {type: Created, status: "True", reason: PyTorchJobCreated}
        - {type: Running, status: "True", reason: PyTorchJobRunning}
- of: kubeflow.org/v1 PyTorchJob
  ready: false
  from: kubeflow/trainer pkg/util/status.go at v1.9.3
  columns: *PyTorchJob
  has:
    status:
      startTime: "2026-03-01T10:00:00Z"
      replicaStatuses: {Master: {failed: 1}, Worker: {active: 2}}
      conditions:
        - {type: Created, status: "True", reason: PyTorchJobCreated}
        - {type: Restarting, status: "True", reason: PyTorchJobRestarting}
- of: kubeflow.org/v1 TFJob
  ready: true
  from: kubeflow/trainer pkg/util/status.go at v1.9.3
  columns: &TFJob {State: ".status.conditions[-1:].type"}
  has:
    status:
      startTime: "2026-03-01T10:00:00Z"
      completionTime: "2026-03-01T10:04:00Z"
      replicaStatuses: {PS: {succeeded: 1}, Worker: {succeeded: 2, failed: 1}}
      conditions:
        - {type: Created, status: "True", reason: TFJobCreated}
        - {type: Running, status: "False", reason: TFJobRunning}
        - {type: Succeeded, status: "True", reason: TFJobSucceeded}
- of: kubeflow.org/v1 TFJob
  ready: false
  from: kubeflow/trainer pkg/util/status.go at v1.9.3
  columns: *TFJob
  has:
    status:
      startTime: "2026-03-01T10:00:00Z"
      completionTime: "2026-03-01T10:04:00Z"
      replicaStatuses: {Worker: {failed: 1}}
      conditions:
        - {type: Created, status: "True", reason: TFJobCreated}
        - {type: Running, status: "False", reason: TFJobRunning}
        - {type: Failed, status: "True", reason: TFJobFailed}
- of: trainer.kubeflow.org/v1alpha1 TrainJob
  ready: true
  from: kubeflow/trainer pkg/apis/trainer/v1alpha1/trainjob_types.go
  columns: &TrainJob {State: ".status.conditions[-1:].type"}
  has:
    status:
      jobsStatus: [{name: node, active: 0, ready: 0, succeeded: 1, failed: 0, suspended: 0}]
      conditions: [{type: Complete, status: "True", reason: AllJobsCompleted}]
- of: trainer.kubeflow.org/v1alpha1 TrainJob
  ready: true
  from: kubeflow/trainer pkg/apis/trainer/v1alpha1/trainjob_types.go
  columns: *TrainJob
  has:
    status:
      jobsStatus: [{name: node, active: 0, ready: 0, succeeded: 1, failed: 0, suspended: 0}]
      conditions:
        - {type: Suspended, status: "False", reason: Resumed}
        - {type: Complete, status: "True", reason: AllJobsCompleted}
- of: trainer.kubeflow.org/v1alpha1 TrainJob
  ready: false
  from: kubeflow/trainer pkg/apis/trainer/v1alpha1/trainjob_types.go
  columns: *TrainJob
  has: {status: {jobsStatus: [{name: node, active: 1, ready: 1, succeeded: 0, failed: 0, suspended: 0}]}}
- of: trainer.kubeflow.org/v1alpha1 TrainJob
  ready: false
  from: kubeflow/trainer pkg/apis/trainer/v1alpha1/trainjob_types.go
  columns: *TrainJob
  has:
    status:
      jobsStatus: [{name: node, active: 0, ready: 0, succeeded: 0, failed: 0, suspended: 1}]
      conditions: [{type: Suspended, status: "True", reason: Suspended}]
- of: trainer.kubeflow.org/v1alpha1 TrainJob
  ready: false
  from: kubeflow/trainer pkg/apis/trainer/v1alpha1/trainjob_types.go
  columns: *TrainJob
  has:
    status:
      jobsStatus: [{name: node, active: 0, ready: 0, succeeded: 0, failed: 1, suspended: 0}]
      conditions: [{type: Failed, status: "True", reason: FailedJobs}]
