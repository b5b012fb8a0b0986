# From api/v1 and pkg/controller of github.com/tigera/operator. Degraded is usual while Pods start, so it is not final.
- kinds: [TigeraStatus.operator.tigera.io]
  ready: [condition=Available, "!condition('Progressing') && !condition('Degraded')"]

# These get no status. Where one runs Pods, the TigeraStatus of its component reports on them.
- kinds:
    - GatewayAPI.operator.tigera.io
    - Goldmane.operator.tigera.io
    - ImageSet.operator.tigera.io
    - ManagementCluster.operator.tigera.io
    - NonClusterHost.operator.tigera.io
    - Tenant.operator.tigera.io
    - TLSPassThroughRoute.operator.tigera.io
    - TLSTerminatedRoute.operator.tigera.io
    - Whisker.operator.tigera.io
  passive: true

# The conditions are copied from the TigeraStatus. The state is set once, and never taken back.
- kinds: ["*.operator.tigera.io"]
  ready:
    - >-
      has(status.conditions)
      ? condition('Ready') && !condition('Progressing') && !condition('Degraded')
      : status.state == 'Ready'

# Calico's own configuration: policies, pools, peers and the like, in crd.projectcalico.org too.
- kinds: ["*.projectcalico.org"]
  passive: true
