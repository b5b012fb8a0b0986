- of: longhorn.io/v1beta2 Volume
  is: ready
  has: {status: {state: detached, robustness: unknown, conditions: [{type: Scheduled, status: "True"}]}}
  evidence: [status.conditions.Scheduled, status.state]
- of: longhorn.io/v1beta2 Volume
  is: pending
  has: {status: {state: attached, robustness: healthy, restoreRequired: true}}
  evidence: [status.restoreRequired]
- of: longhorn.io/v1beta2 Node
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
- of: longhorn.io/v1beta2 Node
  is: pending
  has: {status: {conditions: [{type: Ready, status: "False"}]}}
- of: longhorn.io/v1beta2 EngineImage
  is: ready
  has: {status: {state: deployed}}
  evidence: [status.state]
- of: longhorn.io/v1beta2 EngineImage
  is: pending
  has: {status: {state: deploying}}
- of: longhorn.io/v1beta2 BackingImage
  is: ready
  has: {status: {diskFileStatusMap: {a: {state: ready}, b: {state: in-progress}}}}
  evidence: [status.diskFileStatusMap.a.state]
- of: longhorn.io/v1beta2 BackingImage
  is: pending
  has: {status: {diskFileStatusMap: {}}}
- of: longhorn.io/v1beta2 BackupTarget
  is: ready
  has: {spec: {backupTargetURL: ""}, status: {available: false}}
  evidence: [spec]
- of: longhorn.io/v1beta2 BackupTarget
  is: ready
  has: {spec: {backupTargetURL: "nfs://store:/backups"}, status: {available: true}}
  evidence: [status.available]
- of: longhorn.io/v1beta2 BackupTarget
  is: pending
  has: {spec: {backupTargetURL: "nfs://store:/backups"}, status: {available: false}}
  evidence: [spec.backupTargetURL]
- of: longhorn.io/v1beta2 Snapshot
  is: ready
  has: {status: {readyToUse: true}}
  evidence: [status.readyToUse]
- of: longhorn.io/v1beta2 Snapshot
  is: pending
  has: {status: {readyToUse: false}}
- of: longhorn.io/v1beta2 SystemBackup
  is: ready
  has: {status: {state: Ready}}
  evidence: [status.state]
- of: longhorn.io/v1beta2 SystemRestore
  is: pending
  has: {status: {state: Unpacking}}
- of: longhorn.io/v1beta2 Backup
  is: failed
  has: {status: {state: Error, error: the target is gone}}
  says: the target is gone
- of: longhorn.io/v1beta2 RecurringJob
  is: ready
  has: {}
- of: longhorn.io/v1beta1 Volume
  is: ready
  has: {status: {state: detached, robustness: unknown, conditions: {scheduled: {type: scheduled, status: "True"}}}}
  evidence: [status.conditions.scheduled, status.state]
- of: longhorn.io/v1beta2 Volume
  is: ready
  has: {status: {state: attached, robustness: healthy, restoreRequired: false, isStandby: false, conditions: [{type: TooManySnapshots, status: "False"}, {type: Scheduled, status: "True"}]}}
  evidence: [status.robustness, status.state]
- of: longhorn.io/v1beta1 Node
  is: ready
  has: {status: {conditions: {Ready: {type: Ready, status: "True"}}}}
  evidence: [status.conditions.Ready]
- of: longhorn.io/v1beta1 Node
  is: pending
  has: {status: {conditions: {Ready: {type: Ready, status: "False"}}}}
