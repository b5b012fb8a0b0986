- of: iam.cnrm.cloud.google.com/v1beta1 IAMServiceAccountKey
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
  secrets: [ns/x]
- of: sql.cnrm.cloud.google.com/v1beta1 SQLInstance
  is: pending
  has: {status: {conditions: [{type: Ready, status: "False", reason: UpdateFailed}]}}
- of: core.cnrm.cloud.google.com/v1beta1 ConfigConnectorContext
  is: ready
  has: {status: {healthy: true}}
  evidence: [status.healthy]
- of: customize.core.cnrm.cloud.google.com/v1beta1 ControllerResource
  is: pending
  has: {status: {healthy: false}}
