# Model-labelled, and written from the source that each entry names.
- of: pingcap.com/v1alpha1 TidbCluster
  ready: true
  from: pingcap/tidb-operator pkg/controller/tidbcluster/tidb_cluster_condition_updater.go (release-1.x)
  columns: &TidbCluster
    Ready: ".status.conditions[?(@.type==\"Ready\")].status"
    PD: ".status.pd.image"
    Storage: ".spec.pd.requests.storage"
    Desire: ".spec.pd.replicas"
    TiKV: ".status.tikv.image"
    TiDB: ".status.tidb.image"
    Status: ".status.conditions[?(@.type==\"Ready\")].message"
    Age: ".metadata.creationTimestamp"
  has:
    spec: {version: v8.5.0, pd: {replicas: 1}, tikv: {replicas: 1}, tidb: {replicas: 1}}
    status:
      clusterID: "7301"
      pd:
        synced: true
        phase: Normal
        image: "pingcap/pd:v8.5.0"
        statefulSet:
          observedGeneration: 1
          replicas: 1
          readyReplicas: 1
          currentReplicas: 1
          updatedReplicas: 1
          currentRevision: r1
          updateRevision: r1
        members: {x-pd-0: {name: x-pd-0, id: "11", clientURL: "http://x-pd-0.x-pd-peer.ns.svc:2379", health: true}}
        leader: {name: x-pd-0, id: "11", clientURL: "http://x-pd-0.x-pd-peer.ns.svc:2379", health: true}
      tikv:
        synced: true
        bootStrapped: true
        phase: Normal
        image: "pingcap/tikv:v8.5.0"
        statefulSet:
          observedGeneration: 1
          replicas: 1
          readyReplicas: 1
          currentReplicas: 1
          updatedReplicas: 1
          currentRevision: r1
          updateRevision: r1
        stores: {"1": {id: "1", podName: x-tikv-0, ip: x-tikv-0.x-tikv-peer.ns.svc, leaderCount: 20, state: Up}}
      tidb:
        phase: Normal
        image: "pingcap/tidb:v8.5.0"
        statefulSet:
          observedGeneration: 1
          replicas: 1
          readyReplicas: 1
          currentReplicas: 1
          updatedReplicas: 1
          currentRevision: r1
          updateRevision: r1
        members: {x-tidb-0: {name: x-tidb-0, health: true, node: node-a}}
      pump: {}
      tiflash: {}
      ticdc: {}
      tiproxy: {}
      conditions:
        - {type: Ready, status: "True", reason: Ready, message: all components are up, lastTransitionTime: "2026-03-01T10:04:00Z", lastUpdateTime: "2026-03-01T10:04:00Z"}
- of: pingcap.com/v1alpha1 TidbCluster
  ready: true
  from: pingcap/tidb-operator pkg/controller/tidbcluster/tidb_cluster_condition_updater.go (release-1.x)
  columns: *TidbCluster
  has:
    spec: {version: v8.5.0, pd: {replicas: 1}, tikv: {replicas: 3}, tidb: {replicas: 1}}
    status:
      clusterID: "7301"
      pd:
        synced: true
        phase: Normal
        image: "pingcap/pd:v8.5.0"
        statefulSet:
          observedGeneration: 1
          replicas: 1
          readyReplicas: 1
          currentReplicas: 1
          updatedReplicas: 1
          currentRevision: r1
          updateRevision: r1
        members: {x-pd-0: {name: x-pd-0, id: "11", clientURL: "http://x-pd-0.x-pd-peer.ns.svc:2379", health: true}}
        leader: {name: x-pd-0, id: "11", clientURL: "http://x-pd-0.x-pd-peer.ns.svc:2379", health: true}
      tikv:
        synced: true
        bootStrapped: true
        phase: Normal
        image: "pingcap/tikv:v8.5.0"
        statefulSet:
          observedGeneration: 1
          replicas: 3
          readyReplicas: 3
          currentReplicas: 3
          updatedReplicas: 3
          currentRevision: r1
          updateRevision: r1
        stores:
          "1": {id: "1", podName: x-tikv-0, ip: x-tikv-0.x-tikv-peer.ns.svc, leaderCount: 20, state: Up}
          "2": {id: "2", podName: x-tikv-1, ip: x-tikv-1.x-tikv-peer.ns.svc, leaderCount: 20, state: Up}
          "3": {id: "3", podName: x-tikv-2, ip: x-tikv-2.x-tikv-peer.ns.svc, leaderCount: 20, state: Up}
      tidb:
        phase: Normal
        image: "pingcap/tidb:v8.5.0"
        statefulSet:
          observedGeneration: 1
          replicas: 1
          readyReplicas: 1
          currentReplicas: 1
          updatedReplicas: 1
          currentRevision: r1
          updateRevision: r1
        members: {x-tidb-0: {name: x-tidb-0, health: true, node: node-a}}
      pump: {}
      tiflash: {}
      ticdc: {}
      tiproxy: {}
      conditions:
        - {type: Ready, status: "True", reason: Ready, message: all components are up, lastTransitionTime: "2026-03-01T10:04:00Z", lastUpdateTime: "2026-03-01T10:04:00Z"}
- of: pingcap.com/v1alpha1 TidbCluster
  ready: false
  from: pingcap/tidb-operator pkg/controller/tidbcluster/tidb_cluster_condition_updater.go (release-1.x)
  columns: *TidbCluster
  has:
    spec: {version: v8.5.0, pd: {replicas: 1}, tikv: {replicas: 3}, tidb: {replicas: 1}}
    status:
      pd:
        synced: false
        phase: Normal
        statefulSet:
          observedGeneration: 1
          replicas: 1
          currentReplicas: 1
          updatedReplicas: 1
          currentRevision: r1
          updateRevision: r1
      tikv: {}
      tidb: {}
      pump: {}
      tiflash: {}
      ticdc: {}
      tiproxy: {}
      conditions:
        - {type: Ready, status: "False", reason: PDUnhealthy, message: PD has no healthy member, lastTransitionTime: "2026-03-01T10:04:00Z", lastUpdateTime: "2026-03-01T10:04:00Z"}
- of: pingcap.com/v1alpha1 TidbCluster
  ready: false
  from: pingcap/tidb-operator pkg/controller/tidbcluster/tidb_cluster_condition_updater.go (release-1.x)
  columns: *TidbCluster
  has:
    spec: {version: v8.5.0, pd: {replicas: 1}, tikv: {replicas: 3}, tidb: {replicas: 1}}
    status:
      clusterID: "7301"
      pd:
        synced: true
        phase: Normal
        image: "pingcap/pd:v8.5.0"
        statefulSet:
          observedGeneration: 1
          replicas: 1
          readyReplicas: 1
          currentReplicas: 1
          updatedReplicas: 1
          currentRevision: r1
          updateRevision: r1
        members: {x-pd-0: {name: x-pd-0, id: "11", clientURL: "http://x-pd-0.x-pd-peer.ns.svc:2379", health: true}}
        leader: {name: x-pd-0, id: "11", clientURL: "http://x-pd-0.x-pd-peer.ns.svc:2379", health: true}
      tikv:
        synced: true
        bootStrapped: true
        phase: Normal
        image: "pingcap/tikv:v8.5.0"
        statefulSet:
          observedGeneration: 1
          replicas: 3
          readyReplicas: 2
          currentReplicas: 3
          updatedReplicas: 3
          currentRevision: r1
          updateRevision: r1
        stores:
          "1": {id: "1", podName: x-tikv-0, ip: x-tikv-0.x-tikv-peer.ns.svc, leaderCount: 0, state: Down}
          "2": {id: "2", podName: x-tikv-1, ip: x-tikv-1.x-tikv-peer.ns.svc, leaderCount: 20, state: Up}
          "3": {id: "3", podName: x-tikv-2, ip: x-tikv-2.x-tikv-peer.ns.svc, leaderCount: 20, state: Up}
      tidb:
        phase: Normal
        image: "pingcap/tidb:v8.5.0"
        statefulSet:
          observedGeneration: 1
          replicas: 1
          readyReplicas: 1
          currentReplicas: 1
          updatedReplicas: 1
          currentRevision: r1
          updateRevision: r1
        members: {x-tidb-0: {name: x-tidb-0, health: true, node: node-a}}
      pump: {}
      tiflash: {}
      ticdc: {}
      tiproxy: {}
      conditions:
        - {type: Ready, status: "False", reason: TiKVStoreNotUp, message: one store is down, lastTransitionTime: "2026-03-01T10:04:00Z", lastUpdateTime: "2026-03-01T10:04:00Z"}
- of: pingcap.com/v1alpha1 TidbCluster
  ready: false
  from: pingcap/tidb-operator pkg/controller/tidbcluster/tidb_cluster_condition_updater.go (release-1.x)
  columns: *TidbCluster
  has:
    spec: {version: v8.5.0, pd: {replicas: 1}, tikv: {replicas: 3}, tidb: {replicas: 1}}
    status:
      clusterID: "7301"
      pd:
        synced: true
        phase: Normal
        image: "pingcap/pd:v8.5.0"
        statefulSet:
          observedGeneration: 1
          replicas: 1
          readyReplicas: 1
          currentReplicas: 1
          updatedReplicas: 1
          currentRevision: r1
          updateRevision: r1
        members: {x-pd-0: {name: x-pd-0, id: "11", clientURL: "http://x-pd-0.x-pd-peer.ns.svc:2379", health: true}}
        leader: {name: x-pd-0, id: "11", clientURL: "http://x-pd-0.x-pd-peer.ns.svc:2379", health: true}
      tikv:
        synced: true
        bootStrapped: true
        phase: Upgrade
        image: "pingcap/tikv:v8.5.0"
        statefulSet:
          observedGeneration: 1
          replicas: 3
          readyReplicas: 3
          currentReplicas: 2
          updatedReplicas: 1
          currentRevision: r1
          updateRevision: r2
        stores:
          "1": {id: "1", podName: x-tikv-0, ip: x-tikv-0.x-tikv-peer.ns.svc, leaderCount: 20, state: Up}
          "2": {id: "2", podName: x-tikv-1, ip: x-tikv-1.x-tikv-peer.ns.svc, leaderCount: 20, state: Up}
          "3": {id: "3", podName: x-tikv-2, ip: x-tikv-2.x-tikv-peer.ns.svc, leaderCount: 20, state: Up}
      tidb:
        phase: Normal
        image: "pingcap/tidb:v8.5.0"
        statefulSet:
          observedGeneration: 1
          replicas: 1
          readyReplicas: 1
          currentReplicas: 1
          updatedReplicas: 1
          currentRevision: r1
          updateRevision: r1
        members: {x-tidb-0: {name: x-tidb-0, health: true, node: node-a}}
      pump: {}
      tiflash: {}
      ticdc: {}
      tiproxy: {}
      conditions:
        - {type: Ready, status: "False", reason: StatefulSetNotUpToDate, message: a rollout is under way, lastTransitionTime: "2026-03-01T10:04:00Z", lastUpdateTime: "2026-03-01T10:04:00Z"}
- of: pingcap.com/v1alpha1 Backup
  ready: true
  from: pingcap/tidb-operator pkg/apis/pingcap/v1alpha1/types.go (release-1.x)
  columns: &Backup
    Type: ".spec.backupType"
    Mode: ".spec.backupMode"
    Status: ".status.phase"
    BackupPath: ".status.backupPath"
    BackupSize: ".status.backupSizeReadable"
    IncrementalBackupSize: ".status.incrementalBackupSizeReadable"
    CommitTS: ".status.commitTs"
    LogTruncateUntil: ".status.logSuccessTruncateUntil"
    Started: ".status.timeStarted"
    Completed: ".status.timeCompleted"
    TimeTaken: ".status.timeTaken"
    Age: ".metadata.creationTimestamp"
  has:
    spec: {backupType: full, backupMode: snapshot}
    status:
      backupPath: "s3://backups/x"
      timeStarted: "2026-03-01T10:00:00Z"
      phase: Complete
      timeCompleted: "2026-03-01T10:04:00Z"
      timeTaken: "4m0s"
      backupSize: 52000000
      backupSizeReadable: "52 MB"
      commitTs: "4551"
      progresses: [{step: Full Backup, progress: 100}]
      conditions:
        - {type: Scheduled, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Prepare, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Running, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Complete, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: pingcap.com/v1alpha1 Backup
  ready: false
  from: pingcap/tidb-operator pkg/apis/pingcap/v1alpha1/types.go (release-1.x)
  columns: *Backup
  has:
    spec: {backupType: full, backupMode: snapshot}
    status:
      backupPath: "s3://backups/x"
      timeStarted: "2026-03-01T10:00:00Z"
      phase: Running
      progresses: [{step: Full Backup, progress: 35}]
      conditions:
        - {type: Scheduled, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Prepare, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Running, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: pingcap.com/v1alpha1 Backup
  ready: false
  from: pingcap/tidb-operator pkg/apis/pingcap/v1alpha1/types.go (release-1.x)
  columns: *Backup
  has:
    spec: {backupType: full, backupMode: snapshot}
    status:
      backupPath: "s3://backups/x"
      timeStarted: "2026-03-01T10:00:00Z"
      phase: Failed
      conditions:
        - {type: Scheduled, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Prepare, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Running, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Failed, status: "True", reason: BackupDataToRemoteFailed, message: the bucket refused the upload, lastTransitionTime: "2026-03-01T10:04:00Z"}
