# trust-manager: model-labelled objects, written from the source that each names.

# Synced.
- of: trust.cert-manager.io/v1alpha1 Bundle
  ready: true
  from: cert-manager/trust-manager pkg/bundle/bundle.go
  columns: &Bundle
    ConfigMap Target: .spec.target.configMap.key
    Secret Target: .spec.target.secret.key
    Synced: '.status.conditions[?(@.type == "Synced")].status'
    Reason: '.status.conditions[?(@.type == "Synced")].reason'
    Age: .metadata.creationTimestamp
  has:
    spec: {target: {configMap: {key: ca.crt}}}
    status:
      conditions:
        - {type: Synced, status: "True", reason: Synced, message: synced to all namespaces, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# With the default CAs.
- of: trust.cert-manager.io/v1alpha1 Bundle
  ready: true
  from: cert-manager/trust-manager pkg/bundle/bundle.go
  columns: *Bundle
  has:
    spec: {sources: [{useDefaultCAs: true}], target: {configMap: {key: ca.crt}}}
    status:
      defaultCAVersion: cert-manager-debian-20230311.0-4f1c
      conditions:
        - {type: Synced, status: "True", reason: Synced, message: synced to all namespaces, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Synced to Secrets.
- of: trust.cert-manager.io/v1alpha1 Bundle
  ready: true
  from: cert-manager/trust-manager pkg/bundle/bundle.go
  columns: *Bundle
  has:
    spec: {target: {secret: {key: ca.crt}}}
    status:
      conditions:
        - {type: Synced, status: "True", reason: Synced, message: synced to all namespaces, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# A source is missing.
- of: trust.cert-manager.io/v1alpha1 Bundle
  ready: false
  from: cert-manager/trust-manager pkg/bundle/bundle.go
  columns: *Bundle
  has:
    spec: {target: {configMap: {key: ca.crt}}}
    status:
      conditions:
        - {type: Synced, status: "False", reason: SourceNotFound, message: Secret root-ca not found, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Secret targets are switched off.
- of: trust.cert-manager.io/v1alpha1 Bundle
  ready: false
  from: cert-manager/trust-manager pkg/bundle/bundle.go
  columns: *Bundle
  has:
    spec: {target: {secret: {key: ca.crt}}}
    status:
      conditions:
        - {type: Synced, status: "False", reason: SecretTargetsDisabled, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# A target cannot be written.
- of: trust.cert-manager.io/v1alpha1 Bundle
  ready: false
  from: cert-manager/trust-manager pkg/bundle/bundle.go
  columns: *Bundle
  has:
    spec: {target: {configMap: {key: ca.crt}}}
    status:
      conditions:
        - {type: Synced, status: "False", reason: SyncConfigMapTargetFailed, message: forbidden, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Synced before the last change.
- of: trust.cert-manager.io/v1alpha1 Bundle
  ready: false
  from: cert-manager/trust-manager pkg/bundle/bundle.go
  columns: *Bundle
  has:
    spec: {target: {configMap: {key: ca.crt}}}
    status:
      conditions:
        - {type: Synced, status: "True", reason: Synced, message: synced to all namespaces, observedGeneration: 1, lastTransitionTime: "2026-03-02T10:00:00Z"}
