# From apis of github.com/external-secrets/external-secrets. Every error is retried, so none is final.
- kinds: [ExternalSecret.external-secrets.io]
  ready: [condition=Ready]
  generationPrefix: syncedResourceVersion
  secrets: [{ name: ["{spec.target.name}", "{metadata.name}"] }]

- kinds: [PushSecret.external-secrets.io]
  ready: [condition=Ready]
  generationPrefix: syncedResourceVersion

- kinds: [SecretStore.external-secrets.io, ClusterSecretStore.external-secrets.io]
  ready: [condition=Ready]

- kinds: [ClusterExternalSecret.external-secrets.io]
  ready: [condition=Ready, "size(status.?failedNamespaces.orValue([])) == 0"]

- kinds: ["*.generators.external-secrets.io"]
  passive: true
