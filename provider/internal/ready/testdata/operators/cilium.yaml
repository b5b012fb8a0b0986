- of: cilium.io/v2 CiliumNetworkPolicy
  is: ready
  has: {status: {conditions: [{type: Valid, status: "True"}]}}
  evidence: [status.conditions.Valid]
- of: cilium.io/v2 CiliumNetworkPolicy
  is: pending
  has: {}
- of: cilium.io/v2 CiliumClusterwideNetworkPolicy
  is: failed
  has: {status: {conditions: [{type: Valid, status: "False"}]}}
- of: cilium.io/v2 CiliumLoadBalancerIPPool
  is: ready
  has: {status: {conditions: [{type: cilium.io/PoolConflict, status: "False", observedGeneration: 1}, {type: cilium.io/IPsTotal, status: Unknown, observedGeneration: 2}]}}
  evidence: [status.conditions.cilium.io/IPsTotal.observedGeneration]
- of: cilium.io/v2 CiliumLoadBalancerIPPool
  is: pending
  has: {status: {conditions: [{type: cilium.io/PoolConflict, status: "True"}]}}
- of: cilium.io/v2 CiliumBGPClusterConfig
  is: ready
  has: {status: {conditions: [{type: cilium.io/NoMatchingNode, status: "False"}]}}
  evidence: [status.conditions.cilium.io/NoMatchingNode]
- of: cilium.io/v2 CiliumBGPClusterConfig
  is: pending
  has: {status: {conditions: [{type: cilium.io/ConflictingClusterConfig, status: "True"}]}}
- of: cilium.io/v2 CiliumBGPPeerConfig
  is: ready
  has: {spec: {authSecretRef: bgp}, status: {conditions: [{type: cilium.io/MissingAuthSecret, status: "False"}]}}
  evidence: [status.conditions.cilium.io/MissingAuthSecret]
- of: cilium.io/v2 CiliumBGPPeerConfig
  is: pending
  has: {spec: {authSecretRef: bgp}, status: {conditions: [{type: cilium.io/MissingAuthSecret, status: "True"}]}}
  evidence: [spec.authSecretRef]
- of: cilium.io/v2 CiliumBGPPeerConfig
  is: ready
  has: {spec: {}}
- of: cilium.io/v2alpha1 CiliumL2AnnouncementPolicy
  is: ready
  has: {}
- of: cilium.io/v2alpha1 CiliumL2AnnouncementPolicy
  is: ready
  has: {status: {conditions: [{type: io.cilium/bad-node-selector, status: "False"}]}}
- of: cilium.io/v2alpha1 CiliumL2AnnouncementPolicy
  is: pending
  has: {status: {conditions: [{type: io.cilium/bad-node-selector, status: "True"}]}}
  evidence: [status.conditions.io.cilium/bad-node-selector]
- of: cilium.io/v2alpha1 CiliumGatewayClassConfig
  is: ready
  has: {status: {conditions: [{type: Accepted, status: "True"}]}}
- of: cilium.io/v2alpha1 CiliumGatewayClassConfig
  is: pending
  has: {status: {conditions: [{type: Accepted, status: "False"}]}}
  evidence: [status.conditions.Accepted]
- of: cilium.io/v2 CiliumNetworkPolicy
  is: ready
  has: {status: {nodes: {a: {ok: true, enforcing: true, localPolicyRevision: 12}}}}
  evidence: [status.nodes.a.enforcing, status.nodes.a.ok]
- of: cilium.io/v2 CiliumNetworkPolicy
  is: pending
  has: {status: {nodes: {a: {ok: true, enforcing: true}, b: {ok: true}}}}
  evidence: [status.nodes.b]
- of: cilium.io/v2alpha1 CiliumLoadBalancerIPPool
  is: pending
  has: {status: {conditions: [{type: io.cilium/conflict, status: "True", reason: cidr_overlap}, {type: io.cilium/ips-total, status: "Unknown"}]}}
  evidence: [status.conditions.io.cilium/conflict]
