# From pkg/apis and pkg/bundle of github.com/cert-manager/trust-manager. A source that is missing may yet arrive.
- kinds: [Bundle.trust.cert-manager.io, ClusterBundle.trust-manager.io]
  ready: [condition=Synced]
  # Only a flag of the controller changes this.
  failed: ["status.conditions.exists(c, c.type == 'Synced' && c.reason == 'SecretTargetsDisabled')"]
  failAfter: 25s
