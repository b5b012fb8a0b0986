# Model-labelled, and written from the source that each entry names.
- of: scylla.scylladb.com/v1 ScyllaCluster
  ready: true
  from: scylladb/scylla-operator pkg/api/scylla/v1/types_cluster.go
  columns: &ScyllaCluster
    READY: ".status.readyMembers"
    MEMBERS: ".status.members"
    RACKS: ".status.rackCount"
    AVAILABLE: ".status.conditions[?(@.type=='Available')].status"
    PROGRESSING: ".status.conditions[?(@.type=='Progressing')].status"
    DEGRADED: ".status.conditions[?(@.type=='Degraded')].status"
    AGE: ".metadata.creationTimestamp"
  has:
    spec: {version: "6.2.0", datacenter: {name: dc1, racks: [{name: r0, members: 3}]}}
    status:
      observedGeneration: 2
      members: 3
      readyMembers: 3
      availableMembers: 3
      rackCount: 1
      racks: {r0: {version: "6.2.0", members: 3, readyMembers: 3, availableMembers: 3, updatedMembers: 3, stale: false}}
      conditions:
        - {type: ServiceAccountControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceAccountControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerAvailable, status: "True", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Available, status: "True", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Progressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Degraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: scylla.scylladb.com/v1 ScyllaCluster
  ready: true
  from: scylladb/scylla-operator pkg/api/scylla/v1/types_cluster.go
  columns: *ScyllaCluster
  has:
    spec:
      version: "6.2.0"
      datacenter: {name: dc1, racks: [{name: r0, members: 1}, {name: r1, members: 1}, {name: r2, members: 1}]}
    status:
      observedGeneration: 2
      members: 3
      readyMembers: 3
      availableMembers: 3
      rackCount: 3
      racks:
        r0: {version: "6.2.0", members: 1, readyMembers: 1, availableMembers: 1, updatedMembers: 1, stale: false}
        r1: {version: "6.2.0", members: 1, readyMembers: 1, availableMembers: 1, updatedMembers: 1, stale: false}
        r2: {version: "6.2.0", members: 1, readyMembers: 1, availableMembers: 1, updatedMembers: 1, stale: false}
      conditions:
        - {type: ServiceAccountControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceAccountControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerAvailable, status: "True", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Available, status: "True", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Progressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Degraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: scylla.scylladb.com/v1 ScyllaCluster
  ready: true
  from: scylladb/scylla-operator pkg/api/scylla/v1/types_cluster.go
  columns: *ScyllaCluster
  has:
    spec: {version: "6.2.0", datacenter: {name: dc1, racks: [{name: r0, members: 3}]}}
    status:
      observedGeneration: 2
      members: 3
      readyMembers: 3
      availableMembers: 3
      rackCount: 1
      racks: {r0: {version: "6.2.0", members: 3, readyMembers: 3, availableMembers: 3, updatedMembers: 3, stale: false}}
      managerId: "7c1d"
      repairs: [{name: weekly, id: a1, cron: "0 0 * * 0"}]
      conditions:
        - {type: ServiceAccountControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceAccountControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerAvailable, status: "True", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Available, status: "True", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Progressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Degraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: scylla.scylladb.com/v1 ScyllaCluster
  ready: true
  from: scylladb/scylla-operator pkg/api/scylla/v1/types_cluster.go
  columns: *ScyllaCluster
  has:
    spec: {version: "6.2.0", datacenter: {name: dc1, racks: [{name: r0, members: 1}]}}
    status:
      observedGeneration: 2
      members: 1
      readyMembers: 1
      availableMembers: 1
      rackCount: 1
      racks: {r0: {version: "6.2.0", members: 1, readyMembers: 1, availableMembers: 1, updatedMembers: 1, stale: false}}
      conditions:
        - {type: ServiceAccountControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceAccountControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerAvailable, status: "True", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Available, status: "True", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Progressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Degraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: scylla.scylladb.com/v1 ScyllaCluster
  ready: false
  from: scylladb/scylla-operator pkg/api/scylla/v1/types_cluster.go
  columns: *ScyllaCluster
  has:
    spec: {version: "6.2.0", datacenter: {name: dc1, racks: [{name: r0, members: 3}]}}
    status:
      observedGeneration: 2
      members: 1
      readyMembers: 0
      availableMembers: 0
      rackCount: 1
      racks: {r0: {version: "6.2.0", members: 1, readyMembers: 0, availableMembers: 0, updatedMembers: 1, stale: false}}
      conditions:
        - {type: ServiceAccountControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceAccountControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerAvailable, status: "False", reason: MembersNotReady, message: not every member is ready, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerProgressing, status: "True", reason: WaitingForStatefulSetRollout, message: the rack is rolling out, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Available, status: "False", reason: MembersNotReady, message: not every member is ready, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Progressing, status: "True", reason: WaitingForStatefulSetRollout, message: the rack is rolling out, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Degraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: scylla.scylladb.com/v1 ScyllaCluster
  ready: false
  from: scylladb/scylla-operator pkg/api/scylla/v1/types_cluster.go
  columns: *ScyllaCluster
  has:
    spec: {version: "6.2.0", datacenter: {name: dc1, racks: [{name: r0, members: 3}]}}
    status:
      observedGeneration: 2
      members: 3
      readyMembers: 2
      availableMembers: 2
      rackCount: 1
      racks: {r0: {version: "6.2.0", members: 3, readyMembers: 2, availableMembers: 2, updatedMembers: 1, stale: false}}
      conditions:
        - {type: ServiceAccountControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceAccountControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerAvailable, status: "False", reason: MembersNotReady, message: not every member is ready, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerProgressing, status: "True", reason: WaitingForStatefulSetRollout, message: the rack is rolling out, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Available, status: "False", reason: MembersNotReady, message: not every member is ready, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Progressing, status: "True", reason: WaitingForStatefulSetRollout, message: the rack is rolling out, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Degraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: scylla.scylladb.com/v1 ScyllaCluster
  ready: false
  from: scylladb/scylla-operator pkg/api/scylla/v1/types_cluster.go
  columns: *ScyllaCluster
  has:
    spec: {version: "6.2.0", datacenter: {name: dc1, racks: [{name: r0, members: 3}]}}
    status:
      observedGeneration: 2
      members: 3
      readyMembers: 3
      availableMembers: 3
      rackCount: 1
      racks: {r0: {version: "6.2.0", members: 3, readyMembers: 3, availableMembers: 3, updatedMembers: 3, stale: false}}
      conditions:
        - {type: ServiceAccountControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceAccountControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerAvailable, status: "True", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerDegraded, status: "True", reason: Error, message: the StatefulSet update was refused, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Available, status: "True", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Progressing, status: "False", reason: AsExpected, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Degraded, status: "True", reason: Error, message: the StatefulSet update was refused, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: scylla.scylladb.com/v1 ScyllaCluster
  ready: false
  from: scylladb/scylla-operator pkg/api/scylla/v1/types_cluster.go
  columns: *ScyllaCluster
  has:
    spec: {version: "6.2.0", datacenter: {name: dc1, racks: [{name: r0, members: 4}]}}
    status:
      observedGeneration: 1
      members: 3
      readyMembers: 3
      availableMembers: 3
      rackCount: 1
      racks: {r0: {version: "6.2.0", members: 3, readyMembers: 3, availableMembers: 3, updatedMembers: 3, stale: false}}
      conditions:
        - {type: ServiceAccountControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 1, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceAccountControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 1, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 1, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 1, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 1, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 1, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerAvailable, status: "True", reason: AsExpected, message: "", observedGeneration: 1, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerProgressing, status: "False", reason: AsExpected, message: "", observedGeneration: 1, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: StatefulSetControllerDegraded, status: "False", reason: AsExpected, message: "", observedGeneration: 1, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Available, status: "True", reason: AsExpected, message: "", observedGeneration: 1, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Progressing, status: "False", reason: AsExpected, message: "", observedGeneration: 1, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Degraded, status: "False", reason: AsExpected, message: "", observedGeneration: 1, lastTransitionTime: "2026-03-01T10:04:00Z"}
