- of: clickhouse.altinity.com/v1 ClickHouseInstallation
  is: ready
  has: {status: {status: Completed, errors: [an earlier task timed out]}}
  evidence: [status.status]
- of: clickhouse.altinity.com/v1 ClickHouseInstallation
  is: pending
  has: {spec: {taskID: b}, status: {status: Completed, taskID: a}}
  evidence: [spec.taskID]
- of: clickhouse-keeper.altinity.com/v1 ClickHouseKeeperInstallation
  is: pending
  has: {status: {status: InProgress}}
- of: clickhouse.altinity.com/v1 ClickHouseInstallation
  is: failed
  has: {status: {status: Aborted}}
- of: clickhouse.altinity.com/v1 ClickHouseInstallationTemplate
  is: ready
  has: {}
