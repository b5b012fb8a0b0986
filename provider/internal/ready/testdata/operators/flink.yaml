- of: flink.apache.org/v1beta1 FlinkDeployment
  is: ready
  has: {spec: {job: {state: suspended}}, status: {lifecycleState: SUSPENDED}}
  evidence: [spec.job.state, status.lifecycleState]
- of: flink.apache.org/v1beta1 FlinkDeployment
  is: pending
  has: {spec: {job: {state: suspended}}, status: {lifecycleState: STABLE, jobStatus: {state: RUNNING}}}
  evidence: [spec.job.state]
- of: flink.apache.org/v1beta1 FlinkDeployment
  is: ready
  has: {status: {lifecycleState: STABLE, jobManagerDeploymentStatus: READY}}
  evidence: [status.lifecycleState]
- of: flink.apache.org/v1beta1 FlinkDeployment
  is: pending
  has: {status: {lifecycleState: STABLE, jobManagerDeploymentStatus: MISSING}}
  evidence: [status.jobManagerDeploymentStatus]
- of: flink.apache.org/v1beta1 FlinkDeployment
  is: pending
  has: {status: {lifecycleState: STABLE, jobManagerDeploymentStatus: READY, error: the new spec is invalid}}
  evidence: [status.error]
- of: flink.apache.org/v1beta1 FlinkSessionJob
  is: ready
  has: {spec: {job: {}}, status: {lifecycleState: STABLE, jobStatus: {state: RUNNING}, error: ""}}
  evidence: [status.jobStatus.state, status.lifecycleState]
- of: flink.apache.org/v1beta1 FlinkSessionJob
  is: pending
  has: {spec: {job: {}}, status: {lifecycleState: STABLE, jobStatus: {state: RESTARTING}}}
  evidence: [spec.job]
- of: flink.apache.org/v1beta1 FlinkSessionJob
  is: pending
  has: {spec: {job: {}}, status: {lifecycleState: FAILED, error: connection refused}}
- of: flink.apache.org/v1beta1 FlinkDeployment
  is: failed
  has: {spec: {job: {}}, status: {lifecycleState: ROLLED_BACK, jobStatus: {state: RUNNING}}}
- of: flink.apache.org/v1beta1 FlinkBlueGreenDeployment
  is: ready
  has: {status: {blueGreenState: ACTIVE_GREEN, jobStatus: {state: RUNNING}}}
  evidence: [status.blueGreenState, status.jobStatus.state]
- of: flink.apache.org/v1beta1 FlinkBlueGreenDeployment
  is: pending
  has: {status: {blueGreenState: ACTIVE_BLUE, jobStatus: {state: FAILING}}}
- of: flink.apache.org/v1beta1 FlinkStateSnapshot
  is: ready
  has: {status: {state: COMPLETED}}
  evidence: [status.state]
- of: flink.apache.org/v1beta1 FlinkStateSnapshot
  is: pending
  has: {status: {state: TRIGGER_PENDING}}
- of: flink.apache.org/v1beta1 FlinkStateSnapshot
  is: failed
  has: {status: {state: ABANDONED}}
- of: flink.apache.org/v1beta1 FlinkDeployment
  is: ready
  has: {spec: {job: {state: running}}, status: {jobManagerDeploymentStatus: READY, jobStatus: {state: RUNNING}, reconciliationStatus: {state: DEPLOYED}, error: ""}}
  evidence: [status.jobStatus.state, status.reconciliationStatus.state]
- of: flink.apache.org/v1beta1 FlinkDeployment
  is: pending
  has: {spec: {job: {state: running}}, status: {jobManagerDeploymentStatus: READY, jobStatus: {state: RUNNING}, reconciliationStatus: {state: UPGRADING}}}
- of: flink.apache.org/v1beta1 FlinkDeployment
  is: pending
  has: {status: {jobManagerDeploymentStatus: DEPLOYING, reconciliationStatus: {state: DEPLOYED}}}
