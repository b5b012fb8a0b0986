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

# A step on the way, or the end of an undoing, is not readiness.
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Created}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {state: Initialized}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Accepted}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {state: Admitted}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Configured}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: RollbackCompleted}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {state: UPDATE_ROLLBACK_COMPLETE}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {state: DeletionCompleted}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: ValidationSucceeded}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: ReadyToStart}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: StorageProvisioned}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: PendingCompletion}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: BecomingReady}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: SecretsReady, status: "True"}, {type: DependenciesReady, status: "True"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: RolledBack, conditions: [{type: Ready, status: "True"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Stopped, conditions: [{type: Ready, status: "True"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Verifying, conditions: [{type: Ready, status: "True"}]}}
- of: example.com/v1 StoragePool
  is: ready
  has: {status: {phase: StorageProvisioned}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {phase: ReadyToUse}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {state: CREATE_COMPLETE}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {state: Created, conditions: [{type: Ready, status: "True"}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {statuses: {edge: {state: Accepted}}}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: ProvisioningSucceeded, status: "True"}, {type: RollbackCompleted, status: "False"}]}}

# States.
- of: example.com/v1 Widget
  is: ready
  has: {status: {phase: Enabled}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {result: Valid}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {phase: Running, backupStatus: NotConfigured}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {widgetStatus: Maintenance, readyReplicas: 1, replicas: 1}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Scheduled}}
- of: example.com/v1 CronWidget
  is: ready
  has: {status: {phase: Scheduled}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {store: {health: HEALTH_ERR}, conditions: [{type: Ready, status: "True"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {health: {status: Healthy}, operationState: {phase: Running}}}

# Conditions.
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: DeploymentCreatedSuccessfully, status: "True"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: HasErrors, status: "True"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: Available, status: "False"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Synchronized, status: "True"}, {type: NoMatchingFolder, status: "True"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Available, status: "True"}, {type: Paused, status: "True"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Running, conditions: [{type: RenderError, message: bad template}]}}
  says: bad template
- of: example.com/v1 Widget
  is: ready
  has: {status: {phase: Running, conditions: [{type: OrphanedResourceWarning}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Running, conditions: [{type: Reconcile, status: "False", reason: ApplyFailed}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: Creating, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}, {type: Running, status: "True", lastTransitionTime: "2026-01-01T00:01:00Z"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Running, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}, {type: Updating, status: "True", lastTransitionTime: "2026-01-01T00:01:00Z"}]}}

# Runs.
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: Started, status: "False"}, {type: Done, status: "True"}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {phase: Healthy, conditions: [{type: Available, status: "True"}, {type: Completed, status: "True"}]}}
- of: example.com/v1 ImportJob
  is: ready
  has: {status: {phase: Succeeded, steps: [{phase: Failed}, {phase: Succeeded}]}}
- of: example.com/v1 ImportJob
  is: pending
  has: {status: {replicas: 2, readyReplicas: 2, conditions: [{type: PodsReady, status: "True"}]}}

# Flags, errors and counts.
- of: example.com/v1 Widget
  is: ready
  has: {status: {accepted: true}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {created: true}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Running, upgradeInProgress: true}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Running, workersReady: false}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {phase: Running, autoScaling: true, lastError: timeout}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Running, validationErrors: [{message: no such class}]}}
  says: no such class
- of: example.com/v1 Widget
  is: ready
  has: {status: {byPod: [{enforced: true, observedGeneration: 2}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {byPod: [{enforced: true, observedGeneration: 1}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {phase: Running, statefulSet: {observedGeneration: 1}}}
- of: example.com/v1 Widget
  is: pending
  has: {spec: {shards: 3}, status: {phase: Running, readyShards: 2}}
  says: 2 of 3
- of: example.com/v1 Widget
  is: ready
  has: {status: {phase: Running, availableAddresses: 2, totalAddresses: 8}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {scale: {statusReplicas: 0/2}, conditions: [{type: Ready, status: "True"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Running, currentVersion: "8", targetVersion: "9"}}

# Printer columns.
- of: example.com/v1 Widget
  is: ready
  has: {status: {lifecycle: Running}}
  columns: {Status: .status.lifecycle}
- of: example.com/v1 Widget
  is: pending
  has: {status: {lifecycle: Maintenance, available: true}}
  columns: {Status: .status.lifecycle}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: CacheReady, status: "True"}]}}
  columns: {Phase: .status.phase}
  says: status.phase is not set yet
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: Available, status: "True"}]}}
  columns: {Phase: .status.phase}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: CacheReady, status: "True"}]}}
  columns: {Ready: '.status.conditions[?(@.type=="Ready")].status'}
  says: no condition Ready
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: Allocatable, status: "True"}]}}
  columns: {Ready: '.status.conditions[?(@.type=="Allocatable")].status'}
- of: example.com/v1 Widget
  is: pending
  has: {status: {state: attached, robustness: degraded}}
  columns: {Robustness: .status.robustness}
- of: example.com/v1 Widget
  is: ready
  has: {status: {phase: Completed, type: offline}}
  columns: {Type: .status.type}
- of: example.com/v1 Widget
  is: pending
  has: {spec: {count: 3}, status: {phase: Running, up: 2}}
  columns: {Ready: .status.up, Desired: .spec.count}
  says: 2 of 3
- of: example.com/v1 Widget
  is: pending
  has: {spec: {replicas: 3}, status: {phase: Running}}
  columns: {Ready: .status.readyReplicas}
- of: example.com/v1 Widget
  is: ready
  has: {spec: {replicas: 0}, status: {phase: Running}}
  columns: {Ready: .status.readyReplicas}
- of: example.com/v1 Widget
  is: pending
  has: {spec: {replicas: 0}}
  columns: {Ready: .status.readyReplicas}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Running}}
  columns: {Finished: .status.completionTime}
- of: example.com/v1 Widget
  is: ready
  has: {status: {phase: Running}}
  columns: {State: ".status.conditions[-1:].type", Odd: "..["}

# Counts are read in every part, and the version is compared with the spec.
- of: example.com/v1 Widget
  is: ready
  has: {status: {pools: [{replicas: 2, readyReplicas: 2}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Running, pools: [{replicas: 2, readyReplicas: 2}, {replicas: 2, readyReplicas: 1}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Running, pools: [{replicas: 2, updatedReplicas: 2}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {readyClusters: 2, desiredReadyClusters: 2}}
- of: example.com/v1 Widget
  is: pending
  has: {spec: {members: 3}, status: {phase: Running, onlineMembers: 2}}
- of: example.com/v1 Widget
  is: pending
  has: {spec: {version: 8.0.4}, status: {phase: Running, version: 7.0.12}}
- of: example.com/v1 Widget
  is: pending
  has: {spec: {version: "8.1"}, status: {phase: Running, version: 8.10.2}}
- of: example.com/v1 Widget
  is: ready
  has: {spec: {version: v8.0}, status: {phase: Running, version: 8.0.4-ent}}
- of: example.com/v1 Widget
  is: ready
  has: {spec: {version: latest}, status: {phase: Running, version: 8.0.4}}

# Words and phrases.
- of: example.com/v1 Widget
  is: ready
  has: {status: {state: InService}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {state: RUNNABLE}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {state: NotInService}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {phase: PluginSyncSucceeded}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {connected: true}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Available, status: "True"}, {type: SchemaMismatch, status: "True"}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: ScalingLimited, status: "True"}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {connection: {lastObservedState: READY}}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Running, connection: {lastObservedState: TRANSIENT_FAILURE}}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditionStatus: {ready: true}}}

# A step at which some operators end is no objection where the whole is healthy.
- of: example.com/v1 Widget
  is: ready
  has: {status: {state: Initialized, health: green}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {state: Initialized, health: yellow}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {phase: Created, conditions: [{type: Available, status: "True"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: Created, conditions: [{type: CacheReady, status: "True"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {phase: ValidationSucceeded, health: green}}

# Conditions that can only name faults in the spec.
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: Conflict, status: "False", observedGeneration: 2}, {type: MissingSecret, status: "False", observedGeneration: 2}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: Conflict, status: "False", observedGeneration: 2}, {type: AddressesAvailable, status: "Unknown", message: "27"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Conflict, status: "False"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Conflict, status: "False", observedGeneration: 2}, {type: MissingSecret, status: "True", observedGeneration: 2}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Degraded, status: "False", observedGeneration: 2}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Conflict, status: "False", observedGeneration: 2}, {type: Initialized, status: "True", observedGeneration: 2}]}}
- of: example.com/v1 ImportJob
  is: pending
  has: {status: {conditions: [{type: HasErrors, status: "False", observedGeneration: 2}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Invalid, status: "False", observedGeneration: 2, message: this API is turned off}]}}

# An error is over only in a list that is a history of states.
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: Error, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}, {type: Initializing, status: "True", lastTransitionTime: "2026-01-01T00:01:00Z"}, {type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:02:00Z"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Initializing, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}, {type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:01:00Z"}, {type: Error, status: "True", lastTransitionTime: "2026-01-01T00:02:00Z"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Error, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}, {type: Ready, status: "True", lastTransitionTime: "2026-01-01T00:01:00Z"}]}}

# A condition that names a state of the whole, or a topic with a good reason.
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: Converged, status: "True"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: ConfigLoaded, status: "True"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Enabled, status: "True"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Deployed, status: "True"}, {type: WidgetStopped, status: "True"}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: Reconcile, status: "True", reason: Succeeded}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Service, status: "True", reason: Succeeded}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {state: Stable, conditions: [{type: Running, status: "False", reason: Finished}]}}

# Side activities and backups.
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: Available, status: "True"}, {type: ResizeCompleted, status: "False"}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Available, status: "True"}, {type: UpgradeCompleted, status: "False", reason: InProgress}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: Updated, status: "False", reason: PendingUpdate}]}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {conditions: [{type: UpgradeAvailable, status: "True"}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: BackupInProgress, status: "True"}]}}
- of: example.com/v1 Widget
  is: ready
  has: {status: {phase: Running, backup: {state: Pending}}}
- of: example.com/v1 Widget
  is: pending
  has: {status: {backupStatus: Succeeded}}
- of: example.com/v1 BackupPlan
  is: pending
  has: {status: {phase: Active, backupStatus: Failed}}
