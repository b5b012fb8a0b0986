# From pkg/k8s/apis/cilium.io and operator/pkg of github.com/cilium/cilium.
# In older releases each node reports on a policy, if the agents are told to.
- kinds: [CiliumNetworkPolicy.cilium.io, CiliumClusterwideNetworkPolicy.cilium.io]
  when: size(status.nodes) > 0 && !has(status.conditions)
  ready: ["status.nodes.all(node, status.nodes[node].ok && status.nodes[node].enforcing)"]

# An operator that is too old to validate policies, or is told not to, writes no status. Those need a readyWhen.
- kinds: [CiliumNetworkPolicy.cilium.io, CiliumClusterwideNetworkPolicy.cilium.io]
  ready: [condition=Valid]
  # The verdict has no generation, so that of the old spec may linger for a moment.
  failed: [condition=Valid=False]
  failAfter: 25s

# PoolConflict keeps the generation at which it last changed. Named in full, it would count as stale after any update.
# Older releases call it io.cilium/conflict.
- kinds: [CiliumLoadBalancerIPPool.cilium.io]
  ready:
    - size(status.conditions) > 0
    - "!status.conditions.exists(c, c.type.matches('/(PoolConflict|conflict)$') && c.status == 'True')"

- kinds: [CiliumBGPClusterConfig.cilium.io]
  ready:
    - "!condition('cilium.io/NoMatchingNode')"
    - "!condition('cilium.io/MissingPeerConfigs')"
    - "!condition('cilium.io/ConflictingClusterConfig')"

- kinds: [CiliumBGPPeerConfig.cilium.io]
  when: has(spec.authSecretRef)
  ready: ["!condition('cilium.io/MissingAuthSecret')"]

# It has conditions only once it has had an error.
- kinds: [CiliumL2AnnouncementPolicy.cilium.io]
  when: size(status.conditions) > 0
  ready: ["!status.conditions.exists(c, c.status == 'True')"]

- kinds: [CiliumGatewayClassConfig.cilium.io]
  when: size(status.conditions) > 0
  ready: [condition=Accepted]

- kinds:
    - CiliumBGPAdvertisement.cilium.io
    - CiliumBGPNodeConfigOverride.cilium.io
    - CiliumBGPPeerConfig.cilium.io
    - CiliumCIDRGroup.cilium.io
    - CiliumClusterwideEnvoyConfig.cilium.io
    - CiliumEgressGatewayPolicy.cilium.io
    - CiliumEnvoyConfig.cilium.io
    - CiliumGatewayClassConfig.cilium.io
    - CiliumL2AnnouncementPolicy.cilium.io
    - CiliumLocalRedirectPolicy.cilium.io
    - CiliumNodeConfig.cilium.io
    - CiliumPodIPPool.cilium.io
  passive: true
