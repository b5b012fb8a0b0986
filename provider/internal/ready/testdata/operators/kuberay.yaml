- of: ray.io/v1 RayCluster
  is: ready
  has: {status: {state: ready, desiredWorkerReplicas: 2, readyWorkerReplicas: 2, stateTransitionTimes: {ready: "2026-03-02T10:00:00Z"}}}
- of: ray.io/v1 RayCluster
  is: pending
  has: {status: {state: ready, desiredWorkerReplicas: 2}}
- of: ray.io/v1 RayCluster
  is: pending
  has: {status: {state: ready, conditions: [{type: HeadPodReady, status: "False"}]}}
- of: ray.io/v1 RayJob
  is: ready
  has: {status: {jobStatus: SUCCEEDED, jobDeploymentStatus: Complete}}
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
- of: ray.io/v1 RayService
  is: pending
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: UpgradeInProgress, status: "True"}]}}
- of: ray.io/v1 RayService
  is: failed
  has: {status: {conditions: [{type: Ready, status: "False", reason: InitializingTimeout}]}}
- of: ray.io/v1 RayCronJob
  is: ready
  has: {}
- of: ray.io/v1 RayCluster
  is: ready
  has: {status: {state: ready, desiredWorkerReplicas: 2, availableWorkerReplicas: 2}}
- of: ray.io/v1 RayCluster
  is: pending
  has: {status: {state: ready, desiredWorkerReplicas: 2, availableWorkerReplicas: 2, stateTransitionTimes: {ready: "2026-03-02T10:00:00Z"}}}
- of: ray.io/v1alpha1 RayJob
  is: ready
  has: {status: {jobStatus: SUCCEEDED, jobDeploymentStatus: Running}}
