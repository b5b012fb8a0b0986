- of: policy.linkerd.io/v1beta3 HTTPRoute
  is: ready
  has: {status: {parents: [{conditions: [{type: Accepted, status: "True"}]}]}}
  evidence: [status.parents.0.conditions.Accepted]
- of: policy.linkerd.io/v1beta3 HTTPRoute
  is: pending
  has: {status: {parents: []}}
- of: policy.linkerd.io/v1beta3 HTTPRoute
  is: pending
  has: {status: {parents: [{conditions: [{type: Accepted, status: "True"}, {type: ResolvedRefs, status: "False"}]}]}}
  evidence: [status.parents.0.conditions.ResolvedRefs]
- of: policy.linkerd.io/v1alpha1 EgressNetwork
  is: ready
  has: {status: {conditions: [{type: Accepted, status: "True"}]}}
  evidence: [status.conditions.Accepted]
- of: policy.linkerd.io/v1alpha1 HTTPLocalRateLimitPolicy
  is: pending
  has: {status: {conditions: [{type: Accepted, status: "False"}]}}
- of: linkerd.io/v1alpha2 ServiceProfile
  is: ready
  has: {}
