# From pkg/controller and operator/pkg/apis of github.com/GoogleCloudPlatform/k8s-config-connector.
- kinds: [IAMServiceAccountKey.iam.cnrm.cloud.google.com]
  secrets: [{ name: ["{metadata.name}"] }]

# The kinds that configure Config Connector itself.
- kinds: [ConfigConnector.core.cnrm.cloud.google.com, ConfigConnectorContext.core.cnrm.cloud.google.com, "*.customize.core.cnrm.cloud.google.com"]
  ready: [status.healthy]

# Every error is retried, so none is final.
- kinds: ["*.cnrm.cloud.google.com"]
  ready: [condition=Ready]
