- of: projectcontour.io/v1 HTTPProxy
  is: ready
  has: {status: {currentStatus: valid, loadBalancer: {}}}
  evidence: [status.currentStatus]
- of: projectcontour.io/v1 HTTPProxy
  is: pending
  has: {status: {currentStatus: orphaned}}
- of: projectcontour.io/v1alpha1 ExtensionService
  is: ready
  has: {status: {conditions: [{type: Valid, status: "True"}]}}
  evidence: [status.conditions.Valid]
- of: projectcontour.io/v1alpha1 ExtensionService
  is: pending
  has: {status: {conditions: [{type: Valid, status: "False"}]}}
- of: projectcontour.io/v1 TLSCertificateDelegation
  is: ready
  has: {}
- of: projectcontour.io/v1 HTTPProxy
  is: ready
  has: {status: {conditions: [{type: Valid, status: "True", reason: Valid, observedGeneration: 2}]}}
  evidence: [status.conditions.Valid]
