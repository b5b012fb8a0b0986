- of: external-secrets.io/v1 ExternalSecret
  is: ready
  has: {status: {syncedResourceVersion: 2-ab, conditions: [{type: Ready, status: "True"}]}}
  secrets: [ns/x]
- of: external-secrets.io/v1 ExternalSecret
  is: pending
  has: {spec: {target: {name: db}}, status: {syncedResourceVersion: 1-ab, conditions: [{type: Ready, status: "True"}]}}
  says: 'from generation 1'
  secrets: [ns/db]
- of: external-secrets.io/v1 PushSecret
  is: ready
  has: {status: {syncedResourceVersion: 2-ab, conditions: [{type: Ready, status: "True"}]}}
- of: external-secrets.io/v1 PushSecret
  is: pending
  has: {status: {conditions: [{type: Ready, status: "False"}]}}
- of: external-secrets.io/v1 SecretStore
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
- of: external-secrets.io/v1 ClusterSecretStore
  is: pending
  has: {}
  says: 'no status yet'
- of: external-secrets.io/v1 ClusterExternalSecret
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
- of: external-secrets.io/v1 ClusterExternalSecret
  is: pending
  has: {status: {conditions: [{type: Ready, status: "True"}], failedNamespaces: [{namespace: a}]}}
- of: generators.external-secrets.io/v1alpha1 Password
  is: ready
  has: {}
- of: external-secrets.io/v1 ExternalSecret
  is: ready
  has: {spec: {refreshPolicy: CreatedOnce}, status: &syncedBefore {syncedResourceVersion: 1-abc, conditions: [{type: Ready, status: "True"}]}}
- of: external-secrets.io/v1 ExternalSecret
  is: ready
  has: {spec: {refreshInterval: 0h0m0s}, status: *syncedBefore}
- of: external-secrets.io/v1 ExternalSecret
  is: pending
  has: {spec: {refreshInterval: "0", refreshPolicy: OnChange}, status: *syncedBefore}
- of: external-secrets.io/v1 ExternalSecret
  is: pending
  has: {spec: {refreshInterval: 0h10m}, status: *syncedBefore}
- of: external-secrets.io/v1 ExternalSecret
  is: pending
  has: {spec: {refreshPolicy: CreatedOnce}, status: {conditions: [{type: Ready, status: "False"}]}}
