- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: DatabaseReady, status: "True"}, {type: CacheReady, status: "True"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: DatabaseReady, status: "True"}, {type: CacheReady, status: "False"}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: Available, status: "True"}, {type: MetricsReady, status: "False", reason: Disabled}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: Available, status: "True"}, {type: LastBackupSucceeded, status: "False"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Initialized, status: "True"}, {type: Scheduled, status: "True"}]}}
  says: 'set readyWhen'
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: NotReady, status: "True"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Failed, status: "False"}, {type: Degraded, status: "False"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Complete, status: "True", reason: JobFailed}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Running, status: "True", reason: Running}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: BackupFailed, status: "True"}, {type: CacheReady, status: "False"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: Degraded, status: "True"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "False"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: ControlPlaneUpdating, status: "True"}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}, {type: Degraded, status: "True", observedGeneration: 1}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: Ready, status: "False"}, {type: Ready, status: "True"}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: initializing, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}, {type: ready, status: "True", lastTransitionTime: "2026-01-01T00:01:00Z"}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: NewReplicaSetAvailable}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: ReplicaSetUpdated}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False", reason: AsExpected}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {state: ClusterRunning}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {phase: HEALTH_OK}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {phase: Up to date}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: NotReady}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Waiting for Pods to be ready}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Running, health: yellow}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {phase: Idle, conditions: [{type: Ready, status: "True"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Upgrading, conditions: [{type: Ready, status: "True"}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {updateStatus: operational}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Running, certificateStatus: Provisioning}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {phase: Running, lastBackupStatus: Failed}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {desiredState: Running}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {state: A resource of that name already exists}}
- of: example.com/v1 ImportJob
  is: pending
  has: {status: {phase: Running}}
- of: example.com/v1 ImportJob
  is: ready
  has: {status: {phase: Succeeded}}
- of: example.com/v1 ImportJob
  is: pending
  has: {status: {conditions: [{type: Created, status: "True"}, {type: Running, status: "True", reason: JobRunning}]}}
- of: example.com/v1 ImportJob
  is: ready
  has: {status: {conditions: [{type: Created, status: "True"}, {type: Running, status: "False"}, {type: Succeeded, status: "True"}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {readyToUse: true}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {healthy: false}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {ready: true, failureMessage: out of quota}}
  says: 'out of quota'
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Ready, lastReconciledGeneration: 1}}
  says: 'from generation 1'
- of: example.com/v1 Widget
  is: ready
  has: {status: {readyInstances: 2, instances: 2}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {replicas: 0, readyReplicas: 0}}
- of: example.com/v1 Widget
  is: ready
  has: {spec: {replicas: 0}, status: {replicas: 0, readyReplicas: 0}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {replicas: 3, readyReplicas: 3, updatedReplicas: 1}}
- of: example.com/v1 Widget
  is: ready
  has: {spec: {updateStrategy: {partition: 2}}, status: {replicas: 3, readyReplicas: 3, updatedReplicas: 1}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {scale: {statusReplicas: 2/2}}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {scale: {statusReplicas: 1/2}}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {ingress: [{conditions: [{type: Admitted, status: "True"}]}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {ingress: [{conditions: [{type: Admitted, status: "True"}]}, {conditions: [{type: Admitted, status: "False"}]}]}}
  says: 'status.ingress[1] has Admitted=False'
- of: example.com/v1 Widget
  is: ready
  has: {status: {application: {state: RUNNING}}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Running, members: [{state: Failed}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {phase: Running, history: [{state: Failed}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {health: {status: Degraded}, conditions: [{type: Ready, status: "True"}]}}
