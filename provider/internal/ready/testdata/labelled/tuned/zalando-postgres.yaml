# Model-labelled, and written from the source that each entry names.
- of: acid.zalan.do/v1 postgresql
  ready: true
  from: zalando/postgres-operator pkg/cluster/cluster.go
  columns: &postgresql {Status: ".status.PostgresClusterStatus"}
  has: {spec: {numberOfInstances: 1}, status: {PostgresClusterStatus: Running}}
- of: acid.zalan.do/v1 postgresql
  ready: true
  from: zalando/postgres-operator pkg/cluster/cluster.go
  columns: *postgresql
  has: {spec: {numberOfInstances: 3}, status: {PostgresClusterStatus: Running}}
- of: acid.zalan.do/v1 postgresql
  ready: false
  from: zalando/postgres-operator pkg/cluster/cluster.go
  columns: *postgresql
  has: {spec: {numberOfInstances: 2}, status: {PostgresClusterStatus: Creating}}
- of: acid.zalan.do/v1 postgresql
  ready: false
  from: zalando/postgres-operator pkg/cluster/cluster.go
  columns: *postgresql
  has: {spec: {numberOfInstances: 2}, status: {PostgresClusterStatus: Updating}}
- of: acid.zalan.do/v1 postgresql
  ready: false
  from: zalando/postgres-operator pkg/cluster/cluster.go
  columns: *postgresql
  has: {spec: {numberOfInstances: 2}, status: {PostgresClusterStatus: CreateFailed}}
- of: acid.zalan.do/v1 postgresql
  ready: false
  from: zalando/postgres-operator pkg/cluster/cluster.go
  columns: *postgresql
  has: {spec: {numberOfInstances: 2}, status: {PostgresClusterStatus: UpdateFailed}}
- of: acid.zalan.do/v1 postgresql
  ready: false
  from: zalando/postgres-operator pkg/cluster/cluster.go
  columns: *postgresql
  has: {spec: {numberOfInstances: 2}, status: {PostgresClusterStatus: SyncFailed}}
- of: acid.zalan.do/v1 postgresql
  ready: false
  from: zalando/postgres-operator pkg/cluster/cluster.go
  columns: *postgresql
  has: {spec: {numberOfInstances: 2}, status: {PostgresClusterStatus: Invalid}}
