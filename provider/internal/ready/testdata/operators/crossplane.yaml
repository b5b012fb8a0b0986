- of: pkg.crossplane.io/v1 Provider
  is: ready
  has: {status: {conditions: [{type: Installed, status: "True"}, {type: Healthy, status: "True"}]}}
- of: pkg.crossplane.io/v1 Function
  is: pending
  has: {status: {conditions: [{type: Installed, status: "True"}]}}
- of: apiextensions.crossplane.io/v1 CompositeResourceDefinition
  is: ready
  has: {status: {conditions: [{type: Established, status: "True"}]}}
- of: apiextensions.crossplane.io/v1 CompositeResourceDefinition
  is: pending
  has: {spec: {claimNames: {kind: A}}, status: {conditions: [{type: Established, status: "True"}]}}
- of: aws.upbound.io/v1beta1 ProviderConfig
  is: ready
  has: {}
- of: s3.aws.upbound.io/v1beta1 Bucket
  is: ready
  has: {spec: {forProvider: {}}, status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "True"}]}}
- of: s3.aws.upbound.io/v1beta1 Bucket
  is: pending
  has: {spec: {forProvider: {}}, status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "False"}]}}
- of: example.com/v1 Database
  is: pending
  has: {spec: {writeConnectionSecretToRef: {name: conn, namespace: other}}, status: {conditions: [{type: Synced, status: "True", reason: ReconcileSuccess}]}}
  secrets: [other/conn]
