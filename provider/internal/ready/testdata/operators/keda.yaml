- of: keda.sh/v1alpha1 ScaledObject
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: Active, status: "False"}]}}
  evidence: [status.conditions.Ready]
- of: keda.sh/v1alpha1 ScaledObject
  is: pending
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: Fallback, status: "True"}]}}
  evidence: [status.conditions.Fallback]
- of: keda.sh/v1alpha1 TriggerAuthentication
  is: ready
  has: {}
