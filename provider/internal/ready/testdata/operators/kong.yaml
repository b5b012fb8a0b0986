- of: configuration.konghq.com/v1 KongPlugin
  is: ready
  has: {}
- of: configuration.konghq.com/v1 KongConsumer
  is: ready
  has: {status: {conditions: [{type: Programmed, status: "True"}]}}
  evidence: [status.conditions.Programmed]
- of: configuration.konghq.com/v1 KongConsumer
  is: pending
  has: {status: {conditions: [{type: Programmed, status: "Unknown"}]}}
- of: gateway-operator.konghq.com/v1beta1 DataPlane
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
- of: gateway-operator.konghq.com/v1beta1 DataPlane
  is: pending
  has: {status: {conditions: [{type: Ready, status: "False"}]}}
- of: gateway-operator.konghq.com/v1alpha1 KongPluginInstallation
  is: ready
  has: {status: {conditions: [{type: Accepted, status: "True"}]}}
  evidence: [status.conditions.Accepted]
- of: gateway-operator.konghq.com/v1alpha1 KongPluginInstallation
  is: pending
  has: {status: {conditions: [{type: Accepted, status: "False"}]}}
- of: konnect.konghq.com/v1alpha1 KonnectAPIAuthConfiguration
  is: ready
  has: {status: {conditions: [{type: APIAuthValid, status: "True"}]}}
  evidence: [status.conditions.APIAuthValid]
- of: konnect.konghq.com/v1alpha1 KonnectAPIAuthConfiguration
  is: pending
  has: {status: {conditions: [{type: APIAuthValid, status: "False"}]}}
