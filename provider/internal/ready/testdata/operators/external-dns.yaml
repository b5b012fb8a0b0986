- of: externaldns.k8s.io/v1alpha1 DNSEndpoint
  is: ready
  has: {}
- of: externaldns.k8s.io/v1alpha1 DNSRecord
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
- of: externaldns.k8s.io/v1alpha1 DNSRecord
  is: pending
  has: {status: {conditions: [{type: Ready, status: "False"}]}}
