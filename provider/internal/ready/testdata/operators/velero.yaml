- of: velero.io/v1 Backup
  is: ready
  has: {status: {phase: Completed}}
  evidence: [status.phase]
- of: velero.io/v1 Backup
  is: pending
  has: {status: {phase: FinalizingPartiallyFailed}}
- of: velero.io/v1 Restore
  is: failed
  has: {status: {phase: PartiallyFailed}}
- of: velero.io/v1 Schedule
  is: ready
  has: {spec: {paused: true}}
  evidence: [spec.paused]
- of: velero.io/v1 Schedule
  is: ready
  has: {status: {phase: Enabled}}
  evidence: [status.phase]
- of: velero.io/v1 Schedule
  is: pending
  has: {spec: {paused: false}}
- of: velero.io/v1 Schedule
  is: failed
  has: {status: {phase: FailedValidation}}
- of: velero.io/v1 BackupStorageLocation
  is: ready
  has: {status: {phase: Available}}
  evidence: [status.phase]
- of: velero.io/v1 BackupRepository
  is: pending
  has: {status: {phase: NotReady}}
- of: velero.io/v1 DownloadRequest
  is: ready
  has: {status: {phase: Processed}}
  evidence: [status.phase]
- of: velero.io/v1 DeleteBackupRequest
  is: pending
  has: {status: {phase: InProgress}}
- of: velero.io/v1 DeleteBackupRequest
  is: failed
  has: {status: {phase: Processed, errors: [no such backup]}}
  evidence: [status.errors]
  says: no such backup
- of: velero.io/v1 VolumeSnapshotLocation
  is: ready
  has: {}
