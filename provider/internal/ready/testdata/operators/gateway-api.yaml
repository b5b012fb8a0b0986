- of: gateway.networking.k8s.io/v1 GatewayClass
  is: ready
  has: {status: {conditions: [{type: Accepted, status: "True"}]}}
  evidence: [status.conditions.Accepted]
- of: gateway.networking.k8s.io/v1 GatewayClass
  is: pending
  has: {status: {conditions: [{type: Accepted, status: "Unknown"}]}}
- of: gateway.networking.k8s.io/v1 Gateway
  is: ready
  has: {status: {conditions: [{type: Programmed, status: "True"}], listeners: [{conditions: [{type: Accepted, status: "False"}, {type: ResolvedRefs, status: "False"}]}]}}
  evidence: [status.conditions.Programmed, status.listeners.0.conditions.ResolvedRefs]
- of: gateway.networking.k8s.io/v1 Gateway
  is: pending
  has: {status: {conditions: [{type: Programmed, status: "True"}], listeners: [{conditions: [{type: Accepted, status: "False", reason: PortUnavailable}]}]}}
  evidence: [status.listeners.0.conditions.Accepted]
  says: 'PortUnavailable'
- of: gateway.networking.k8s.io/v1 HTTPRoute
  is: ready
  has: {status: {parents: [{conditions: [{type: Accepted, status: "True", observedGeneration: 2}]}]}}
  evidence: [status.parents.0.conditions.Accepted]
- of: gateway.networking.k8s.io/v1 HTTPRoute
  is: pending
  has: {status: {parents: []}}
- of: gateway.networking.k8s.io/v1 HTTPRoute
  is: pending
  has: {status: {parents: [{conditions: [{type: Accepted, status: "True", observedGeneration: 1}]}]}}
  evidence: [status.parents.0.conditions.Accepted.observedGeneration]
- of: gateway.networking.k8s.io/v1 HTTPRoute
  is: pending
  has: {status: {parents: [{conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: ResolvedRefs, status: "False", reason: BackendNotFound, observedGeneration: 2}]}]}}
  evidence: [status.parents.0.conditions.ResolvedRefs]
  says: 'BackendNotFound'
- of: gateway.networking.k8s.io/v1 HTTPRoute
  is: ready
  has: {spec: {parentRefs: [{name: a}]}, status: {parents: [{conditions: [{type: Accepted, status: "False", observedGeneration: 1}]}, {conditions: [{type: Accepted, status: "True", observedGeneration: 2}]}]}}
  evidence: [spec.parentRefs, status.parents.0.conditions.Accepted.observedGeneration, status.parents.1.conditions.Accepted]
- of: gateway.networking.k8s.io/v1 HTTPRoute
  is: pending
  has: {spec: {parentRefs: [{name: a}, {name: b}]}, status: {parents: [{conditions: [{type: Accepted, status: "True", observedGeneration: 1}]}, {conditions: [{type: Accepted, status: "True", observedGeneration: 2}]}]}}
  evidence: [status.parents.0.conditions.Accepted.observedGeneration]
- of: gateway.networking.k8s.io/v1 BackendTLSPolicy
  is: ready
  has: {status: {ancestors: [{conditions: [{type: Accepted, status: "True", observedGeneration: 2}]}]}}
  evidence: [status.ancestors.0.conditions.Accepted]
- of: gateway.networking.k8s.io/v1 BackendTLSPolicy
  is: pending
  has: {status: {ancestors: [{conditions: [{type: Accepted, status: "False", observedGeneration: 2}]}]}}
- of: gateway.networking.k8s.io/v1 ReferenceGrant
  is: ready
  has: {}
- of: gateway.networking.k8s.io/v1 Gateway
  is: pending
  has: {status: {conditions: [{type: Programmed, status: "True"}], listeners: [{conditions: [{type: Conflicted, status: "True"}]}]}}
  evidence: [status.listeners.0.conditions.Conflicted]
- of: gateway.networking.k8s.io/v1 Gateway
  is: pending
  has: {status: {conditions: [{type: Programmed, status: "True"}], listeners: [{conditions: [{type: Programmed, status: "False"}]}]}}
  evidence: [status.listeners.0.conditions.Programmed]
