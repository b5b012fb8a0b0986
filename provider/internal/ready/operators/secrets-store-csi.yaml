# From apis/v1 of sigs.k8s.io/secrets-store-csi-driver.
# The Secrets of spec.secretObjects are made only when a Pod mounts the class, so nothing should wait for them.
- kinds: [SecretProviderClass.secrets-store.csi.x-k8s.io]
  passive: true
