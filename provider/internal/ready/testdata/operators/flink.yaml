- of: flink.apache.org/v1beta1 FlinkDeployment
  is: ready
  has: {spec: {job: {state: suspended}}, status: {lifecycleState: SUSPENDED}}
- of: flink.apache.org/v1beta1 FlinkDeployment
  is: pending
  has: {spec: {job: {state: suspended}}, status: {lifecycleState: STABLE, jobStatus: {state: RUNNING}}}
- of: flink.apache.org/v1beta1 FlinkDeployment
  is: ready
  has: {status: {lifecycleState: STABLE, jobManagerDeploymentStatus: READY}}
- of: flink.apache.org/v1beta1 FlinkDeployment
  is: pending
  has: {status: {lifecycleState: STABLE, jobManagerDeploymentStatus: MISSING}}
- of: flink.apache.org/v1beta1 FlinkDeployment
  is: pending
  has: {status: {lifecycleState: STABLE, jobManagerDeploymentStatus: READY, error: the new spec is invalid}}
- of: flink.apache.org/v1beta1 FlinkSessionJob
  is: ready
  has: {spec: {job: {}}, status: {lifecycleState: STABLE, jobStatus: {state: RUNNING}, error: ""}}
- of: flink.apache.org/v1beta1 FlinkSessionJob
  is: pending
  has: {spec: {job: {}}, status: {lifecycleState: STABLE, jobStatus: {state: RESTARTING}}}
- of: flink.apache.org/v1beta1 FlinkSessionJob
  is: pending
  has: {spec: {job: {}}, status: {lifecycleState: FAILED, error: connection refused}}
- of: flink.apache.org/v1beta1 FlinkDeployment
  is: failed
  has: {spec: {job: {}}, status: {lifecycleState: ROLLED_BACK, jobStatus: {state: RUNNING}}}
- of: flink.apache.org/v1beta1 FlinkBlueGreenDeployment
  is: ready
  has: {status: {blueGreenState: ACTIVE_GREEN, jobStatus: {state: RUNNING}}}
- of: flink.apache.org/v1beta1 FlinkBlueGreenDeployment
  is: pending
  has: {status: {blueGreenState: ACTIVE_BLUE, jobStatus: {state: FAILING}}}
- of: flink.apache.org/v1beta1 FlinkStateSnapshot
  is: ready
  has: {status: {state: COMPLETED}}
- of: flink.apache.org/v1beta1 FlinkStateSnapshot
  is: pending
  has: {status: {state: TRIGGER_PENDING}}
- of: flink.apache.org/v1beta1 FlinkStateSnapshot
  is: failed
  has: {status: {state: ABANDONED}}
- of: flink.apache.org/v1beta1 FlinkDeployment
  is: ready
  has: {spec: {job: {state: running}}, status: {jobManagerDeploymentStatus: READY, jobStatus: {state: RUNNING}, reconciliationStatus: {state: DEPLOYED}, error: ""}}
- of: flink.apache.org/v1beta1 FlinkDeployment
  is: pending
  has: {spec: {job: {state: running}}, status: {jobManagerDeploymentStatus: READY, jobStatus: {state: RUNNING}, reconciliationStatus: {state: UPGRADING}}}
- of: flink.apache.org/v1beta1 FlinkDeployment
  is: pending
  has: {status: {jobManagerDeploymentStatus: DEPLOYING, reconciliationStatus: {state: DEPLOYED}}}
