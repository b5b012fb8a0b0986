# Model-labelled, and written from the source that each entry names.
- of: hazelcast.com/v1alpha1 Hazelcast
  ready: true
  from: hazelcast/hazelcast-platform-operator internal/controller/hazelcast/hazelcast_status.go
  columns: &Hazelcast {Status: ".status.phase", Members: ".status.hazelcastClusterStatus.readyMembers", Message: ".status.message"}
  has:
    spec: {clusterSize: 3}
    status:
      phase: Running
      clusterSize: 3
      selector: "app.kubernetes.io/instance=x"
      hazelcastClusterStatus: {readyMembers: "3/3"}
      restore: {}
      members:
        - {connected: true, ip: "10.0.0.4", uid: b70, version: "5.4.0", state: ACTIVE, master: true, ownedPartitions: 90, restartCount: 0}
        - {connected: true, ip: "10.0.0.5", uid: b71, version: "5.4.0", state: ACTIVE, ownedPartitions: 90, restartCount: 0}
        - {connected: true, ip: "10.0.0.6", uid: b72, version: "5.4.0", state: ACTIVE, ownedPartitions: 90, restartCount: 0}
- of: hazelcast.com/v1alpha1 Hazelcast
  ready: false
  from: hazelcast/hazelcast-platform-operator internal/controller/hazelcast/hazelcast_status.go
  columns: *Hazelcast
  has:
    spec: {clusterSize: 3}
    status:
      phase: Pending
      clusterSize: 3
      selector: "app.kubernetes.io/instance=x"
      hazelcastClusterStatus: {readyMembers: "0/3"}
      restore: {}
- of: hazelcast.com/v1alpha1 Hazelcast
  ready: false
  from: hazelcast/hazelcast-platform-operator internal/controller/hazelcast/hazelcast_status.go
  columns: *Hazelcast
  has:
    spec: {clusterSize: 3}
    status:
      phase: Pending
      clusterSize: 3
      selector: "app.kubernetes.io/instance=x"
      hazelcastClusterStatus: {readyMembers: "2/3"}
      restore: {}
      members:
        - {connected: true, ip: "10.0.0.4", uid: b70, version: "5.4.0", state: ACTIVE, master: true, ownedPartitions: 135, restartCount: 0}
        - {connected: true, ip: "10.0.0.5", uid: b71, version: "5.4.0", state: ACTIVE, ownedPartitions: 135, restartCount: 0}
- of: hazelcast.com/v1alpha1 Hazelcast
  ready: false
  from: hazelcast/hazelcast-platform-operator internal/controller/hazelcast/hazelcast_status.go
  columns: *Hazelcast
  has:
    spec: {clusterSize: 3}
    status:
      phase: Failed
      clusterSize: 3
      selector: "app.kubernetes.io/instance=x"
      hazelcastClusterStatus: {readyMembers: "0/3"}
      restore: {}
      message: pod x-0 cannot start
      members: [{connected: false, podName: x-0, reason: ImagePullBackOff, message: the image was not found, restartCount: 0}]
- of: hazelcast.com/v1alpha1 ManagementCenter
  ready: true
  from: hazelcast/hazelcast-platform-operator api/v1alpha1/managementcenter_types.go
  columns: &ManagementCenter {Status: ".status.phase", External-Addresses: ".status.externalAddresses", Message: ".status.message"}
  has: {status: {phase: Running, configured: true, externalAddresses: "192.0.2.7:8080"}}
- of: hazelcast.com/v1alpha1 ManagementCenter
  ready: false
  from: hazelcast/hazelcast-platform-operator api/v1alpha1/managementcenter_types.go
  columns: *ManagementCenter
  has: {status: {phase: Pending}}
- of: hazelcast.com/v1alpha1 Map
  ready: true
  from: hazelcast/hazelcast-platform-operator api/v1alpha1/map_types.go
  columns: &Map {Status: ".status.state", Hazelcast-Resource: ".spec.hazelcastResourceName", Message: ".status.message"}
  has: {spec: {hazelcastResourceName: hz}, status: {state: Success}}
- of: hazelcast.com/v1alpha1 Map
  ready: false
  from: hazelcast/hazelcast-platform-operator api/v1alpha1/map_types.go
  columns: *Map
  has: {spec: {hazelcastResourceName: hz}, status: {state: Persisting, message: saving the map settings}}
- of: hazelcast.com/v1alpha1 HotBackup
  ready: true
  from: hazelcast/hazelcast-platform-operator api/v1alpha1/hotbackup_types.go
  columns: *Map
  has: {spec: {hazelcastResourceName: hz}, status: {state: Success, backupUUIDs: [backup-1/b70, backup-1/b71]}}
- of: hazelcast.com/v1alpha1 HotBackup
  ready: false
  from: hazelcast/hazelcast-platform-operator api/v1alpha1/hotbackup_types.go
  columns: *Map
  has: {spec: {hazelcastResourceName: hz}, status: {state: Failure, message: persistence is off}}
