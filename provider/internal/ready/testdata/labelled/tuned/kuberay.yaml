# KubeRay: model-labelled objects, written from the source that each names.

# Head and workers are up.
- of: ray.io/v1 RayCluster
  ready: true
  from: ray-project/kuberay ray-operator/controllers/ray/raycluster_controller.go
  columns: &RayCluster
    desired workers: .status.desiredWorkerReplicas
    available workers: .status.availableWorkerReplicas
    cpus: .status.desiredCPU
    memory: .status.desiredMemory
    gpus: .status.desiredGPU
    tpus: .status.desiredTPU
    status: .status.state
    age: .metadata.creationTimestamp
    head pod IP: .status.head.podIP
    head service IP: .status.head.serviceIP
  has:
    status:
      state: ready
      observedGeneration: 2
      desiredCPU: "3"
      desiredMemory: 6Gi
      desiredGPU: "0"
      desiredTPU: "0"
      maxWorkerReplicas: 5
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
      availableWorkerReplicas: 2
      endpoints: {dashboard: "8265", gcs-server: "6379"}
      head: {podName: x-head, podIP: 10.1.0.9, serviceName: x-head-svc, serviceIP: 10.1.0.9}
      lastUpdateTime: "2026-03-02T10:00:00Z"
      conditions:
        - {type: HeadPodReady, status: "True", reason: HeadPodRunningAndReady, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: RayClusterProvisioned, status: "True", reason: AllPodRunningAndReadyFirstTime, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: RayClusterSuspended, status: "False", reason: RayClusterSuspended, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: RayClusterSuspending, status: "False", reason: RayClusterSuspending, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Autoscaled to no workers.
- of: ray.io/v1 RayCluster
  ready: true
  from: ray-project/kuberay ray-operator/controllers/ray/raycluster_controller.go
  columns: *RayCluster
  has:
    spec: {enableInTreeAutoscaling: true}
    status:
      state: ready
      observedGeneration: 2
      desiredCPU: "1"
      desiredMemory: 2Gi
      desiredGPU: "0"
      desiredTPU: "0"
      maxWorkerReplicas: 5
      endpoints: {dashboard: "8265", gcs-server: "6379"}
      head: {podName: x-head, podIP: 10.1.0.9, serviceName: x-head-svc, serviceIP: 10.1.0.9}
      lastUpdateTime: "2026-03-02T10:00:00Z"
      conditions:
        - {type: HeadPodReady, status: "True", reason: HeadPodRunningAndReady, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: RayClusterProvisioned, status: "True", reason: AllPodRunningAndReadyFirstTime, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: RayClusterSuspended, status: "False", reason: RayClusterSuspended, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: RayClusterSuspending, status: "False", reason: RayClusterSuspending, lastTransitionTime: "2026-03-02T10:00:00Z"}

# The head is up, the workers are not.
- of: ray.io/v1 RayCluster
  ready: false
  from: ray-project/kuberay ray-operator/controllers/ray/raycluster_controller.go
  columns: *RayCluster
  has:
    status:
      observedGeneration: 2
      desiredCPU: "3"
      desiredMemory: 6Gi
      desiredGPU: "0"
      desiredTPU: "0"
      maxWorkerReplicas: 5
      desiredWorkerReplicas: 2
      endpoints: {dashboard: "8265", gcs-server: "6379"}
      head: {podName: x-head, podIP: 10.1.0.9, serviceName: x-head-svc, serviceIP: 10.1.0.9}
      lastUpdateTime: "2026-03-02T10:00:00Z"
      conditions:
        - {type: HeadPodReady, status: "True", reason: HeadPodRunningAndReady, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: RayClusterProvisioned, status: "False", reason: RayClusterPodsProvisioning, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: RayClusterSuspended, status: "False", reason: RayClusterSuspended, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: RayClusterSuspending, status: "False", reason: RayClusterSuspending, lastTransitionTime: "2026-03-02T10:00:00Z"}

# The head crashes; state stays ready once set.
- of: ray.io/v1 RayCluster
  ready: false
  from: ray-project/kuberay ray-operator/controllers/ray/raycluster_controller.go
  columns: *RayCluster
  has:
    status:
      state: ready
      observedGeneration: 2
      desiredCPU: "3"
      desiredMemory: 6Gi
      desiredGPU: "0"
      desiredTPU: "0"
      maxWorkerReplicas: 5
      desiredWorkerReplicas: 2
      endpoints: {dashboard: "8265", gcs-server: "6379"}
      head: {podName: x-head, podIP: 10.1.0.9, serviceName: x-head-svc, serviceIP: 10.1.0.9}
      lastUpdateTime: "2026-03-02T10:00:00Z"
      conditions:
        - {type: HeadPodReady, status: "False", reason: CrashLoopBackOff, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: RayClusterProvisioned, status: "True", reason: AllPodRunningAndReadyFirstTime, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: RayClusterSuspended, status: "False", reason: RayClusterSuspended, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: RayClusterSuspending, status: "False", reason: RayClusterSuspending, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Scaling up.
- of: ray.io/v1 RayCluster
  ready: false
  from: ray-project/kuberay ray-operator/controllers/ray/raycluster_controller.go
  columns: *RayCluster
  has:
    status:
      state: ready
      observedGeneration: 2
      desiredCPU: "5"
      desiredMemory: 10Gi
      desiredGPU: "0"
      desiredTPU: "0"
      maxWorkerReplicas: 5
      desiredWorkerReplicas: 4
      readyWorkerReplicas: 2
      availableWorkerReplicas: 2
      endpoints: {dashboard: "8265", gcs-server: "6379"}
      head: {podName: x-head, podIP: 10.1.0.9, serviceName: x-head-svc, serviceIP: 10.1.0.9}
      lastUpdateTime: "2026-03-02T10:00:00Z"
      conditions:
        - {type: HeadPodReady, status: "True", reason: HeadPodRunningAndReady, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: RayClusterProvisioned, status: "True", reason: AllPodRunningAndReadyFirstTime, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: RayClusterSuspended, status: "False", reason: RayClusterSuspended, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: RayClusterSuspending, status: "False", reason: RayClusterSuspending, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Done.
- of: ray.io/v1 RayJob
  ready: true
  from: ray-project/kuberay ray-operator/controllers/ray/rayjob_controller.go
  columns: &RayJob
    job status: .status.jobStatus
    deployment status: .status.jobDeploymentStatus
    ray cluster name: .status.rayClusterName
    start time: .status.startTime
    end time: .status.endTime
    age: .metadata.creationTimestamp
  has:
    status:
      jobId: x-7kq2m
      rayClusterName: x-h4d9s
      startTime: "2026-03-02T10:00:00Z"
      dashboardURL: "x-h4d9s-head-svc.ns.svc.cluster.local:8265"
      rayClusterStatus: {state: ready, desiredWorkerReplicas: 1, readyWorkerReplicas: 1, availableWorkerReplicas: 1}
      jobDeploymentStatus: Complete
      jobStatus: SUCCEEDED
      succeeded: 1
      failed: 0
      endTime: "2026-03-02T10:00:00Z"
      message: finished

# Waits for its cluster.
- of: ray.io/v1 RayJob
  ready: false
  from: ray-project/kuberay ray-operator/controllers/ray/rayjob_controller.go
  columns: *RayJob
  has:
    status:
      jobId: x-7kq2m
      rayClusterName: x-h4d9s
      startTime: "2026-03-02T10:00:00Z"
      jobDeploymentStatus: Initializing
      succeeded: 0
      failed: 0
      rayClusterStatus: {head: {}}

# Running.
- of: ray.io/v1 RayJob
  ready: false
  from: ray-project/kuberay ray-operator/controllers/ray/rayjob_controller.go
  columns: *RayJob
  has:
    status:
      jobId: x-7kq2m
      rayClusterName: x-h4d9s
      startTime: "2026-03-02T10:00:00Z"
      dashboardURL: "x-h4d9s-head-svc.ns.svc.cluster.local:8265"
      rayClusterStatus: {state: ready, desiredWorkerReplicas: 1, readyWorkerReplicas: 1, availableWorkerReplicas: 1}
      jobDeploymentStatus: Running
      jobStatus: RUNNING
      succeeded: 0
      failed: 0

# Failed.
- of: ray.io/v1 RayJob
  ready: false
  from: ray-project/kuberay ray-operator/controllers/ray/rayjob_controller.go
  columns: *RayJob
  has:
    status:
      jobId: x-7kq2m
      rayClusterName: x-h4d9s
      startTime: "2026-03-02T10:00:00Z"
      dashboardURL: "x-h4d9s-head-svc.ns.svc.cluster.local:8265"
      rayClusterStatus: {state: ready, desiredWorkerReplicas: 1, readyWorkerReplicas: 1, availableWorkerReplicas: 1}
      jobDeploymentStatus: Failed
      jobStatus: FAILED
      reason: AppFailed
      succeeded: 0
      failed: 1
      endTime: "2026-03-02T10:00:00Z"
      message: exit code 1

# Serving.
- of: ray.io/v1 RayService
  ready: true
  from: ray-project/kuberay ray-operator/controllers/ray/rayservice_controller.go
  columns: &RayService
    service status: .status.serviceStatus
    num serve endpoints: .status.numServeEndpoints
  has:
    status:
      observedGeneration: 2
      serviceStatus: Running
      numServeEndpoints: 2
      activeServiceStatus:
        rayClusterName: x-a
        applicationStatuses: {shop: {status: RUNNING, serveDeploymentStatuses: {api: {status: HEALTHY}}}}
      pendingServiceStatus: {}
      conditions:
        - {type: Ready, status: "True", reason: NonZeroServeEndpoints, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: UpgradeInProgress, status: "False", reason: NoPendingCluster, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Just created.
- of: ray.io/v1 RayService
  ready: false
  from: ray-project/kuberay ray-operator/controllers/ray/rayservice_controller.go
  columns: *RayService
  has:
    status:
      observedGeneration: 2
      activeServiceStatus: {}
      pendingServiceStatus:
        rayClusterName: x-a
        applicationStatuses: {shop: {status: DEPLOYING, serveDeploymentStatuses: {api: {status: UPDATING}}}}
      conditions:
        - {type: Ready, status: "False", reason: Initializing, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: UpgradeInProgress, status: "False", reason: Initializing, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# The old cluster serves while the new one starts.
- of: ray.io/v1 RayService
  ready: false
  from: ray-project/kuberay ray-operator/controllers/ray/rayservice_controller.go
  columns: *RayService
  has:
    status:
      observedGeneration: 2
      serviceStatus: Running
      numServeEndpoints: 2
      activeServiceStatus:
        rayClusterName: x-a
        applicationStatuses: {shop: {status: RUNNING, serveDeploymentStatuses: {api: {status: HEALTHY}}}}
      pendingServiceStatus:
        rayClusterName: x-b
        applicationStatuses: {shop: {status: DEPLOYING, serveDeploymentStatuses: {api: {status: UPDATING}}}}
      conditions:
        - {type: Ready, status: "True", reason: NonZeroServeEndpoints, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: UpgradeInProgress, status: "True", reason: BothActivePendingClustersExist, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
