# From pkg/apis of github.com/cert-manager/cert-manager.
- kinds: [Certificate.cert-manager.io]
  # A renewal sets Issuing, and leaves Ready true while the present certificate is valid.
  ready: [condition=Ready]
  secrets: [{ name: ["{spec.secretName}"], keys: [tls.crt, tls.key] }]

- kinds: [Issuer.cert-manager.io, ClusterIssuer.cert-manager.io]
  ready: [condition=Ready]
  prerequisite: true

- kinds: [CertificateRequest.cert-manager.io]
  ready: [condition=Ready]
  failed:
    - condition=Denied
    - condition=InvalidRequest
    - status.conditions.exists(c, c.type == 'Ready' && c.reason == 'Failed')
