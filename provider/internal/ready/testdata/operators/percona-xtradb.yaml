- of: pxc.percona.com/v1 PerconaXtraDBCluster
  is: ready
  has: {status: {state: ready, conditions: [{type: error, status: "True"}, {type: initializing, status: "True"}, {type: ready, status: "True"}]}}
  evidence: [status.state]
  secrets: [ns/x-secrets]
- of: pxc.percona.com/v1 PerconaXtraDBCluster
  is: pending
  has: {status: {state: error, conditions: [{type: ready, status: "True"}, {type: error, status: "True"}]}}
- of: pxc.percona.com/v1 PerconaXtraDBCluster
  is: ready
  has: {spec: {pause: true}, status: {state: paused}}
  evidence: [spec.pause, status.state]
- of: pxc.percona.com/v1 PerconaXtraDBCluster
  is: pending
  has: {status: {state: paused}}
- of: pxc.percona.com/v1 PerconaXtraDBClusterBackup
  is: ready
  has: {status: {state: Succeeded}}
  evidence: [status.state]
- of: pxc.percona.com/v1 PerconaXtraDBClusterBackup
  is: pending
  has: {status: {state: Running}}
- of: pxc.percona.com/v1 PerconaXtraDBClusterRestore
  is: failed
  has: {status: {state: Failed}}
