# From pkg/apis of github.com/Altinity/clickhouse-operator.
- kinds: [ClickHouseInstallation.clickhouse.altinity.com, ClickHouseKeeperInstallation.clickhouse-keeper.altinity.com]
  ready:
    - status.status == 'Completed'
    # It reports no generation. A taskID in the spec, changed with each update, stands in for one.
    - "!self.?spec.taskID.hasValue() || status.taskID == spec.taskID"
  failed: ["status.status == 'Aborted'"]
  failAfter: 25s

- kinds: [ClickHouseInstallationTemplate.clickhouse.altinity.com, ClickHouseOperatorConfiguration.clickhouse.altinity.com]
  passive: true
