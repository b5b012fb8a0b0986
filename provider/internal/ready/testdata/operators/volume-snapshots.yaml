- of: snapshot.storage.k8s.io/v1 VolumeSnapshotClass
  is: ready
  has: {}
- of: snapshot.storage.k8s.io/v1 VolumeSnapshot
  is: ready
  has: {status: {readyToUse: true}}
  evidence: [status.readyToUse]
- of: snapshot.storage.k8s.io/v1 VolumeSnapshot
  is: pending
  has: {status: {readyToUse: false, error: {message: there is no default class}}}
  says: there is no default class
