# From api of github.com/kubeflow/spark-operator. FAILED comes only after the last retry.
# An application that is always restarted never completes.
- kinds: [SparkApplication.sparkoperator.k8s.io]
  ready:
    - >-
      status.applicationState.state == 'COMPLETED' ||
      status.applicationState.state == 'RUNNING' && self.?spec.restartPolicy.type.orValue('') == 'Always'
  failed: ["status.applicationState.state == 'FAILED'"]

- kinds: [ScheduledSparkApplication.sparkoperator.k8s.io]
  ready: ["status.scheduleState == 'Scheduled'"]
  failed: ["status.scheduleState == 'FailedValidation'"]

- kinds: [SparkConnect.sparkoperator.k8s.io]
  ready: ["status.state == 'Ready'"]
