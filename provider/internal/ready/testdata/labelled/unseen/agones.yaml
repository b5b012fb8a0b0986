# Model-labelled, and written from the source that each entry names.
- of: agones.dev/v1 GameServer
  ready: true
  from: googleforgames/agones pkg/apis/agones/v1/gameserver.go
  columns: &GameServer
    State: ".status.state"
    Address: ".status.address"
    Port: ".status.ports[0].port"
    Node: ".status.nodeName"
    Age: ".metadata.creationTimestamp"
  has:
    spec: {container: game, scheduling: Packed, immutableReplicas: 1}
    status:
      state: Ready
      address: "192.0.2.7"
      nodeName: node-a
      ports: [{name: default, port: 7614}]
      eviction: {safe: Never}
      immutableReplicas: 1
- of: agones.dev/v1 GameServer
  ready: true
  from: googleforgames/agones pkg/apis/agones/v1/gameserver.go
  columns: *GameServer
  has:
    spec: {container: game, scheduling: Packed, immutableReplicas: 1}
    status:
      state: Allocated
      address: "192.0.2.7"
      nodeName: node-a
      ports: [{name: default, port: 7614}]
      eviction: {safe: Never}
      immutableReplicas: 1
- of: agones.dev/v1 GameServer
  ready: false
  from: googleforgames/agones pkg/apis/agones/v1/gameserver.go
  columns: *GameServer
  has:
    spec: {container: game, scheduling: Packed, immutableReplicas: 1}
    status: {state: Starting, address: "", nodeName: "", eviction: {safe: Never}, immutableReplicas: 1}
- of: agones.dev/v1 GameServer
  ready: false
  from: googleforgames/agones pkg/apis/agones/v1/gameserver.go
  columns: *GameServer
  has:
    spec: {container: game, scheduling: Packed, immutableReplicas: 1}
    status:
      state: Scheduled
      address: "192.0.2.7"
      nodeName: node-a
      ports: [{name: default, port: 7614}]
      eviction: {safe: Never}
      immutableReplicas: 1
- of: agones.dev/v1 GameServer
  ready: false
  from: googleforgames/agones pkg/apis/agones/v1/gameserver.go
  columns: *GameServer
  has:
    spec: {container: game, scheduling: Packed, immutableReplicas: 1}
    status:
      state: Unhealthy
      address: "192.0.2.7"
      nodeName: node-a
      ports: [{name: default, port: 7614}]
      eviction: {safe: Never}
      immutableReplicas: 1
- of: agones.dev/v1 Fleet
  ready: true
  from: googleforgames/agones install/helm/agones/templates/crds/fleet.yaml
  columns: &Fleet
    Scheduling: ".spec.scheduling"
    Desired: ".spec.replicas"
    Current: ".status.replicas"
    Allocated: ".status.allocatedReplicas"
    Ready: ".status.readyReplicas"
    Age: ".metadata.creationTimestamp"
  has:
    spec: {replicas: 5, scheduling: Packed}
    status: {replicas: 5, readyReplicas: 5, reservedReplicas: 0, allocatedReplicas: 0}
- of: agones.dev/v1 Fleet
  ready: true
  from: googleforgames/agones install/helm/agones/templates/crds/fleet.yaml
  columns: *Fleet
  has:
    spec: {replicas: 5, scheduling: Packed}
    status: {replicas: 5, readyReplicas: 2, reservedReplicas: 0, allocatedReplicas: 3}
- of: agones.dev/v1 Fleet
  ready: false
  from: googleforgames/agones install/helm/agones/templates/crds/fleet.yaml
  columns: *Fleet
  has:
    spec: {replicas: 5, scheduling: Packed}
    status: {replicas: 0, readyReplicas: 0, reservedReplicas: 0, allocatedReplicas: 0}
- of: agones.dev/v1 Fleet
  ready: false
  from: googleforgames/agones install/helm/agones/templates/crds/fleet.yaml
  columns: *Fleet
  has:
    spec: {replicas: 5, scheduling: Packed}
    status: {replicas: 5, readyReplicas: 2, reservedReplicas: 0, allocatedReplicas: 0}
