# Model-labelled, and written from the source that each entry names.
- of: velero.io/v1 Backup
  ready: true
  from: vmware-tanzu/velero pkg/apis/velero/v1/backup_types.go
  has:
    status:
      version: 1
      formatVersion: "1.1.0"
      startTimestamp: "2026-03-01T10:00:00Z"
      phase: Completed
      completionTimestamp: "2026-03-01T10:04:00Z"
      warnings: 2
      hookStatus: {}
      progress: {itemsBackedUp: 84, totalItems: 84}
- of: velero.io/v1 Backup
  ready: false
  from: vmware-tanzu/velero pkg/apis/velero/v1/backup_types.go
  has:
    status:
      version: 1
      formatVersion: "1.1.0"
      startTimestamp: "2026-03-01T10:00:00Z"
      phase: InProgress
      progress: {itemsBackedUp: 12, totalItems: 84}
- of: velero.io/v1 Backup
  ready: false
  from: vmware-tanzu/velero pkg/apis/velero/v1/backup_types.go
  has: {status: {phase: ReadyToStart}}
- of: velero.io/v1 Backup
  ready: false
  from: vmware-tanzu/velero pkg/apis/velero/v1/backup_types.go
  has:
    status:
      version: 1
      formatVersion: "1.1.0"
      startTimestamp: "2026-03-01T10:00:00Z"
      phase: Finalizing
      progress: {itemsBackedUp: 84, totalItems: 84}
- of: velero.io/v1 Backup
  ready: false
  from: vmware-tanzu/velero pkg/apis/velero/v1/backup_types.go
  has:
    status:
      version: 1
      formatVersion: "1.1.0"
      startTimestamp: "2026-03-01T10:00:00Z"
      phase: PartiallyFailed
      completionTimestamp: "2026-03-01T10:04:00Z"
      errors: 3
      progress: {itemsBackedUp: 84, totalItems: 84}
- of: velero.io/v1 Restore
  ready: true
  from: vmware-tanzu/velero pkg/apis/velero/v1/restore_types.go
  has:
    status:
      phase: Completed
      startTimestamp: "2026-03-01T10:00:00Z"
      completionTimestamp: "2026-03-01T10:04:00Z"
      warnings: 1
      progress: {itemsRestored: 84, totalItems: 84}
- of: velero.io/v1 Restore
  ready: false
  from: vmware-tanzu/velero pkg/apis/velero/v1/restore_types.go
  has: {status: {phase: FailedValidation, validationErrors: [the backup nightly was not found]}}
- of: velero.io/v1 BackupStorageLocation
  ready: true
  from: vmware-tanzu/velero pkg/apis/velero/v1/backupstoragelocation_types.go
  columns: &BackupStorageLocation {Phase: ".status.phase", Last Validated: ".status.lastValidationTime"}
  has: {status: {phase: Available, lastSyncedTime: "2026-03-01T10:04:00Z", lastValidationTime: "2026-03-01T10:04:00Z"}}
- of: velero.io/v1 BackupStorageLocation
  ready: false
  from: vmware-tanzu/velero pkg/apis/velero/v1/backupstoragelocation_types.go
  columns: *BackupStorageLocation
  has: {status: {phase: Unavailable, lastValidationTime: "2026-03-01T10:04:00Z", message: the bucket does not exist}}
- of: velero.io/v1 Schedule
  ready: true
  from: vmware-tanzu/velero pkg/apis/velero/v1/schedule_types.go
  columns: {Status: ".status.phase", LastBackup: ".status.lastBackup"}
  has: {status: {phase: Enabled, lastBackup: "2026-03-01T10:00:00Z"}}
- of: velero.io/v1 DeleteBackupRequest
  ready: true
  from: vmware-tanzu/velero pkg/apis/velero/v1/delete_backup_request_types.go
  columns: &DeleteBackupRequest {Status: ".status.phase"}
  has: {status: {phase: Processed}}
- of: velero.io/v1 DeleteBackupRequest
  ready: false
  from: vmware-tanzu/velero pkg/apis/velero/v1/delete_backup_request_types.go
  columns: *DeleteBackupRequest
  has: {status: {phase: Processed, errors: [the backup was not found]}}
- of: velero.io/v2alpha1 DataUpload
  ready: false
  from: vmware-tanzu/velero pkg/apis/velero/v2alpha1/data_upload_types.go
  columns: &DataUpload
    Status: ".status.phase"
    Started: ".status.startTimestamp"
    Bytes Done: ".status.progress.bytesDone"
    Total Bytes: ".status.progress.totalBytes"
    Incremental Bytes: ".status.incrementalBytes"
    Node: ".status.node"
  has: {status: {phase: Accepted, acceptedByNode: node-a, acceptedTimestamp: "2026-03-01T10:00:00Z", progress: {}}}
- of: velero.io/v2alpha1 DataUpload
  ready: true
  from: vmware-tanzu/velero pkg/apis/velero/v2alpha1/data_upload_types.go
  columns: *DataUpload
  has:
    status:
      phase: Completed
      node: node-a
      snapshotID: 9be1
      startTimestamp: "2026-03-01T10:00:00Z"
      completionTimestamp: "2026-03-01T10:04:00Z"
      progress: {bytesDone: 4096, totalBytes: 4096}
