- of: secrets-store.csi.x-k8s.io/v1 SecretProviderClass
  is: ready
  has: {spec: {secretObjects: [{secretName: app}]}}
  secrets: []
