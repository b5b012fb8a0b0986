# Model-labelled, and written from the source that each entry names.
- of: snapshot.storage.k8s.io/v1 VolumeSnapshot
  ready: true
  from: kubernetes-csi/external-snapshotter client/apis/volumesnapshot/v1/types.go
  columns: &VolumeSnapshot
    ReadyToUse: ".status.readyToUse"
    RestoreSize: ".status.restoreSize"
    SnapshotContent: ".status.boundVolumeSnapshotContentName"
    CreationTime: ".status.creationTime"
  has:
    status:
      boundVolumeSnapshotContentName: snapcontent-1
      readyToUse: true
      creationTime: "2026-03-01T10:00:00Z"
      restoreSize: 10Gi
- of: snapshot.storage.k8s.io/v1 VolumeSnapshot
  ready: false
  from: kubernetes-csi/external-snapshotter client/apis/volumesnapshot/v1/types.go
  columns: *VolumeSnapshot
  has: {status: {boundVolumeSnapshotContentName: snapcontent-1, readyToUse: false}}
- of: snapshot.storage.k8s.io/v1 VolumeSnapshot
  ready: false
  from: kubernetes-csi/external-snapshotter client/apis/volumesnapshot/v1/types.go
  columns: *VolumeSnapshot
  has:
    status:
      boundVolumeSnapshotContentName: snapcontent-1
      readyToUse: false
      creationTime: "2026-03-01T10:00:00Z"
      restoreSize: 10Gi
- of: snapshot.storage.k8s.io/v1 VolumeSnapshot
  ready: false
  from: kubernetes-csi/external-snapshotter client/apis/volumesnapshot/v1/types.go
  columns: *VolumeSnapshot
  has: {status: {readyToUse: false, error: {time: "2026-03-01T10:00:00Z", message: there is no default class}}}
- of: snapshot.storage.k8s.io/v1 VolumeSnapshotContent
  ready: true
  from: kubernetes-csi/external-snapshotter client/apis/volumesnapshot/v1/types.go
  columns: &VolumeSnapshotContent {ReadyToUse: ".status.readyToUse", RestoreSize: ".status.restoreSize"}
  has: {status: {readyToUse: true, snapshotHandle: snap-01, restoreSize: 4096, creationTime: 1772359200000000000}}
- of: snapshot.storage.k8s.io/v1 VolumeSnapshotContent
  ready: false
  from: kubernetes-csi/external-snapshotter client/apis/volumesnapshot/v1/types.go
  columns: *VolumeSnapshotContent
  has: {status: {readyToUse: false, error: {time: "2026-03-01T10:00:00Z", message: the quota is used up}}}
- of: groupsnapshot.storage.k8s.io/v1beta2 VolumeGroupSnapshot
  ready: true
  from: kubernetes-csi/external-snapshotter client/apis/volumegroupsnapshot/v1beta2/types.go
  columns: &VolumeGroupSnapshot
    ReadyToUse: ".status.readyToUse"
    VolumeGroupSnapshotContent: ".status.boundVolumeGroupSnapshotContentName"
    CreationTime: ".status.creationTime"
  has: {status: {boundVolumeGroupSnapshotContentName: group-1, readyToUse: true, creationTime: "2026-03-01T10:00:00Z"}}
- of: groupsnapshot.storage.k8s.io/v1beta2 VolumeGroupSnapshot
  ready: false
  from: kubernetes-csi/external-snapshotter client/apis/volumegroupsnapshot/v1beta2/types.go
  columns: *VolumeGroupSnapshot
  has: {status: {boundVolumeGroupSnapshotContentName: group-1, readyToUse: false}}
