# Model-labelled, and written from the source that each entry names.
- of: longhorn.io/v1beta2 Volume
  ready: true
  from: longhorn/longhorn-manager k8s/pkg/apis/longhorn/v1beta2/volume.go
  columns: &Volume
    State: ".status.state"
    Robustness: ".status.robustness"
    Scheduled: ".status.conditions[?(@.type=='Schedulable')].status"
    Node: ".status.currentNodeID"
    Switchover: ".status.switchoverState"
  has:
    status:
      state: attached
      robustness: healthy
      ownerID: node-a
      restoreRequired: false
      expansionRequired: false
      shareState: ""
      cloneStatus: {state: ""}
      kubernetesStatus: {pvName: x, pvStatus: Bound}
      conditions:
        - {type: WaitForBackingImage, status: "False"}
        - {type: TooManySnapshots, status: "False"}
        - {type: Scheduled, status: "True"}
        - {type: Restore, status: "False"}
- of: longhorn.io/v1beta2 Volume
  ready: true
  from: longhorn/longhorn-manager k8s/pkg/apis/longhorn/v1beta2/volume.go
  columns: *Volume
  has:
    status:
      state: detached
      robustness: unknown
      ownerID: node-a
      restoreRequired: false
      expansionRequired: false
      shareState: ""
      cloneStatus: {state: ""}
      kubernetesStatus: {pvName: x, pvStatus: Bound}
      conditions:
        - {type: WaitForBackingImage, status: "False"}
        - {type: TooManySnapshots, status: "False"}
        - {type: Scheduled, status: "True"}
        - {type: Restore, status: "False"}
- of: longhorn.io/v1beta2 Volume
  ready: false
  from: longhorn/longhorn-manager k8s/pkg/apis/longhorn/v1beta2/volume.go
  columns: *Volume
  has:
    status:
      state: attaching
      robustness: unknown
      ownerID: node-a
      restoreRequired: false
      expansionRequired: false
      shareState: ""
      cloneStatus: {state: ""}
      kubernetesStatus: {pvName: x, pvStatus: Bound}
      conditions:
        - {type: WaitForBackingImage, status: "False"}
        - {type: TooManySnapshots, status: "False"}
        - {type: Scheduled, status: "True"}
        - {type: Restore, status: "False"}
- of: longhorn.io/v1beta2 Volume
  ready: false
  from: longhorn/longhorn-manager k8s/pkg/apis/longhorn/v1beta2/volume.go
  columns: *Volume
  has:
    status:
      state: attached
      robustness: degraded
      ownerID: node-a
      restoreRequired: false
      expansionRequired: false
      shareState: ""
      cloneStatus: {state: ""}
      kubernetesStatus: {pvName: x, pvStatus: Bound}
      conditions:
        - {type: WaitForBackingImage, status: "False"}
        - {type: TooManySnapshots, status: "False"}
        - {type: Scheduled, status: "False", reason: ReplicaSchedulingFailure}
        - {type: Restore, status: "False"}
- of: longhorn.io/v1beta2 Volume
  ready: false
  from: longhorn/longhorn-manager k8s/pkg/apis/longhorn/v1beta2/volume.go
  columns: *Volume
  has:
    status:
      state: detached
      robustness: faulted
      ownerID: node-a
      restoreRequired: false
      expansionRequired: false
      shareState: ""
      cloneStatus: {state: ""}
      kubernetesStatus: {pvName: x, pvStatus: Bound}
      conditions:
        - {type: WaitForBackingImage, status: "False"}
        - {type: TooManySnapshots, status: "False"}
        - {type: Scheduled, status: "True"}
        - {type: Restore, status: "False"}
- of: longhorn.io/v1beta2 BackupTarget
  ready: true
  from: longhorn/longhorn-manager k8s/pkg/apis/longhorn/v1beta2/backuptarget.go
  columns: &BackupTarget {Available: ".status.available", LastSyncedAt: ".status.lastSyncedAt"}
  has:
    status:
      available: true
      ownerID: node-a
      lastSyncedAt: "2026-03-01T10:04:00Z"
      conditions: [{type: Unavailable, status: "False"}]
- of: longhorn.io/v1beta2 BackupTarget
  ready: false
  from: longhorn/longhorn-manager k8s/pkg/apis/longhorn/v1beta2/backuptarget.go
  columns: *BackupTarget
  has:
    status:
      available: false
      ownerID: node-a
      conditions: [{type: Unavailable, status: "True", reason: Unavailable, message: the bucket cannot be listed}]
- of: longhorn.io/v1beta2 Backup
  ready: true
  from: longhorn/longhorn-manager k8s/pkg/apis/longhorn/v1beta2/backup.go
  columns: &Backup {SnapshotName: ".status.snapshotName", SnapshotSize: ".status.size", State: ".status.state"}
  has: {status: {state: Completed, progress: 100, size: "4096", snapshotName: snap-1}}
- of: longhorn.io/v1beta2 Backup
  ready: false
  from: longhorn/longhorn-manager k8s/pkg/apis/longhorn/v1beta2/backup.go
  columns: *Backup
  has: {status: {state: InProgress, progress: 40, snapshotName: snap-1}}
- of: longhorn.io/v1beta2 Node
  ready: true
  from: longhorn/longhorn-manager k8s/pkg/apis/longhorn/v1beta2/node.go
  columns:
    Ready: ".status.conditions[?(@.type=='Ready')].status"
    Schedulable: ".status.conditions[?(@.type=='Schedulable')].status"
  has:
    status:
      autoEvicting: false
      diskStatus:
        disk-1:
          storageAvailable: 9000
          conditions: [{type: Ready, status: "True"}, {type: Schedulable, status: "True"}]
      conditions:
        - {type: Ready, status: "True"}
        - {type: Schedulable, status: "True"}
        - {type: MountPropagation, status: "True"}
        - {type: Multipathd, status: "False", reason: MultipathdIsRunning}
        - {type: NFSClientInstalled, status: "False", reason: NFSClientIsNotFound}
- of: longhorn.io/v1beta2 EngineImage
  ready: true
  from: longhorn/longhorn-manager k8s/pkg/apis/longhorn/v1beta2/engineimage.go
  columns: {Incompatible: ".status.incompatible", State: ".status.state", RefCount: ".status.refCount"}
  has:
    status:
      state: deployed
      incompatible: false
      refCount: 4
      nodeDeploymentMap: {node-a: true}
      conditions: [{type: ready, status: "True"}]
- of: longhorn.io/v1beta2 BackingImage
  ready: true
  from: longhorn/longhorn-manager k8s/pkg/apis/longhorn/v1beta2/backingimage.go
  columns: &BackingImage {UUID: ".status.uuid", Size: ".status.size"}
  has: {status: {uuid: 3c9a, size: 4096, diskFileStatusMap: {d1: {state: ready, progress: 100}}}}
- of: longhorn.io/v1beta2 BackingImage
  ready: false
  from: longhorn/longhorn-manager k8s/pkg/apis/longhorn/v1beta2/backingimage.go
  columns: *BackingImage
  has: {status: {uuid: 3c9a, size: 0, diskFileStatusMap: {d1: {state: in-progress, progress: 30}}}}
- of: longhorn.io/v1beta2 BackingImage
  ready: false
  from: longhorn/longhorn-manager k8s/pkg/apis/longhorn/v1beta2/backingimage.go
  columns: *BackingImage
  has: {status: {uuid: 3c9a, size: 4096, diskFileStatusMap: {d1: {state: ready-for-transfer, progress: 100}}}}
