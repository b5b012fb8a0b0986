- of: acid.zalan.do/v1 postgresql
  is: ready
  has: {status: {PostgresClusterStatus: Running}}
  evidence: [status.PostgresClusterStatus]
  secrets: [ns/postgres.x.credentials.postgresql.acid.zalan.do, ns/standby.x.credentials.postgresql.acid.zalan.do]
- of: acid.zalan.do/v1 postgresql
  is: pending
  has: {status: {PostgresClusterStatus: SyncFailed}}
- of: acid.zalan.do/v1 postgresql
  is: failed
  has: {status: {PostgresClusterStatus: CreateFailed}}
- of: acid.zalan.do/v1 OperatorConfiguration
  is: ready
  has: {}
