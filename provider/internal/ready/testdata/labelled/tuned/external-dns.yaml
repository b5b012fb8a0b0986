# Model-labelled, and written from the source that each entry names. A DNSEndpoint is passive.
- of: externaldns.k8s.io/v1alpha1 DNSRecord
  ready: true
  from: kubernetes-sigs/external-dns apis/v1alpha1/dnsrecord.go
  columns: &DNSRecord {Status: '.status.conditions[?(@.type=="Ready")].reason'}
  has: {status: {conditions: [{type: Ready, status: "True", reason: Programmed}]}}
- of: externaldns.k8s.io/v1alpha1 DNSRecord
  ready: false
  from: kubernetes-sigs/external-dns apis/v1alpha1/dnsrecord.go
  columns: *DNSRecord
  has: {status: {conditions: [{type: Ready, status: "False", reason: Accepted}]}}
- of: externaldns.k8s.io/v1alpha1 DNSRecord
  ready: false
  from: kubernetes-sigs/external-dns apis/v1alpha1/dnsrecord.go
  columns: *DNSRecord
  has: {status: {conditions: [{type: Ready, status: "False", reason: Failed, message: the zone refused the change}]}}
