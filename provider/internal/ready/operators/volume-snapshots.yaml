# From client/apis of github.com/kubernetes-csi/external-snapshotter. An error is retried, so it is not final.
- kinds: [VolumeSnapshotClass.snapshot.storage.k8s.io, VolumeGroupSnapshotClass.groupsnapshot.storage.k8s.io]
  passive: true

- kinds:
    - VolumeSnapshot.snapshot.storage.k8s.io
    - VolumeSnapshotContent.snapshot.storage.k8s.io
    - VolumeGroupSnapshot.groupsnapshot.storage.k8s.io
    - VolumeGroupSnapshotContent.groupsnapshot.storage.k8s.io
  ready: [status.readyToUse]
