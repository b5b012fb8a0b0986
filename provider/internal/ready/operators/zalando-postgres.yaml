# From pkg/apis and pkg/cluster of github.com/zalando/postgres-operator. A cluster reports no generation.
- kinds: [postgresql.acid.zalan.do]
  ready: ["status.PostgresClusterStatus == 'Running'"]
  # The operator tries again only at its next repair scan, by default every 5 minutes.
  failed: ["status.PostgresClusterStatus in ['Invalid', 'CreateFailed', 'UpdateFailed']"]
  failAfter: 25s
  # The default names. Each of spec.users has a Secret of the same form, which a template cannot list.
  secrets:
    - { name: ["postgres.{metadata.name}.credentials.postgresql.acid.zalan.do"], keys: [username, password] }
    - { name: ["standby.{metadata.name}.credentials.postgresql.acid.zalan.do"], keys: [username, password] }

- kinds: [OperatorConfiguration.acid.zalan.do, PostgresTeam.acid.zalan.do]
  passive: true
