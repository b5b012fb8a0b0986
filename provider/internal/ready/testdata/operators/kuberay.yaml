- of: ray.io/v1 RayCluster
  is: ready
  has: {status: {state: ready, desiredWorkerReplicas: 2, readyWorkerReplicas: 2, stateTransitionTimes: {ready: "2026-03-02T10:00:00Z"}}}
  evidence: [status.readyWorkerReplicas, status.state]
- of: ray.io/v1 RayCluster
  is: pending
  has: {status: {state: ready, desiredWorkerReplicas: 2}}
  evidence: [status.desiredWorkerReplicas]
- of: ray.io/v1 RayCluster
  is: pending
  has: {status: {state: ready, conditions: [{type: HeadPodReady, status: "False"}]}}
  evidence: [status.conditions.HeadPodReady]
- of: ray.io/v1 RayJob
  is: ready
  has: {status: {jobStatus: SUCCEEDED, jobDeploymentStatus: Complete}}
  evidence: [status.jobStatus]
- of: ray.io/v1 RayJob
  is: pending
  has: {status: {jobStatus: FAILED, jobDeploymentStatus: Retrying}}
- of: ray.io/v1 RayJob
  is: failed
  has: {status: {jobDeploymentStatus: ValidationFailed}}
- of: ray.io/v1 RayJob
  is: failed
  has: {status: {jobStatus: STOPPED, jobDeploymentStatus: Complete}}
- of: ray.io/v1 RayService
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: UpgradeInProgress, status: "False"}]}}
  evidence: [status.conditions.Ready]
- of: ray.io/v1 RayService
  is: pending
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: UpgradeInProgress, status: "True"}]}}
  evidence: [status.conditions.UpgradeInProgress]
- of: ray.io/v1 RayService
  is: failed
  has: {status: {conditions: [{type: Ready, status: "False", reason: InitializingTimeout}]}}
- of: ray.io/v1 RayCronJob
  is: ready
  has: {}
- of: ray.io/v1 RayCluster
  is: ready
  has: {status: {state: ready, desiredWorkerReplicas: 2, availableWorkerReplicas: 2}}
  evidence: [status.availableWorkerReplicas, status.state]
- of: ray.io/v1 RayCluster
  is: pending
  has: {status: {state: ready, desiredWorkerReplicas: 2, availableWorkerReplicas: 2, stateTransitionTimes: {ready: "2026-03-02T10:00:00Z"}}}
  evidence: [status.desiredWorkerReplicas, status.stateTransitionTimes]
- of: ray.io/v1alpha1 RayJob
  is: ready
  has: {status: {jobStatus: SUCCEEDED, jobDeploymentStatus: Running}}
  evidence: [status.jobStatus]
