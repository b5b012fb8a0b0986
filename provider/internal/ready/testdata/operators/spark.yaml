- of: sparkoperator.k8s.io/v1beta2 SparkApplication
  is: ready
  has: {status: {applicationState: {state: COMPLETED}}}
  evidence: [status.applicationState.state]
- of: sparkoperator.k8s.io/v1beta2 SparkApplication
  is: pending
  has: {status: {applicationState: {state: SUBMISSION_FAILED}}}
- of: sparkoperator.k8s.io/v1beta2 SparkApplication
  is: failed
  has: {status: {applicationState: {state: FAILED, errorMessage: the driver exited with 1}}}
  says: the driver exited with 1
- of: sparkoperator.k8s.io/v1beta2 ScheduledSparkApplication
  is: ready
  has: {status: {scheduleState: Scheduled}}
  evidence: [status.scheduleState]
- of: sparkoperator.k8s.io/v1beta2 ScheduledSparkApplication
  is: pending
  has: {}
- of: sparkoperator.k8s.io/v1beta2 ScheduledSparkApplication
  is: failed
  has: {status: {scheduleState: FailedValidation}}
- of: sparkoperator.k8s.io/v1alpha1 SparkConnect
  is: ready
  has: {status: {state: Ready}}
  evidence: [status.state]
- of: sparkoperator.k8s.io/v1alpha1 SparkConnect
  is: pending
  has: {status: {state: NotReady}}
