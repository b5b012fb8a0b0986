- of: external-secrets.io/v1 ExternalSecret
  is: ready
  has: {status: {syncedResourceVersion: 2-ab, conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
  secrets: [ns/x]
- of: external-secrets.io/v1 ExternalSecret
  is: pending
  has: {spec: {target: {name: db}}, status: {syncedResourceVersion: 1-ab, conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.syncedResourceVersion]
  says: 'from generation 1'
  secrets: [ns/db]
- of: external-secrets.io/v1 PushSecret
  is: ready
  has: {status: {syncedResourceVersion: 2-ab, conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
- of: external-secrets.io/v1 PushSecret
  is: pending
  has: {status: {conditions: [{type: Ready, status: "False"}]}}
- of: external-secrets.io/v1 SecretStore
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
- of: external-secrets.io/v1 ClusterSecretStore
  is: pending
  has: {}
  says: 'no status yet'
- of: external-secrets.io/v1 ClusterExternalSecret
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
- of: external-secrets.io/v1 ClusterExternalSecret
  is: pending
  has: {status: {conditions: [{type: Ready, status: "True"}], failedNamespaces: [{namespace: a}]}}
  evidence: [status.failedNamespaces]
- of: generators.external-secrets.io/v1alpha1 Password
  is: ready
  has: {}
- of: external-secrets.io/v1 ExternalSecret
  is: ready
  has: {spec: {refreshPolicy: CreatedOnce}, status: &syncedBefore {syncedResourceVersion: 1-abc, conditions: [{type: Ready, status: "True"}]}}
  evidence: [spec.refreshPolicy, status.conditions.Ready]
- of: external-secrets.io/v1 ExternalSecret
  is: ready
  has: {spec: {refreshInterval: 0h0m0s}, status: *syncedBefore}
  evidence: [spec.refreshInterval, status.conditions.Ready]
- of: external-secrets.io/v1 ExternalSecret
  is: pending
  has: {spec: {refreshInterval: "0", refreshPolicy: OnChange}, status: *syncedBefore}
  evidence: [spec.refreshPolicy, status.syncedResourceVersion]
- of: external-secrets.io/v1 ExternalSecret
  is: pending
  has: {spec: {refreshInterval: 0h10m}, status: *syncedBefore}
  evidence: [status.syncedResourceVersion]
- of: external-secrets.io/v1 ExternalSecret
  is: pending
  has: {spec: {refreshPolicy: CreatedOnce}, status: {conditions: [{type: Ready, status: "False"}]}}
