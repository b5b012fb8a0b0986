# From ray-operator/apis/ray of github.com/ray-project/kuberay.
# It does not write a RayCluster's status for a new generation alone, so a change that moves no Pod needs ignoreGeneration.
- kinds: [RayCluster.ray.io]
  ready:
    # The state stays ready once it has been.
    - status.state == 'ready'
    - "!status.?conditions.orValue([]).exists(c, c.type == 'HeadPodReady' && c.status != 'True')"
    # The ready count is left out at zero. It came in 1.2, as did stateTransitionTimes.
    - >-
      status.?readyWorkerReplicas.orValue(
        has(status.stateTransitionTimes) ? 0 : status.?availableWorkerReplicas.orValue(0)
      ) >= status.?desiredWorkerReplicas.orValue(0)

# One that will be tried again is Retrying. One that was stopped is Complete.
# Up to 1.0, one that has ended stays Running for as long as its cluster exists.
- kinds: [RayJob.ray.io]
  ready: ["status.jobStatus == 'SUCCEEDED'", "status.?jobDeploymentStatus.orValue('Complete') in ['Complete', 'Running']"]
  failed:
    - status.jobDeploymentStatus in ['Failed', 'ValidationFailed']
    - status.jobDeploymentStatus == 'Complete' && status.jobStatus in ['FAILED', 'STOPPED']

# Older releases report no conditions, and get the general check.
- kinds: [RayService.ray.io]
  when: has(status.conditions)
  ready: [condition=Ready, "!condition('UpgradeInProgress') && !condition('RollbackInProgress')"]
  failed: ["status.conditions.exists(c, c.type == 'Ready' && c.reason in ['InitializingTimeout', 'ValidationFailed'])"]

- kinds: [RayCronJob.ray.io]
  passive: true
