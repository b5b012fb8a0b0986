# From apis/v1alpha1 of github.com/kubernetes-sigs/external-dns.
# A DNSEndpoint's status has only observedGeneration, which does not say that the records exist.
- kinds: [DNSEndpoint.externaldns.k8s.io]
  passive: true

- kinds: [DNSRecord.externaldns.k8s.io]
  ready: [condition=Ready]
