- of: kyverno.io/v1 ClusterPolicy
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}], validatingadmissionpolicy: {generated: false}}}
  evidence: [status.conditions.Ready]
- of: kyverno.io/v1 Policy
  is: pending
  has: {status: {conditions: [{type: Ready, status: "False", reason: Failed}]}}
- of: kyverno.io/v2 GlobalContextEntry
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
- of: kyverno.io/v2 GlobalContextEntry
  is: pending
  has: {status: {conditions: [{type: Ready, status: "False"}]}}
  evidence: [status.conditions]
- of: kyverno.io/v2 GlobalContextEntry
  is: ready
  has: {}
- of: policies.kyverno.io/v1 DeletingPolicy
  is: ready
  has: {}
- of: policies.kyverno.io/v1 ValidatingPolicy
  is: ready
  has: {status: {conditionStatus: {ready: true}}}
  evidence: [status.conditionStatus.ready]
- of: policies.kyverno.io/v1 NamespacedMutatingPolicy
  is: pending
  has: {status: {conditionStatus: {ready: false}}}
- of: kyverno.io/v1 ClusterPolicy
  is: ready
  has: {status: {ready: true}}
  evidence: [status.ready]
- of: kyverno.io/v1 ClusterPolicy
  is: pending
  has: {status: {ready: false}}
