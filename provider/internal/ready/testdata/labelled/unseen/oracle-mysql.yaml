# Model-labelled, and written from the source that each entry names.
- of: mysql.oracle.com/v2 InnoDBCluster
  ready: true
  from: mysql/mysql-operator mysqloperator/controller/diagnose.py
  columns: &InnoDBCluster
    Status: ".status.cluster.status"
    Online: ".status.cluster.onlineInstances"
    Instances: ".spec.instances"
    Routers: ".spec.router.instances"
    Age: ".metadata.creationTimestamp"
  has:
    spec: {instances: 3, router: {instances: 1}, secretName: root}
    status:
      cluster: {status: ONLINE, onlineInstances: 3, lastProbeTime: "2026-03-01T10:04:00Z"}
      createTime: "2026-03-01T10:00:00Z"
- of: mysql.oracle.com/v2 InnoDBCluster
  ready: true
  from: mysql/mysql-operator mysqloperator/controller/diagnose.py
  columns: *InnoDBCluster
  has:
    spec: {instances: 1, router: {instances: 1}, secretName: root}
    status:
      cluster: {status: ONLINE, onlineInstances: 1, lastProbeTime: "2026-03-01T10:04:00Z"}
      createTime: "2026-03-01T10:00:00Z"
- of: mysql.oracle.com/v2 InnoDBCluster
  ready: false
  from: mysql/mysql-operator mysqloperator/controller/diagnose.py
  columns: *InnoDBCluster
  has:
    spec: {instances: 3, router: {instances: 1}, secretName: root}
    status: {cluster: {status: PENDING, onlineInstances: 0, lastProbeTime: "2026-03-01T10:04:00Z"}}
- of: mysql.oracle.com/v2 InnoDBCluster
  ready: false
  from: mysql/mysql-operator mysqloperator/controller/diagnose.py
  columns: *InnoDBCluster
  has:
    spec: {instances: 3, router: {instances: 1}, secretName: root}
    status:
      cluster: {status: ONLINE, onlineInstances: 1, lastProbeTime: "2026-03-01T10:04:00Z"}
      createTime: "2026-03-01T10:00:00Z"
- of: mysql.oracle.com/v2 InnoDBCluster
  ready: false
  from: mysql/mysql-operator mysqloperator/controller/diagnose.py
  columns: *InnoDBCluster
  has:
    spec: {instances: 3, router: {instances: 1}, secretName: root}
    status:
      cluster: {status: ONLINE_PARTIAL, onlineInstances: 2, lastProbeTime: "2026-03-01T10:04:00Z"}
      createTime: "2026-03-01T10:00:00Z"
- of: mysql.oracle.com/v2 InnoDBCluster
  ready: false
  from: mysql/mysql-operator mysqloperator/controller/diagnose.py
  columns: *InnoDBCluster
  has:
    spec: {instances: 3, router: {instances: 1}, secretName: root}
    status:
      cluster: {status: OFFLINE, onlineInstances: 0, lastProbeTime: "2026-03-01T10:04:00Z"}
      createTime: "2026-03-01T10:00:00Z"
- of: mysql.oracle.com/v2 InnoDBCluster
  ready: false
  from: mysql/mysql-operator mysqloperator/controller/diagnose.py
  columns: *InnoDBCluster
  has:
    spec: {instances: 3, router: {instances: 1}, secretName: root}
    status: {cluster: {status: INVALID, onlineInstances: 0, lastProbeTime: "2026-03-01T10:04:00Z"}}
- of: mysql.oracle.com/v2 MySQLBackup
  ready: true
  from: mysql/mysql-operator mysqloperator/controller/backup/backup_api.py
  columns: &MySQLBackup {Cluster: ".spec.clusterName", Status: ".status.status", Output: ".status.output", Age: ".metadata.creationTimestamp"}
  has:
    spec: {clusterName: db, backupProfileName: dump}
    status:
      startTime: "2026-03-01T10:00:00Z"
      output: x-20260301-100000
      completionTime: "2026-03-01T10:04:00Z"
      elapsedTime: "00:04:00"
      status: Completed
      method: dump-instance/volume
      source: "backup@db-1.db-instances:3306"
      size: "0.12G"
      spaceAvailable: "18G"
- of: mysql.oracle.com/v2 MySQLBackup
  ready: false
  from: mysql/mysql-operator mysqloperator/controller/backup/backup_api.py
  columns: *MySQLBackup
  has:
    spec: {clusterName: db, backupProfileName: dump}
    status: {startTime: "2026-03-01T10:00:00Z", output: x-20260301-100000, status: Running}
- of: mysql.oracle.com/v2 MySQLBackup
  ready: false
  from: mysql/mysql-operator mysqloperator/controller/backup/backup_api.py
  columns: *MySQLBackup
  has:
    spec: {clusterName: db, backupProfileName: dump}
    status:
      startTime: "2026-03-01T10:00:00Z"
      output: x-20260301-100000
      completionTime: "2026-03-01T10:04:00Z"
      elapsedTime: "00:04:00"
      status: Error
      message: the volume is full
