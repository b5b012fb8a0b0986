# From k8s/pkg/apis/longhorn/v1beta2 of github.com/longhorn/longhorn-manager.
# A volume that no Pod uses is detached, and its robustness is unknown. In v1beta1, conditions are a map.
- kinds: [Volume.longhorn.io]
  ready:
    - >-
      status.state == 'attached' && status.robustness == 'healthy' ||
      status.state == 'detached' && status.?robustness.orValue('') != 'faulted' &&
      (type(status.conditions) == map ? status.conditions.scheduled.status == 'True' : condition('Scheduled'))
    # A standby volume is restored from each new backup, and so is never done.
    - "!status.?restoreRequired.orValue(false) || status.?isStandby.orValue(false)"

- kinds: [Node.longhorn.io]
  ready: ["type(status.conditions) == map ? status.conditions.Ready.status == 'True' : condition('Ready')"]

- kinds: [EngineImage.longhorn.io]
  ready: ["status.state == 'deployed'"]

# The other disks copy from the first that has the file.
- kinds: [BackingImage.longhorn.io]
  ready: ["status.diskFileStatusMap.exists(disk, status.diskFileStatusMap[disk].state == 'ready')"]

# A target with no URL is turned off.
- kinds: [BackupTarget.longhorn.io]
  when: spec.?backupTargetURL.orValue('') == ''
  passive: true

- kinds: [BackupTarget.longhorn.io]
  ready: [status.available]

- kinds: [Snapshot.longhorn.io]
  ready: [status.readyToUse]

- kinds: [Backup.longhorn.io, BackupBackingImage.longhorn.io, SystemBackup.longhorn.io, SystemRestore.longhorn.io]
  ready: ["status.state in ['Completed', 'Ready']"]
  failed: ["status.state == 'Error'"]

# Some settings are applied only once every volume is detached.
- kinds: [RecurringJob.longhorn.io, Setting.longhorn.io]
  passive: true
