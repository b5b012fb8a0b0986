# From pkg/apis/pxc of github.com/percona/percona-xtradb-cluster-operator.
# A cluster's conditions are a history, in which every entry stays True. Its errors are retried.
- kinds: [PerconaXtraDBCluster.pxc.percona.com]
  ready: ["status.state == (self.?spec.pause.orValue(false) ? 'paused' : 'ready')"]
  # The passwords are generated under this name, unless spec.secretsName gives another.
  secrets: [{ name: ["{metadata.name}-secrets"], keys: [root] }]

- kinds: [PerconaXtraDBClusterBackup.pxc.percona.com, PerconaXtraDBClusterRestore.pxc.percona.com]
  ready: ["status.state == 'Succeeded'"]
  failed: ["status.state == 'Failed'"]
