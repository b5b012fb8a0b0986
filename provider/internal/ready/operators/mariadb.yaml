# From api/v1alpha1 and pkg/condition of github.com/mariadb-operator/mariadb-operator.
- kinds: [MariaDB.k8s.mariadb.com]
  ready:
    - condition=Ready
    # Ready holds while an update is pending. Two strategies leave it pending until someone deletes the Pods.
    - "!condition('Updated', 'False') || self.?spec.updateStrategy.type.orValue('') in ['OnDelete', 'Never']"
  # The passwords are generated under these names, unless the spec gives others.
  secrets:
    - { name: ["{spec.connection.secretName}"] }
    - { name: ["{spec.primaryConnection.secretName}"] }
    - { name: ["{spec.secondaryConnection.secretName}"] }
    - { name: ["{metadata.name}-root"], keys: [password] }
    - { name: ["{metadata.name}-password"], keys: [password] }

- kinds: [Connection.k8s.mariadb.com]
  secrets: [{ name: ["{spec.secretName}", "{metadata.name}"] }]

- kinds: [MaxScale.k8s.mariadb.com]
  secrets: [{ name: ["{spec.connection.secretName}"] }]

- kinds:
    - Connection.k8s.mariadb.com
    - Database.k8s.mariadb.com
    - ExternalMariaDB.k8s.mariadb.com
    - Grant.k8s.mariadb.com
    - MaxScale.k8s.mariadb.com
    - User.k8s.mariadb.com
  ready: [condition=Ready]

# Like a CronJob, one with a schedule is not awaited to run. The reason Failed says that it could not be set up.
- kinds: [Backup.k8s.mariadb.com, PhysicalBackup.k8s.mariadb.com, SqlJob.k8s.mariadb.com]
  when: has(spec.schedule)
  ready: ["status.conditions.exists(c, c.type == 'Complete' && c.?reason.orValue('') != 'Failed')"]

# A Job that has failed is Complete too.
- kinds: [Backup.k8s.mariadb.com, PhysicalBackup.k8s.mariadb.com, Restore.k8s.mariadb.com, SqlJob.k8s.mariadb.com]
  ready: [condition=Complete]
  failed: ["status.conditions.exists(c, c.type == 'Complete' && c.reason == 'JobFailed')"]

- kinds: [PointInTimeRecovery.k8s.mariadb.com]
  passive: true
