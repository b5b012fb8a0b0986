- of: trust.cert-manager.io/v1alpha1 Bundle
  is: ready
  has: {status: {conditions: [{type: Synced, status: "True"}]}}
  evidence: [status.conditions.Synced]
- of: trust.cert-manager.io/v1alpha1 Bundle
  is: pending
  has: {status: {conditions: [{type: Synced, status: "False", reason: SourceNotFound}]}}
- of: trust.cert-manager.io/v1alpha1 Bundle
  is: failed
  has: {status: {conditions: [{type: Synced, status: "False", reason: SecretTargetsDisabled}]}}
