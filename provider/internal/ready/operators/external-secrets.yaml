# From apis of github.com/external-secrets/external-secrets. Every error is retried, so none is final.
# One that syncs only once is not synced again after an edit.
- kinds: [ExternalSecret.external-secrets.io]
  when: >-
    self.?spec.refreshPolicy.orValue('') == 'CreatedOnce' ||
    self.?spec.refreshPolicy.orValue('') != 'OnChange' && self.?spec.refreshInterval.orValue('').matches('^(0+[a-z]*)+$')
  ready: [condition=Ready]

- kinds: [ExternalSecret.external-secrets.io]
  ready: [condition=Ready]
  generationPrefix: syncedResourceVersion
  secrets: [{ name: ["{spec.target.name}", "{metadata.name}"] }]

- kinds: [PushSecret.external-secrets.io]
  ready: [condition=Ready]
  generationPrefix: syncedResourceVersion

- kinds: [SecretStore.external-secrets.io, ClusterSecretStore.external-secrets.io]
  ready: [condition=Ready]
  prerequisite: true

- kinds: [ClusterExternalSecret.external-secrets.io]
  ready: [condition=Ready, "size(status.?failedNamespaces.orValue([])) == 0"]

- kinds: ["*.generators.external-secrets.io"]
  passive: true
