- of: cert-manager.io/v1 Certificate
  is: ready
  has: {spec: {secretName: tls}, status: {conditions: [{type: Ready, status: "True", observedGeneration: 2}, {type: Issuing, status: "True", observedGeneration: 2}]}}
  evidence: [status.conditions.Ready]
  secrets: [ns/tls]
- of: cert-manager.io/v1 Certificate
  is: pending
  has: {status: {conditions: [{type: Ready, status: "True", observedGeneration: 1}, {type: Issuing, status: "True", observedGeneration: 2}]}}
  evidence: [status.conditions.Ready.observedGeneration]
- of: cert-manager.io/v1 Issuer
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
- of: cert-manager.io/v1 ClusterIssuer
  is: pending
  has: {status: {conditions: [{type: Ready, status: "False"}]}}
- of: cert-manager.io/v1 CertificateRequest
  is: ready
  has: {status: {conditions: [{type: Approved, status: "True"}, {type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
- of: cert-manager.io/v1 CertificateRequest
  is: pending
  has: {status: {conditions: [{type: Approved, status: "True"}, {type: Ready, status: "False", reason: Pending}]}}
- of: cert-manager.io/v1 CertificateRequest
  is: failed
  has: {status: {conditions: [{type: Denied, status: "True"}]}}
- of: cert-manager.io/v1 CertificateRequest
  is: failed
  has: {status: {conditions: [{type: Ready, status: "False", reason: Failed}]}}
