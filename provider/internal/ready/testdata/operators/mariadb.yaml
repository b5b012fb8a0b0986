- of: k8s.mariadb.com/v1alpha1 MariaDB
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: Updated, status: "True"}]}}
  evidence: [status.conditions.Ready]
  secrets: [ns/x-root, ns/x-password]
- of: k8s.mariadb.com/v1alpha1 MariaDB
  is: pending
  has: {spec: {connection: {secretName: dsn}}, status: {conditions: [{type: Ready, status: "True"}, {type: Updated, status: "False"}]}}
  evidence: [status.conditions.Updated]
  secrets: [ns/dsn, ns/x-root, ns/x-password]
- of: k8s.mariadb.com/v1alpha1 MariaDB
  is: ready
  has: {spec: {updateStrategy: {type: OnDelete}}, status: {conditions: [{type: Ready, status: "True"}, {type: Updated, status: "False"}]}}
  evidence: [spec.updateStrategy.type, status.conditions.Ready]
- of: k8s.mariadb.com/v1alpha1 Connection
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
  secrets: [ns/x]
- of: k8s.mariadb.com/v1alpha1 MaxScale
  is: pending
  has: {spec: {connection: {secretName: dsn}}, status: {conditions: [{type: Ready, status: "False"}]}}
  secrets: [ns/dsn]
- of: k8s.mariadb.com/v1alpha1 Backup
  is: ready
  has: {spec: {schedule: {cron: "@daily"}}, status: {conditions: [{type: Complete, status: "False", reason: CronJobScheduled}]}}
  evidence: [spec.schedule, status.conditions.Complete]
- of: k8s.mariadb.com/v1alpha1 SqlJob
  is: pending
  has: {spec: {schedule: {cron: "@daily"}}, status: {conditions: [{type: Complete, status: "False", reason: Failed}]}}
  evidence: [status.conditions.Complete.reason]
- of: k8s.mariadb.com/v1alpha1 Restore
  is: ready
  has: {status: {conditions: [{type: Complete, status: "True", reason: JobComplete}]}}
  evidence: [status.conditions.Complete]
- of: k8s.mariadb.com/v1alpha1 SqlJob
  is: pending
  has: {status: {conditions: [{type: Complete, status: "False", reason: Failed}]}}
- of: k8s.mariadb.com/v1alpha1 Backup
  is: failed
  has: {status: {conditions: [{type: Complete, status: "True", reason: JobFailed}]}}
  evidence: [status.conditions.Complete.reason]
- of: k8s.mariadb.com/v1alpha1 PointInTimeRecovery
  is: ready
  has: {}
