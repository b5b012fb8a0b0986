# The Flink Kubernetes operator: model-labelled objects, written from the source that each names.

# A streaming job.
- of: flink.apache.org/v1beta1 FlinkDeployment
  ready: true
  from: apache/flink-kubernetes-operator flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/CommonStatus.java
  columns: &FlinkDeployment
    Job Status: .status.jobStatus.state
    Lifecycle State: .status.lifecycleState
  has:
    spec: {job: {state: running, upgradeMode: savepoint}}
    status:
      observedGeneration: 2
      lifecycleState: STABLE
      reconciliationStatus: {state: DEPLOYED, reconciliationTimestamp: 1772445600000}
      jobStatus:
        state: RUNNING
        jobId: 5f1c0d2e
        jobName: orders
        savepointInfo: {lastPeriodicSavepointTimestamp: 0, savepointHistory: []}
        checkpointInfo: {lastPeriodicCheckpointTimestamp: 0}
      jobManagerDeploymentStatus: READY
      clusterInfo: {flink-version: 1.20.1}
      taskManager: {labelSelector: "component=taskmanager,app=x", replicas: 2}
      conditions: [{type: Running, status: "True", reason: Running, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# A session cluster, under an operator without conditions.
- of: flink.apache.org/v1beta1 FlinkDeployment
  ready: true
  from: apache/flink-kubernetes-operator flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/CommonStatus.java
  columns: *FlinkDeployment
  has:
    spec: {flinkVersion: v1_20}
    status:
      observedGeneration: 2
      lifecycleState: STABLE
      reconciliationStatus: {state: DEPLOYED, reconciliationTimestamp: 1772445600000}
      jobStatus:
        savepointInfo: {lastPeriodicSavepointTimestamp: 0, savepointHistory: []}
        checkpointInfo: {lastPeriodicCheckpointTimestamp: 0}
      jobManagerDeploymentStatus: READY
      clusterInfo: {flink-version: 1.20.1}

# A batch job that has finished.
- of: flink.apache.org/v1beta1 FlinkDeployment
  ready: true
  from: apache/flink-kubernetes-operator flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/CommonStatus.java
  columns: *FlinkDeployment
  has:
    spec: {job: {state: running, upgradeMode: savepoint}}
    status:
      observedGeneration: 2
      lifecycleState: STABLE
      reconciliationStatus: {state: DEPLOYED, reconciliationTimestamp: 1772445600000}
      jobStatus:
        state: FINISHED
        jobId: 5f1c0d2e
        jobName: orders
        savepointInfo: {lastPeriodicSavepointTimestamp: 0, savepointHistory: []}
        checkpointInfo: {lastPeriodicCheckpointTimestamp: 0}
      jobManagerDeploymentStatus: READY
      clusterInfo: {flink-version: 1.20.1}
      taskManager: {labelSelector: "component=taskmanager,app=x", replicas: 2}
      conditions: [{type: Running, status: "False", reason: Finished, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# Suspended, as the spec asks.
- of: flink.apache.org/v1beta1 FlinkDeployment
  ready: true
  from: apache/flink-kubernetes-operator flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/CommonStatus.java
  columns: *FlinkDeployment
  has:
    spec: {job: {state: suspended, upgradeMode: savepoint}}
    status:
      observedGeneration: 2
      lifecycleState: SUSPENDED
      reconciliationStatus: {state: DEPLOYED, reconciliationTimestamp: 1772445600000}
      jobStatus:
        state: FINISHED
        jobId: 5f1c0d2e
        jobName: orders
        savepointInfo: {lastPeriodicSavepointTimestamp: 0, savepointHistory: []}
        checkpointInfo: {lastPeriodicCheckpointTimestamp: 0}
      jobManagerDeploymentStatus: MISSING
      clusterInfo: {}
      conditions: [{type: Running, status: "False", reason: Finished, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# Just deployed.
- of: flink.apache.org/v1beta1 FlinkDeployment
  ready: false
  from: apache/flink-kubernetes-operator flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/CommonStatus.java
  columns: *FlinkDeployment
  has:
    spec: {job: {state: running, upgradeMode: savepoint}}
    status:
      observedGeneration: 2
      lifecycleState: DEPLOYED
      reconciliationStatus: {state: DEPLOYED, reconciliationTimestamp: 1772445600000}
      jobStatus:
        state: RECONCILING
        jobId: 5f1c0d2e
        jobName: orders
        savepointInfo: {lastPeriodicSavepointTimestamp: 0, savepointHistory: []}
        checkpointInfo: {lastPeriodicCheckpointTimestamp: 0}
      jobManagerDeploymentStatus: DEPLOYING
      clusterInfo: {}
      taskManager: {labelSelector: "component=taskmanager,app=x", replicas: 2}
      conditions: [{type: Running, status: "False", reason: Reconciling, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# Ran once and now restarts in a loop.
- of: flink.apache.org/v1beta1 FlinkDeployment
  ready: false
  from: apache/flink-kubernetes-operator flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/CommonStatus.java
  columns: *FlinkDeployment
  has:
    spec: {job: {state: running, upgradeMode: savepoint}}
    status:
      observedGeneration: 2
      lifecycleState: STABLE
      reconciliationStatus: {state: DEPLOYED, reconciliationTimestamp: 1772445600000}
      jobStatus:
        state: RESTARTING
        jobId: 5f1c0d2e
        jobName: orders
        savepointInfo: {lastPeriodicSavepointTimestamp: 0, savepointHistory: []}
        checkpointInfo: {lastPeriodicCheckpointTimestamp: 0}
      jobManagerDeploymentStatus: READY
      clusterInfo: {flink-version: 1.20.1}
      taskManager: {labelSelector: "component=taskmanager,app=x", replicas: 2}
      conditions: [{type: Running, status: "False", reason: Restarting, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# The change was rolled back.
- of: flink.apache.org/v1beta1 FlinkDeployment
  ready: false
  from: apache/flink-kubernetes-operator flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/CommonStatus.java
  columns: *FlinkDeployment
  has:
    spec: {job: {state: running, upgradeMode: savepoint}}
    status:
      observedGeneration: 2
      lifecycleState: ROLLED_BACK
      reconciliationStatus: {state: ROLLED_BACK, reconciliationTimestamp: 1772445600000}
      jobStatus:
        state: RUNNING
        jobId: 5f1c0d2e
        jobName: orders
        savepointInfo: {lastPeriodicSavepointTimestamp: 0, savepointHistory: []}
        checkpointInfo: {lastPeriodicCheckpointTimestamp: 0}
      jobManagerDeploymentStatus: READY
      clusterInfo: {flink-version: 1.20.1}
      taskManager: {labelSelector: "component=taskmanager,app=x", replicas: 2}
      conditions: [{type: Running, status: "True", reason: Running, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# Failed.
- of: flink.apache.org/v1beta1 FlinkDeployment
  ready: false
  from: apache/flink-kubernetes-operator flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/CommonStatus.java
  columns: *FlinkDeployment
  has:
    spec: {job: {state: running, upgradeMode: savepoint}}
    status:
      observedGeneration: 2
      lifecycleState: FAILED
      reconciliationStatus: {state: DEPLOYED, reconciliationTimestamp: 1772445600000}
      jobStatus:
        state: FAILED
        jobId: 5f1c0d2e
        jobName: orders
        savepointInfo: {lastPeriodicSavepointTimestamp: 0, savepointHistory: []}
        checkpointInfo: {lastPeriodicCheckpointTimestamp: 0}
      jobManagerDeploymentStatus: READY
      clusterInfo: {flink-version: 1.20.1}
      taskManager: {labelSelector: "component=taskmanager,app=x", replicas: 2}
      error: the job threw an exception
      conditions: [{type: Running, status: "False", reason: Failed, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# Running.
- of: flink.apache.org/v1beta1 FlinkSessionJob
  ready: true
  from: apache/flink-kubernetes-operator flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/CommonStatus.java
  columns: *FlinkDeployment
  has:
    spec: {job: {state: running, upgradeMode: savepoint}}
    status:
      observedGeneration: 2
      lifecycleState: STABLE
      reconciliationStatus: {state: DEPLOYED, reconciliationTimestamp: 1772445600000}
      jobStatus:
        state: RUNNING
        jobId: 5f1c0d2e
        jobName: orders
        savepointInfo: {lastPeriodicSavepointTimestamp: 0, savepointHistory: []}
        checkpointInfo: {lastPeriodicCheckpointTimestamp: 0}

# Stopped for an upgrade.
- of: flink.apache.org/v1beta1 FlinkSessionJob
  ready: false
  from: apache/flink-kubernetes-operator flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/CommonStatus.java
  columns: *FlinkDeployment
  has:
    spec: {job: {state: running, upgradeMode: savepoint}}
    status:
      observedGeneration: 2
      lifecycleState: UPGRADING
      reconciliationStatus: {state: UPGRADING, reconciliationTimestamp: 1772445600000}
      jobStatus:
        state: FINISHED
        jobId: 5f1c0d2e
        jobName: orders
        savepointInfo: {lastPeriodicSavepointTimestamp: 0, savepointHistory: []}
        checkpointInfo: {lastPeriodicCheckpointTimestamp: 0}

# Taken.
- of: flink.apache.org/v1beta1 FlinkStateSnapshot
  ready: true
  from: apache/flink-kubernetes-operator flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/FlinkStateSnapshotStatus.java
  columns: &FlinkStateSnapshot
    Path: .status.path
    Result Timestamp: .status.resultTimestamp
    Snapshot State: .status.state
  has:
    status:
      state: COMPLETED
      path: "s3://state/savepoint-5f1c"
      resultTimestamp: "2026-03-02T10:00:00Z"
      failures: 0
      triggerId: 9d2f
      triggerTimestamp: "2026-03-02T10:00:00Z"

# Being taken.
- of: flink.apache.org/v1beta1 FlinkStateSnapshot
  ready: false
  from: apache/flink-kubernetes-operator flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/FlinkStateSnapshotStatus.java
  columns: *FlinkStateSnapshot
  has:
    status: {state: IN_PROGRESS, failures: 0, triggerId: 9d2f, triggerTimestamp: "2026-03-02T10:00:00Z"}
