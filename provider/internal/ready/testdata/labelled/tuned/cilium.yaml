# Cilium: model-labelled objects, written from the source that each names.

# Valid.
- of: cilium.io/v2 CiliumNetworkPolicy
  ready: true
  from: cilium/cilium operator/pkg/networkpolicy/validator.go
  columns: &CiliumNetworkPolicy
    Age: .metadata.creationTimestamp
    Valid: ".status.conditions[?(@.type=='Valid')].status"
  has:
    spec: {endpointSelector: {}, ingress: [{}]}
    status:
      conditions: [{type: Valid, status: "True", message: validation succeeded, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# Invalid.
- of: cilium.io/v2 CiliumNetworkPolicy
  ready: false
  from: cilium/cilium operator/pkg/networkpolicy/validator.go
  columns: *CiliumNetworkPolicy
  has:
    spec: {nodeSelector: {}, ingress: [{}]}
    status:
      conditions:
        - {type: Valid, status: "False", message: a namespaced policy cannot select nodes, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Valid.
- of: cilium.io/v2 CiliumClusterwideNetworkPolicy
  ready: true
  from: cilium/cilium operator/pkg/networkpolicy/validator.go
  columns: &CiliumClusterwideNetworkPolicy
    Valid: ".status.conditions[?(@.type=='Valid')].status"
  has:
    spec: {endpointSelector: {}, egress: [{toEntities: [cluster]}]}
    status:
      conditions: [{type: Valid, status: "True", message: validation succeeded, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# Invalid.
- of: cilium.io/v2 CiliumClusterwideNetworkPolicy
  ready: false
  from: cilium/cilium operator/pkg/networkpolicy/validator.go
  columns: *CiliumClusterwideNetworkPolicy
  has:
    spec: {endpointSelector: {}, ingress: [{authentication: {mode: required}}]}
    status:
      conditions:
        - {type: Valid, status: "False", message: mutual authentication is switched off, lastTransitionTime: "2026-03-02T10:00:00Z"}

# In use. The counts are always Unknown.
- of: cilium.io/v2 CiliumLoadBalancerIPPool
  ready: true
  from: cilium/cilium operator/pkg/lbipam/lbipam.go
  columns: &CiliumLoadBalancerIPPool
    Disabled: .spec.disabled
    Conflicting: '.status.conditions[?(@.type=="cilium.io/PoolConflict")].status'
    IPs Available: '.status.conditions[?(@.type=="cilium.io/IPsAvailable")].message'
    Age: .metadata.creationTimestamp
  has:
    spec: {disabled: false, blocks: [{cidr: 192.0.2.0/27}]}
    status:
      conditions:
        - {type: cilium.io/PoolConflict, status: "False", reason: resolved, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: cilium.io/IPsTotal, status: Unknown, reason: noreason, message: "32", observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: cilium.io/IPsAvailable, status: Unknown, reason: noreason, message: "27", observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: cilium.io/IPsUsed, status: Unknown, reason: noreason, message: "5", observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Overlaps an older pool.
- of: cilium.io/v2 CiliumLoadBalancerIPPool
  ready: false
  from: cilium/cilium operator/pkg/lbipam/lbipam.go
  columns: *CiliumLoadBalancerIPPool
  has:
    spec: {disabled: false, blocks: [{cidr: 192.0.2.0/27}]}
    status:
      conditions:
        - {type: cilium.io/PoolConflict, status: "True", reason: cidr_overlap, message: overlaps pool edge, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: cilium.io/IPsTotal, status: Unknown, reason: noreason, message: "32", observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: cilium.io/IPsAvailable, status: Unknown, reason: noreason, message: "32", observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: cilium.io/IPsUsed, status: Unknown, reason: noreason, message: "0", observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Selects nodes, and its peers resolve.
- of: cilium.io/v2 CiliumBGPClusterConfig
  ready: true
  from: cilium/cilium operator/pkg/bgp/cluster.go
  has:
    status:
      conditions:
        - {type: cilium.io/ConflictingClusterConfig, status: "False", reason: ClusterConfigValidated, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: cilium.io/MissingPeerConfigs, status: "False", reason: PeerConfigsResolved, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: cilium.io/NoMatchingNode, status: "False", reason: MatchingNodeSelected, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# A peer configuration is missing.
- of: cilium.io/v2 CiliumBGPClusterConfig
  ready: false
  from: cilium/cilium operator/pkg/bgp/cluster.go
  has:
    status:
      conditions:
        - {type: cilium.io/ConflictingClusterConfig, status: "False", reason: ClusterConfigValidated, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: cilium.io/MissingPeerConfigs, status: "True", reason: PeerConfigsMissing, message: "missing: [tor]", observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: cilium.io/NoMatchingNode, status: "False", reason: MatchingNodeSelected, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Selects no node.
- of: cilium.io/v2 CiliumBGPClusterConfig
  ready: false
  from: cilium/cilium operator/pkg/bgp/cluster.go
  has:
    status:
      conditions:
        - {type: cilium.io/ConflictingClusterConfig, status: "False", reason: ClusterConfigValidated, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: cilium.io/MissingPeerConfigs, status: "False", reason: PeerConfigsResolved, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: cilium.io/NoMatchingNode, status: "True", reason: MatchingNodeUnavailable, message: the selector matches no node, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Its Secret exists.
- of: cilium.io/v2 CiliumBGPPeerConfig
  ready: true
  from: cilium/cilium pkg/k8s/apis/cilium.io/v2/bgp_peer_types.go
  has:
    spec: {authSecretRef: bgp}
    status:
      conditions:
        - {type: cilium.io/MissingAuthSecret, status: "False", reason: MissingAuthSecret, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Its Secret is missing.
- of: cilium.io/v2 CiliumBGPPeerConfig
  ready: false
  from: cilium/cilium pkg/k8s/apis/cilium.io/v2/bgp_peer_types.go
  has:
    spec: {authSecretRef: bgp}
    status:
      conditions:
        - {type: cilium.io/MissingAuthSecret, status: "True", reason: MissingAuthSecret, message: Secret bgp is missing, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}
