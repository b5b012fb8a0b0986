- of: bitnami.com/v1alpha1 SealedSecret
  is: ready
  has: {status: {conditions: [{type: Synced, status: "True"}]}}
  evidence: [status.conditions.Synced]
  secrets: [ns/x]
- of: bitnami.com/v1alpha1 SealedSecret
  is: pending
  has: {status: {conditions: [{type: Synced, status: "False"}]}}
- of: bitnami.com/v1alpha1 SealedSecret
  is: failed
  has: {status: {conditions: [{type: Synced, status: "False", message: no key could decrypt secret (a)}]}}
  says: 'no key could decrypt'
