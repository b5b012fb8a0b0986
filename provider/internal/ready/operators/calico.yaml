# From api/v1 and pkg/controller of github.com/tigera/operator. Degraded is usual while Pods start, so it is not final.
- kinds: [TigeraStatus.operator.tigera.io]
  ready:
    - condition=Available
    # A condition keeps the generation at which it was last set. Named in full, an old False would count as stale.
    - &settled "!status.?conditions.orValue([]).exists(c, c.type.matches('^(Progressing|Degraded)$') && c.status == 'True')"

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
# An older Installation has neither, and gets its variant only once Calico is available.
- kinds: ["*.operator.tigera.io"]
  ready:
    - "has(status.conditions) ? condition('Ready') : has(status.variant) || status.state == 'Ready'"
    - *settled

# Calico's own configuration: policies, pools, peers and the like, in crd.projectcalico.org too.
- kinds: ["*.projectcalico.org"]
  passive: true
