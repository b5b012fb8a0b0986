# From api/v1 of github.com/cloudnative-pg/cloudnative-pg.
- kinds: [Cluster.postgresql.cnpg.io]
  when: metadata.annotations['cnpg.io/hibernation'] == 'on'
  ready: [condition=cnpg.io/hibernation]

# Ready only repeats the phase, and older releases lack it.
- kinds: [Cluster.postgresql.cnpg.io]
  ready:
    - "has(status.phase) ? status.phase == 'Cluster in healthy state' : condition('Ready')"
    - "!status.?conditions.orValue([]).exists(c, c.type == 'Ready' && c.status != 'True')"
    # A Cluster reports no generation, so the spec is compared where the status allows it.
    # One that is fenced or waking up stays healthy with no instance ready, and a count of zero is left out.
    - >-
      !has(status.instances) && !has(status.readyInstances) ||
      status.?readyInstances.orValue(0) >= self.?spec.instances.orValue(1)
  failed: ["status.phase in ['Invalid cluster definition', 'Cluster is unrecoverable and needs manual intervention']"]
  failAfter: 25s
  prerequisite: true
  secrets:
    - supplied:
        - "{spec.bootstrap.recovery.secret.name}"
        - "{spec.bootstrap.pg_basebackup.secret.name}"
        - "{spec.bootstrap.initdb.secret.name}"
      name: ["{metadata.name}-app"]
      keys: [username, password]
    - { supplied: ["{spec.superuserSecret.name}"], name: ["{metadata.name}-superuser"] }
    - { name: ["{metadata.name}-ca"] }
    - { supplied: ["{spec.certificates.serverTLSSecret}"], name: ["{metadata.name}-server"] }
    - { supplied: ["{spec.certificates.replicationTLSSecret}"], name: ["{metadata.name}-replication"] }

- kinds: [Database.postgresql.cnpg.io, DatabaseRole.postgresql.cnpg.io, Publication.postgresql.cnpg.io, Subscription.postgresql.cnpg.io]
  ready: [status.applied]

- kinds: [Backup.postgresql.cnpg.io]
  ready: ["status.phase == 'completed'"]
  failed: ["status.phase in ['failed', 'invalid backup definition']"]

# Older releases report no phase.
- kinds: [Pooler.postgresql.cnpg.io]
  ready: ["has(status.phase) ? status.phase in ['active', 'paused'] : status.instances >= self.?spec.instances.orValue(1)"]

- kinds: [ScheduledBackup.postgresql.cnpg.io, ImageCatalog.postgresql.cnpg.io, ClusterImageCatalog.postgresql.cnpg.io]
  passive: true
