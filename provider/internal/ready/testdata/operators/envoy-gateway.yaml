- of: gateway.envoyproxy.io/v1alpha1 EnvoyPatchPolicy
  is: ready
  has: {status: {ancestors: [{conditions: [{type: Accepted, status: "True"}, {type: Programmed, status: "True"}]}]}}
  evidence: [status.ancestors.0.conditions.Accepted, status.ancestors.0.conditions.Programmed]
- of: gateway.envoyproxy.io/v1alpha1 EnvoyPatchPolicy
  is: pending
  has: {status: {ancestors: [{conditions: [{type: Accepted, status: "True"}]}]}}
- of: gateway.envoyproxy.io/v1alpha1 ClientTrafficPolicy
  is: ready
  has: {status: {ancestors: [{conditions: [{type: Accepted, status: "True"}, {type: Overridden, status: "True"}]}]}}
  evidence: [status.ancestors.0.conditions.Accepted]
- of: gateway.envoyproxy.io/v1alpha1 SecurityPolicy
  is: pending
  has: {status: {ancestors: []}}
- of: gateway.envoyproxy.io/v1alpha1 Backend
  is: ready
  has: {status: {conditions: [{type: Accepted, status: "True"}]}}
  evidence: [status.conditions.Accepted]
- of: gateway.envoyproxy.io/v1alpha1 Backend
  is: pending
  has: {status: {conditions: [{type: Accepted, status: "False"}]}}
- of: gateway.envoyproxy.io/v1alpha1 EnvoyProxy
  is: ready
  has: {}
- of: gateway.envoyproxy.io/v1alpha1 EnvoyPatchPolicy
  is: ready
  has: {status: {conditions: [{type: Accepted, status: "True", observedGeneration: 2}, {type: Programmed, status: "True"}]}}
  evidence: [status.conditions.Accepted, status.conditions.Programmed]
- of: gateway.envoyproxy.io/v1alpha1 EnvoyPatchPolicy
  is: pending
  has: {status: {conditions: [{type: Accepted, status: "True", observedGeneration: 2}]}}
- of: gateway.envoyproxy.io/v1alpha1 BackendTrafficPolicy
  is: ready
  has: {status: {conditions: [{type: Accepted, status: "True", observedGeneration: 2}]}}
  evidence: [status.conditions.Accepted]
