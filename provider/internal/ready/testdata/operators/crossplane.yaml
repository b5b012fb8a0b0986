- of: pkg.crossplane.io/v1 Provider
  is: ready
  has: {status: {conditions: [{type: Installed, status: "True"}, {type: Healthy, status: "True"}]}}
  evidence: [status.conditions.Healthy, status.conditions.Installed]
- of: pkg.crossplane.io/v1 Function
  is: pending
  has: {status: {conditions: [{type: Installed, status: "True"}]}}
- of: apiextensions.crossplane.io/v1 CompositeResourceDefinition
  is: ready
  has: {status: {conditions: [{type: Established, status: "True"}]}}
  evidence: [status.conditions.Established]
- of: apiextensions.crossplane.io/v1 CompositeResourceDefinition
  is: pending
  has: {spec: {claimNames: {kind: A}}, status: {conditions: [{type: Established, status: "True"}]}}
  evidence: [spec.claimNames]
- of: aws.upbound.io/v1beta1 ProviderConfig
  is: ready
  has: {}
- of: s3.aws.upbound.io/v1beta1 Bucket
  is: ready
  has: {spec: {forProvider: {}}, status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "True"}]}}
  evidence: [status.conditions.Ready]
- of: s3.aws.upbound.io/v1beta1 Bucket
  is: pending
  has: {spec: {forProvider: {}}, status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "False"}]}}
  evidence: [status.conditions.Synced]
- of: example.com/v1 Database
  is: pending
  has: {spec: {writeConnectionSecretToRef: {name: conn, namespace: other}}, status: {conditions: [{type: Synced, status: "True", reason: ReconcileSuccess}]}}
  evidence: [status.conditions.Synced.reason]
  secrets: [other/conn]
- of: pkg.crossplane.io/v1 Provider
  is: ready
  has: {spec: {package: "example.com/provider:v2"}, status: {currentIdentifier: "example.com/provider:v2", conditions: [{type: Healthy, status: "True"}, {type: Installed, status: "True"}]}}
  evidence: [status.conditions.Healthy, status.conditions.Installed]
- of: pkg.crossplane.io/v1 Provider
  is: pending
  has: {spec: {package: "example.com/provider:v2"}, status: {currentIdentifier: "example.com/provider:v1", conditions: [{type: Healthy, status: "True"}, {type: Installed, status: "True"}]}}
  evidence: [spec.package, status.currentIdentifier]
- of: sql.gcp.upbound.io/v1beta1 DatabaseInstance
  is: pending
  has: {spec: {forProvider: {}}, status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "True"}, {type: AsyncOperation, status: "False", reason: Ongoing}]}}
  evidence: [spec.forProvider, status.conditions.AsyncOperation]
- of: sql.gcp.upbound.io/v1beta1 DatabaseInstance
  is: ready
  has: {spec: {forProvider: {}}, status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "True"}, {type: LastAsyncOperation, status: "False", reason: ApplyFailure}, {type: AsyncOperation, status: "True", reason: Finished}]}}
  evidence: [status.conditions.Ready]
