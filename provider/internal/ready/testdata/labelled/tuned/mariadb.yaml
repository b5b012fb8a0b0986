# mariadb-operator: model-labelled objects, written from the source that each names.

# Standalone.
- of: k8s.mariadb.com/v1alpha1 MariaDB
  ready: true
  from: mariadb-operator/mariadb-operator pkg/condition/ready.go
  columns: &MariaDB
    Ready: '.status.conditions[?(@.type=="Ready")].status'
    Status: '.status.conditions[?(@.type=="Ready")].message'
    Primary: .status.currentPrimary
    Updates: .spec.updateStrategy.type
    Age: .metadata.creationTimestamp
  has:
    spec: {replicas: 1}
    status:
      replicas: 1
      currentPrimary: x-0
      currentPrimaryPodIndex: 0
      defaultVersion: "11.8"
      conditions:
        - {type: Ready, status: "True", reason: StatefulSetReady, message: Running, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Updated, status: "True", reason: Updated, message: Updated, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Galera.
- of: k8s.mariadb.com/v1alpha1 MariaDB
  ready: true
  from: mariadb-operator/mariadb-operator pkg/condition/ready.go
  columns: *MariaDB
  has:
    spec: {replicas: 3, galera: {enabled: true}}
    status:
      replicas: 3
      currentPrimary: x-0
      currentPrimaryPodIndex: 0
      defaultVersion: "11.8"
      conditions:
        - {type: Ready, status: "True", reason: StatefulSetReady, message: Running, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: GaleraInitialized, status: "True", reason: GaleraInitialized, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Updated, status: "True", reason: Updated, message: Updated, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: GaleraReady, status: "True", reason: GaleraReady, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: GaleraConfigured, status: "True", reason: GaleraConfigured, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Just created.
- of: k8s.mariadb.com/v1alpha1 MariaDB
  ready: false
  from: mariadb-operator/mariadb-operator pkg/condition/ready.go
  columns: *MariaDB
  has:
    spec: {replicas: 1}
    status:
      currentPrimary: x-0
      currentPrimaryPodIndex: 0
      conditions:
        - {type: Ready, status: "False", reason: StatefulSetNotReady, message: Not ready, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Rolling out a change.
- of: k8s.mariadb.com/v1alpha1 MariaDB
  ready: false
  from: mariadb-operator/mariadb-operator pkg/condition/ready.go
  columns: *MariaDB
  has:
    spec: {replicas: 3, replication: {enabled: true}}
    status:
      replicas: 3
      currentPrimary: x-0
      currentPrimaryPodIndex: 0
      defaultVersion: "11.8"
      conditions:
        - {type: Ready, status: "False", reason: Updating, message: Updating, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Updated, status: "False", reason: Updating, message: Updating, lastTransitionTime: "2026-03-02T10:00:00Z"}

# A change is about to roll out.
- of: k8s.mariadb.com/v1alpha1 MariaDB
  ready: false
  from: mariadb-operator/mariadb-operator pkg/condition/ready.go
  columns: *MariaDB
  has:
    spec: {replicas: 3, replication: {enabled: true}, updateStrategy: {type: ReplicasFirstPrimaryLast}}
    status:
      replicas: 3
      currentPrimary: x-0
      currentPrimaryPodIndex: 0
      defaultVersion: "11.8"
      conditions:
        - {type: Ready, status: "True", reason: PendingUpdate, message: Pending update, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Updated, status: "False", reason: PendingUpdate, message: Pending update, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Created.
- of: k8s.mariadb.com/v1alpha1 Database
  ready: true
  from: mariadb-operator/mariadb-operator pkg/condition/ready.go
  columns:
    Ready: '.status.conditions[?(@.type=="Ready")].status'
    Status: '.status.conditions[?(@.type=="Ready")].message'
    CharSet: .spec.characterSet
    Collate: .spec.collate
    MariaDB: .spec.mariaDbRef.name
    Age: .metadata.creationTimestamp
    Name: .spec.name
  has:
    status:
      conditions: [{type: Ready, status: "True", reason: Created, message: Created, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# Its server is missing.
- of: k8s.mariadb.com/v1alpha1 User
  ready: false
  from: mariadb-operator/mariadb-operator pkg/condition/ready.go
  columns:
    Ready: '.status.conditions[?(@.type=="Ready")].status'
    Status: '.status.conditions[?(@.type=="Ready")].message'
    MaxConns: .spec.maxUserConnections
    MariaDB: .spec.mariaDbRef.name
    Age: .metadata.creationTimestamp
  has:
    status:
      conditions:
        - {type: Ready, status: "False", reason: Failed, message: MariaDB not found, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Connects.
- of: k8s.mariadb.com/v1alpha1 Connection
  ready: true
  from: mariadb-operator/mariadb-operator pkg/condition/ready.go
  columns:
    Ready: '.status.conditions[?(@.type=="Ready")].status'
    Status: '.status.conditions[?(@.type=="Ready")].message'
    Secret: .spec.secretName
    Age: .metadata.creationTimestamp
  has:
    spec: {secretName: dsn}
    status:
      conditions: [{type: Ready, status: "True", reason: Healthy, message: Healthy, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# Done.
- of: k8s.mariadb.com/v1alpha1 Backup
  ready: true
  from: mariadb-operator/mariadb-operator pkg/condition/complete.go
  columns: &Backup
    Complete: '.status.conditions[?(@.type=="Complete")].status'
    Status: '.status.conditions[?(@.type=="Complete")].message'
    MariaDB: .spec.mariaDbRef.name
    Age: .metadata.creationTimestamp
  has:
    status:
      conditions:
        - {type: Complete, status: "True", reason: JobComplete, message: Success, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Scheduled; the first run may be a day away.
- of: k8s.mariadb.com/v1alpha1 Backup
  ready: true
  from: mariadb-operator/mariadb-operator pkg/condition/complete.go
  columns: *Backup
  has:
    spec: {schedule: {cron: 0 3 * * *, suspend: false}}
    status:
      conditions:
        - {type: Complete, status: "False", reason: CronJobScheduled, message: Scheduled, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Failed, which also counts as Complete.
- of: k8s.mariadb.com/v1alpha1 Backup
  ready: false
  from: mariadb-operator/mariadb-operator pkg/condition/complete.go
  columns: *Backup
  has:
    status:
      conditions:
        - {type: Complete, status: "True", reason: JobFailed, message: Failed, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Running.
- of: k8s.mariadb.com/v1alpha1 SqlJob
  ready: false
  from: mariadb-operator/mariadb-operator pkg/condition/complete.go
  columns: *Backup
  has:
    status:
      conditions:
        - {type: Complete, status: "False", reason: JobRunning, message: Running, lastTransitionTime: "2026-03-02T10:00:00Z"}
