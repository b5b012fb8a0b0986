# From pkg/apis of github.com/bitnami-labs/sealed-secrets.
- kinds: [SealedSecret.bitnami.com]
  ready: [condition=Synced]
  # The controller gives up after a few tries.
  failed: ["status.conditions.exists(c, c.type == 'Synced' && c.status == 'False' && c.message.contains('no key could decrypt'))"]
  failAfter: 25s
  secrets: [{ name: ["{metadata.name}"] }]
