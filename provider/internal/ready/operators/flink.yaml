# From flink-kubernetes-operator-api of github.com/apache/flink-kubernetes-operator.
- kinds: [FlinkDeployment.flink.apache.org, FlinkSessionJob.flink.apache.org]
  when: spec.job.state == 'suspended'
  ready: ["status.lifecycleState == 'SUSPENDED'"]

# STABLE says only that the spec has run once. A session cluster has no job, and a session job no job manager.
- kinds: [FlinkDeployment.flink.apache.org, FlinkSessionJob.flink.apache.org]
  ready:
    # Releases before 1.4 have no lifecycle state.
    - >-
      has(status.lifecycleState)
      ? status.lifecycleState == 'STABLE'
      : status.reconciliationStatus.state == 'DEPLOYED' &&
        (status.jobManagerDeploymentStatus == 'READY' || status.jobStatus.state in ['RUNNING', 'FINISHED'])
    - "!self.?spec.job.hasValue() || status.jobStatus.state in ['RUNNING', 'FINISHED']"
    - status.?jobManagerDeploymentStatus.orValue('READY') == 'READY' || status.jobStatus.state == 'FINISHED'
    - status.?error.orValue('') == ''
  # The lifecycle state FAILED also covers errors before the first deployment, which are retried.
  # The operator can be told to restart a failed job.
  failed: ["status.jobStatus.state == 'FAILED'", "status.lifecycleState == 'ROLLED_BACK'"]
  failAfter: 25s

- kinds: [FlinkBlueGreenDeployment.flink.apache.org]
  ready: ["status.blueGreenState in ['ACTIVE_BLUE', 'ACTIVE_GREEN']", "status.jobStatus.state == 'RUNNING'"]

- kinds: [FlinkStateSnapshot.flink.apache.org]
  ready: ["status.state == 'COMPLETED'"]
  failed: ["status.state in ['FAILED', 'ABANDONED']"]
  failAfter: 25s
