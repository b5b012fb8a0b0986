# Model-labelled, and written from the source that each entry names.
- of: planetscale.com/v2 VitessCluster
  ready: true
  from: planetscale/vitess-operator pkg/apis/planetscale/v2/vitesscluster_types.go
  has:
    status:
      observedGeneration: 2
      gatewayServiceName: x-vtgate-1a2b
      globalLockserver: {etcd: {available: "True", clientServiceName: x-etcd-client}}
      cells: {zone1: {gatewayAvailable: "True"}}
      vitessDashboard: {available: "True", serviceName: x-vtctld-1a2b}
      vtadmin: {available: Unknown}
      keyspaces:
        shop:
          cells: [zone1]
          desiredShards: 1
          shards: 1
          readyShards: 1
          updatedShards: 1
          desiredTablets: 3
          tablets: 3
          readyTablets: 3
          updatedTablets: 3
- of: planetscale.com/v2 VitessCluster
  ready: true
  from: planetscale/vitess-operator pkg/apis/planetscale/v2/vitesscluster_types.go
  has:
    status:
      observedGeneration: 2
      gatewayServiceName: x-vtgate-1a2b
      globalLockserver: {etcd: {available: "True", clientServiceName: x-etcd-client}}
      cells: {zone1: {gatewayAvailable: "True"}}
      vitessDashboard: {available: "True", serviceName: x-vtctld-1a2b}
      vtadmin: {available: Unknown}
      keyspaces:
        shop:
          cells: [zone1]
          desiredShards: 2
          shards: 2
          readyShards: 2
          updatedShards: 2
          desiredTablets: 6
          tablets: 6
          readyTablets: 6
          updatedTablets: 6
- of: planetscale.com/v2 VitessCluster
  ready: false
  from: planetscale/vitess-operator pkg/apis/planetscale/v2/vitesscluster_types.go
  has:
    status:
      observedGeneration: 2
      gatewayServiceName: x-vtgate-1a2b
      globalLockserver: {etcd: {available: Unknown, clientServiceName: x-etcd-client}}
      cells: {zone1: {gatewayAvailable: Unknown}}
      vitessDashboard: {available: Unknown, serviceName: x-vtctld-1a2b}
      vtadmin: {available: Unknown}
      keyspaces: {shop: {cells: [zone1], desiredShards: 1, desiredTablets: 3}}
- of: planetscale.com/v2 VitessCluster
  ready: false
  from: planetscale/vitess-operator pkg/apis/planetscale/v2/vitesscluster_types.go
  has:
    status:
      observedGeneration: 2
      gatewayServiceName: x-vtgate-1a2b
      globalLockserver: {etcd: {available: "True", clientServiceName: x-etcd-client}}
      cells: {zone1: {gatewayAvailable: "True"}}
      vitessDashboard: {available: "True", serviceName: x-vtctld-1a2b}
      vtadmin: {available: Unknown}
      keyspaces:
        shop: {cells: [zone1], desiredShards: 1, shards: 1, updatedShards: 1, desiredTablets: 3, tablets: 3, updatedTablets: 3}
- of: planetscale.com/v2 VitessCluster
  ready: false
  from: planetscale/vitess-operator pkg/apis/planetscale/v2/vitesscluster_types.go
  has:
    status:
      observedGeneration: 2
      gatewayServiceName: x-vtgate-1a2b
      globalLockserver: {etcd: {available: "True", clientServiceName: x-etcd-client}}
      cells: {zone1: {gatewayAvailable: "False"}}
      vitessDashboard: {available: "True", serviceName: x-vtctld-1a2b}
      vtadmin: {available: Unknown}
      keyspaces:
        shop:
          cells: [zone1]
          desiredShards: 1
          shards: 1
          readyShards: 1
          updatedShards: 1
          desiredTablets: 3
          tablets: 3
          readyTablets: 3
          updatedTablets: 3
- of: planetscale.com/v2 VitessKeyspace
  ready: true
  from: planetscale/vitess-operator pkg/controller/vitesskeyspace/reconcile_shards.go
  has:
    status:
      observedGeneration: 2
      idle: "False"
      shards:
        "-":
          cells: [zone1]
          hasMaster: "True"
          servingWrites: "True"
          desiredTablets: 3
          tablets: 3
          readyTablets: 3
          updatedTablets: 3
      partitionings:
        - {shardNames: ["-"], servingWrites: "True", desiredShards: 1, readyShards: 1, desiredTablets: 3, tablets: 3, readyTablets: 3, updatedTablets: 3}
      conditions:
        - {type: Ready, status: "True", reason: TabletsReady, message: every tablet is up, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ReshardingActive, status: "False", reason: NoActiveReshardingWorkflow, message: nothing is being resharded, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ReshardingInSync, status: "False", reason: NoActiveReshardingWorkflow, message: nothing is being resharded, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: planetscale.com/v2 VitessKeyspace
  ready: false
  from: planetscale/vitess-operator pkg/controller/vitesskeyspace/reconcile_shards.go
  has:
    status:
      observedGeneration: 2
      idle: "False"
      shards:
        "-":
          cells: [zone1]
          hasMaster: "True"
          servingWrites: "True"
          desiredTablets: 3
          tablets: 3
          readyTablets: 1
          updatedTablets: 3
      partitionings:
        - {shardNames: ["-"], servingWrites: "True", desiredShards: 1, desiredTablets: 3, tablets: 3, readyTablets: 1, updatedTablets: 3}
      conditions:
        - {type: Ready, status: "False", reason: TabletsNotReady, message: two tablets are down, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ReshardingActive, status: "False", reason: NoActiveReshardingWorkflow, message: nothing is being resharded, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ReshardingInSync, status: "False", reason: NoActiveReshardingWorkflow, message: nothing is being resharded, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: planetscale.com/v2 EtcdLockserver
  ready: true
  from: planetscale/vitess-operator pkg/controller/etcdlockserver/reconcile_members.go
  has: {status: {observedGeneration: 2, available: "True", clientServiceName: x-client}}
- of: planetscale.com/v2 EtcdLockserver
  ready: false
  from: planetscale/vitess-operator pkg/controller/etcdlockserver/reconcile_members.go
  has: {status: {observedGeneration: 2, available: "False", clientServiceName: x-client}}
