# From pkg/apis/velero of github.com/vmware-tanzu/velero. Its kinds have a status, but no subresource for it.
- kinds:
    - Backup.velero.io
    - DataDownload.velero.io
    - DataUpload.velero.io
    - PodVolumeBackup.velero.io
    - PodVolumeRestore.velero.io
    - Restore.velero.io
  ready: ["status.phase == 'Completed'"]
  failed: ["status.phase in ['Failed', 'PartiallyFailed', 'FailedValidation', 'Canceled']"]

# The controller does not look at a paused Schedule.
- kinds: [Schedule.velero.io]
  when: spec.paused
  passive: true

- kinds: [Schedule.velero.io]
  ready: ["status.phase == 'Enabled'"]
  failed: ["status.phase == 'FailedValidation'"]

# Both are checked again and again, so neither fails for good.
- kinds: [BackupStorageLocation.velero.io, BackupRepository.velero.io]
  ready: ["status.phase in ['Available', 'Ready']"]

- kinds: [DeleteBackupRequest.velero.io, DownloadRequest.velero.io, ServerStatusRequest.velero.io]
  ready: ["status.phase == 'Processed'"]
  failed: ["status.phase == 'Processed' && size(status.errors) > 0"]

# Its schema has a phase, which nothing writes.
- kinds: [VolumeSnapshotLocation.velero.io]
  passive: true
