# The Altinity ClickHouse operator: model-labelled objects, written from the source that each names.

# One host.
- of: clickhouse.altinity.com/v1 ClickHouseInstallation
  ready: true
  from: Altinity/clickhouse-operator pkg/apis/clickhouse.altinity.com/v1/type_status.go
  columns: &ClickHouseInstallation
    version: .status.chop-version
    clusters: .status.clusters
    shards: .status.shards
    hosts: .status.hosts
    taskID: .status.taskID
    status: .status.status
    hosts-completed: .status.hostsCompleted
    hosts-updated: .status.hostsUpdated
    hosts-added: .status.hostsAdded
    hosts-deleted: .status.hostsDeleted
    endpoint: .status.endpoint
    age: .metadata.creationTimestamp
    suspend: .spec.suspend
  has:
    status:
      status: Completed
      chop-version: 0.25.6
      clusters: 1
      shards: 1
      hosts: 1
      taskID: t2
      taskIDsStarted: [t2, t1]
      taskIDsCompleted: [t2, t1]
      endpoint: clickhouse-x.ns.svc.cluster.local
      pods: [x-main-0-0-0]

# After adding a replica.
- of: clickhouse.altinity.com/v1 ClickHouseInstallation
  ready: true
  from: Altinity/clickhouse-operator pkg/apis/clickhouse.altinity.com/v1/type_status.go
  columns: *ClickHouseInstallation
  has:
    status:
      status: Completed
      chop-version: 0.25.6
      clusters: 1
      shards: 1
      hosts: 2
      taskID: t2
      taskIDsStarted: [t2, t1]
      taskIDsCompleted: [t2, t1]
      endpoint: clickhouse-x.ns.svc.cluster.local
      pods: [x-main-0-0-0, x-main-0-1-0]
      hostsAdded: 1
      hostsUnchanged: 1
      hostsCompleted: 2

# Done; errors of earlier tasks stay listed.
- of: clickhouse.altinity.com/v1 ClickHouseInstallation
  ready: true
  from: Altinity/clickhouse-operator pkg/apis/clickhouse.altinity.com/v1/type_status.go
  columns: *ClickHouseInstallation
  has:
    status:
      status: Completed
      chop-version: 0.25.6
      clusters: 1
      shards: 1
      hosts: 2
      taskID: t2
      taskIDsStarted: [t2, t1]
      taskIDsCompleted: [t2, t1]
      endpoint: clickhouse-x.ns.svc.cluster.local
      pods: [x-main-0-0-0, x-main-0-1-0]
      hostsUpdated: 2
      hostsCompleted: 2
      errors: ["task t1: StatefulSet update timed out"]

# Just begun.
- of: clickhouse.altinity.com/v1 ClickHouseInstallation
  ready: false
  from: Altinity/clickhouse-operator pkg/apis/clickhouse.altinity.com/v1/type_status.go
  columns: *ClickHouseInstallation
  has:
    status:
      status: InProgress
      chop-version: 0.25.6
      clusters: 1
      shards: 1
      hosts: 2
      taskID: t2
      taskIDsStarted: [t2, t1]
      taskIDsCompleted: [t1]
      endpoint: clickhouse-x.ns.svc.cluster.local
      pods: [x-main-0-0-0, x-main-0-1-0]
      action: reconcile started

# Half done.
- of: clickhouse.altinity.com/v1 ClickHouseInstallation
  ready: false
  from: Altinity/clickhouse-operator pkg/apis/clickhouse.altinity.com/v1/type_status.go
  columns: *ClickHouseInstallation
  has:
    status:
      status: InProgress
      chop-version: 0.25.6
      clusters: 1
      shards: 1
      hosts: 2
      taskID: t2
      taskIDsStarted: [t2, t1]
      taskIDsCompleted: [t1]
      endpoint: clickhouse-x.ns.svc.cluster.local
      pods: [x-main-0-0-0, x-main-0-1-0]
      hostsUpdated: 1
      hostsCompleted: 1

# Given up.
- of: clickhouse.altinity.com/v1 ClickHouseInstallation
  ready: false
  from: Altinity/clickhouse-operator pkg/apis/clickhouse.altinity.com/v1/type_status.go
  columns: *ClickHouseInstallation
  has:
    status:
      status: Aborted
      chop-version: 0.25.6
      clusters: 1
      shards: 1
      hosts: 2
      taskID: t2
      taskIDsStarted: [t2, t1]
      taskIDsCompleted: [t2, t1]
      endpoint: clickhouse-x.ns.svc.cluster.local
      pods: [x-main-0-0-0, x-main-0-1-0]
      hostsCompleted: 1
      error: StatefulSet update timed out
      errors: [StatefulSet update timed out]

# Done.
- of: clickhouse-keeper.altinity.com/v1 ClickHouseKeeperInstallation
  ready: true
  from: Altinity/clickhouse-operator pkg/apis/clickhouse-keeper.altinity.com/v1/type_status.go
  columns: &ClickHouseKeeperInstallation
    version: .status.chop-version
    clusters: .status.clusters
    shards: .status.shards
    hosts: .status.hosts
    taskID: .status.taskID
    status: .status.status
    hosts-unchanged: .status.hostsUnchanged
    hosts-updated: .status.hostsUpdated
    hosts-added: .status.hostsAdded
    hosts-completed: .status.hostsCompleted
    hosts-deleted: .status.hostsDeleted
    hosts-delete: .status.hostsDelete
    endpoint: .status.endpoint
    age: .metadata.creationTimestamp
    suspend: .spec.suspend
  has:
    status:
      status: Completed
      chop-version: 0.25.6
      clusters: 1
      shards: 1
      hosts: 3
      taskID: t2
      taskIDsStarted: [t2, t1]
      taskIDsCompleted: [t2, t1]
      endpoint: keeper-x.ns.svc.cluster.local
      pods: [x-main-0-0-0, x-main-0-1-0, x-main-0-2-0]

# Adding hosts.
- of: clickhouse-keeper.altinity.com/v1 ClickHouseKeeperInstallation
  ready: false
  from: Altinity/clickhouse-operator pkg/apis/clickhouse-keeper.altinity.com/v1/type_status.go
  columns: *ClickHouseKeeperInstallation
  has:
    status:
      status: InProgress
      chop-version: 0.25.6
      clusters: 1
      shards: 1
      hosts: 3
      taskID: t2
      taskIDsStarted: [t2, t1]
      taskIDsCompleted: [t1]
      endpoint: keeper-x.ns.svc.cluster.local
      pods: [x-main-0-0-0, x-main-0-1-0, x-main-0-2-0]
      hostsAdded: 1
      hostsCompleted: 1
