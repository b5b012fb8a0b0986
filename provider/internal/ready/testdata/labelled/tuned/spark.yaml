# Model-labelled, and written from the source that each entry names.
- of: sparkoperator.k8s.io/v1beta2 SparkApplication
  ready: true
  from: kubeflow/spark-operator api/v1beta2/sparkapplication_types.go
  columns: &SparkApplication
    Status: ".status.applicationState.state"
    Attempts: ".status.executionAttempts"
    Start: ".status.lastSubmissionAttemptTime"
    Finish: ".status.terminationTime"
  has:
    status:
      applicationState: {state: COMPLETED}
      driverInfo: {podName: x-driver}
      submissionAttempts: 1
      executionAttempts: 1
      lastSubmissionAttemptTime: "2026-03-01T10:00:00Z"
      terminationTime: "2026-03-01T10:04:00Z"
      executorState: {x-exec-1: COMPLETED}
- of: sparkoperator.k8s.io/v1beta2 SparkApplication
  ready: true
  from: kubeflow/spark-operator api/v1beta2/sparkapplication_types.go
  columns: *SparkApplication
  has:
    status:
      applicationState: {state: COMPLETED}
      driverInfo: {podName: x-driver}
      submissionAttempts: 1
      executionAttempts: 1
      lastSubmissionAttemptTime: "2026-03-01T10:00:00Z"
      terminationTime: "2026-03-01T10:04:00Z"
      executorState: {x-exec-1: FAILED, x-exec-2: COMPLETED}
- of: sparkoperator.k8s.io/v1beta2 SparkApplication
  ready: true
  from: kubeflow/spark-operator api/v1beta2/sparkapplication_types.go
  columns: *SparkApplication
  has:
    spec: {restartPolicy: {type: Always}}
    status:
      applicationState: {state: RUNNING}
      driverInfo: {podName: x-driver}
      submissionAttempts: 1
      executionAttempts: 1
      lastSubmissionAttemptTime: "2026-03-01T10:00:00Z"
      terminationTime: null
      executorState: {x-exec-1: RUNNING}
- of: sparkoperator.k8s.io/v1beta2 SparkApplication
  ready: false
  from: kubeflow/spark-operator api/v1beta2/sparkapplication_types.go
  columns: *SparkApplication
  has:
    status:
      applicationState: {state: SUBMITTED}
      driverInfo: {podName: x-driver}
      submissionAttempts: 1
      executionAttempts: 1
      lastSubmissionAttemptTime: "2026-03-01T10:00:00Z"
      terminationTime: null
- of: sparkoperator.k8s.io/v1beta2 SparkApplication
  ready: false
  from: kubeflow/spark-operator api/v1beta2/sparkapplication_types.go
  columns: *SparkApplication
  has:
    spec: {restartPolicy: {type: Never}}
    status:
      applicationState: {state: RUNNING}
      driverInfo: {podName: x-driver}
      submissionAttempts: 1
      executionAttempts: 1
      lastSubmissionAttemptTime: "2026-03-01T10:00:00Z"
      terminationTime: null
      executorState: {x-exec-1: RUNNING}
- of: sparkoperator.k8s.io/v1beta2 SparkApplication
  ready: false
  from: kubeflow/spark-operator api/v1beta2/sparkapplication_types.go
  columns: *SparkApplication
  has:
    status:
      applicationState: {state: PENDING_RERUN}
      driverInfo: {podName: x-driver}
      submissionAttempts: 1
      executionAttempts: 1
      lastSubmissionAttemptTime: "2026-03-01T10:00:00Z"
      terminationTime: null
- of: sparkoperator.k8s.io/v1beta2 SparkApplication
  ready: false
  from: kubeflow/spark-operator api/v1beta2/sparkapplication_types.go
  columns: *SparkApplication
  has:
    status:
      applicationState: {state: FAILED, errorMessage: the driver exited with 1}
      driverInfo: {podName: x-driver}
      submissionAttempts: 1
      executionAttempts: 1
      lastSubmissionAttemptTime: "2026-03-01T10:00:00Z"
      terminationTime: "2026-03-01T10:04:00Z"
      executorState: {x-exec-1: FAILED}
- of: sparkoperator.k8s.io/v1beta2 ScheduledSparkApplication
  ready: true
  from: kubeflow/spark-operator api/v1beta2/scheduledsparkapplication_types.go
  columns: &ScheduledSparkApplication {Last Run: ".status.lastRun", Last Run Name: ".status.lastRunName"}
  has: {status: {scheduleState: Scheduled, nextRun: "2026-03-01T10:04:00Z", lastRun: null}}
- of: sparkoperator.k8s.io/v1beta2 ScheduledSparkApplication
  ready: false
  from: kubeflow/spark-operator api/v1beta2/scheduledsparkapplication_types.go
  columns: *ScheduledSparkApplication
  has: {status: {scheduleState: FailedValidation, reason: the schedule does not parse}}
- of: sparkoperator.k8s.io/v1alpha1 SparkConnect
  ready: true
  from: kubeflow/spark-operator api/v1alpha1/sparkconnect_types.go
  columns: &SparkConnect {Status: ".status.state", PodName: ".status.server.podName"}
  has:
    status:
      server: {podName: x-server, serviceName: x-server}
      state: Ready
      executors: {running: 2}
      conditions: [{type: ServerPodReady, status: "True", reason: ServerPodReady}]
- of: sparkoperator.k8s.io/v1alpha1 SparkConnect
  ready: false
  from: kubeflow/spark-operator api/v1alpha1/sparkconnect_types.go
  columns: *SparkConnect
  has:
    status:
      server: {podName: x-server, serviceName: x-server}
      state: NotReady
      conditions: [{type: ServerPodReady, status: "False", reason: ServerPodNotReady}]
