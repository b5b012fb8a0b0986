- of: kyverno.io/v1 ClusterPolicy
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}], validatingadmissionpolicy: {generated: false}}}
- of: kyverno.io/v1 Policy
  is: pending
  has: {status: {conditions: [{type: Ready, status: "False", reason: Failed}]}}
- of: kyverno.io/v2 GlobalContextEntry
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
- of: kyverno.io/v2 GlobalContextEntry
  is: pending
  has: {status: {conditions: [{type: Ready, status: "False"}]}}
- of: kyverno.io/v2 GlobalContextEntry
  is: ready
  has: {}
- of: policies.kyverno.io/v1 DeletingPolicy
  is: ready
  has: {}
- of: policies.kyverno.io/v1 ValidatingPolicy
  is: ready
  has: {status: {conditionStatus: {ready: true}}}
- of: policies.kyverno.io/v1 NamespacedMutatingPolicy
  is: pending
  has: {status: {conditionStatus: {ready: false}}}
- of: kyverno.io/v1 ClusterPolicy
  is: ready
  has: {status: {ready: true}}
- of: kyverno.io/v1 ClusterPolicy
  is: pending
  has: {status: {ready: false}}
