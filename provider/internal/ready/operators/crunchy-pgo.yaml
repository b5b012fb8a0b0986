# From pkg/apis and internal/controller of github.com/CrunchyData/postgres-operator.
- kinds: [PostgresCluster.postgres-operator.crunchydata.com]
  when: spec.shutdown
  ready: ["status.instances.all(set, set.?replicas.orValue(0) == 0)"]

# No condition speaks for the database. Most are about backups, which applications need not wait for.
- kinds: [PostgresCluster.postgres-operator.crunchydata.com]
  ready:
    - >-
      status.instances.map(set, int(set.?readyReplicas.orValue(0))).sum() >=
      [1, self.?spec.instances.orValue([]).map(set, int(set.?replicas.orValue(1))).sum()].max()
    - >-
      status.instances.all(set, set.?readyReplicas.orValue(0) >= set.?replicas.orValue(0) &&
        set.?updatedReplicas.orValue(0) >= set.?replicas.orValue(0))
    - >-
      !self.?spec.proxy.pgBouncer.hasValue() ||
      status.?proxy.pgBouncer.readyReplicas.orValue(0) >= spec.proxy.pgBouncer.?replicas.orValue(1)
  # The default user is named as the cluster is. With spec.users, each has <cluster>-pguser-<user> in its place.
  secrets: [{ name: ["{metadata.name}-pguser-{metadata.name}"], keys: [user, password, host, port] }]

- kinds: [PGUpgrade.postgres-operator.crunchydata.com]
  ready: [condition=Succeeded]
  failed: [condition=Succeeded=False]

# The operator asks the running container for its version, and reports nothing else.
- kinds: [PGAdmin.postgres-operator.crunchydata.com]
  ready: [status.majorVersion > 0]
