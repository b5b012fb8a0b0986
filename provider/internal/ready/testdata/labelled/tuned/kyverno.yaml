# Kyverno: model-labelled objects, written from the source that each names.

# In the webhook.
- of: kyverno.io/v1 ClusterPolicy
  ready: true
  from: kyverno/kyverno pkg/controllers/webhook/controller.go
  columns: &ClusterPolicy
    ADMISSION: .spec.admission
    BACKGROUND: .spec.background
    READY: '.status.conditions[?(@.type == "Ready")].status'
    AGE: .metadata.creationTimestamp
    FAILURE POLICY: .spec.failurePolicy
    VALIDATE: .status.rulecount.validate
    MUTATE: .status.rulecount.mutate
    GENERATE: .status.rulecount.generate
    VERIFY IMAGES: .status.rulecount.verifyimages
    MESSAGE: '.status.conditions[?(@.type == "Ready")].message'
  has:
    spec: {admission: true, background: true}
    status:
      autogen: {}
      rulecount: {validate: 2, mutate: 0, generate: 0, verifyimages: 0}
      validatingadmissionpolicy: {generated: false, message: ""}
      conditions: [{type: Ready, status: "True", reason: Succeeded, message: Ready, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# Not yet in the webhook.
- of: kyverno.io/v1 ClusterPolicy
  ready: false
  from: kyverno/kyverno pkg/controllers/webhook/controller.go
  columns: *ClusterPolicy
  has:
    spec: {admission: true, background: true}
    status:
      autogen: {}
      rulecount: {validate: 2, mutate: 0, generate: 0, verifyimages: 0}
      validatingadmissionpolicy: {generated: false, message: ""}
      conditions: [{type: Ready, status: "False", reason: Failed, message: Not Ready, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# In the webhook.
- of: kyverno.io/v1 Policy
  ready: true
  from: kyverno/kyverno pkg/controllers/webhook/controller.go
  columns: *ClusterPolicy
  has:
    spec: {admission: true, background: false}
    status:
      autogen: {}
      rulecount: {validate: 0, mutate: 1, generate: 0, verifyimages: 0}
      validatingadmissionpolicy: {generated: false, message: ""}
      conditions: [{type: Ready, status: "True", reason: Succeeded, message: Ready, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# Not yet in the webhook.
- of: kyverno.io/v1 Policy
  ready: false
  from: kyverno/kyverno pkg/controllers/webhook/controller.go
  columns: *ClusterPolicy
  has:
    spec: {admission: true, background: true}
    status:
      autogen: {}
      rulecount: {validate: 0, mutate: 0, generate: 1, verifyimages: 0}
      validatingadmissionpolicy: {generated: false, message: ""}
      conditions: [{type: Ready, status: "False", reason: Failed, message: Not Ready, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# Enforced.
- of: policies.kyverno.io/v1 ValidatingPolicy
  ready: true
  from: kyverno/kyverno pkg/controllers/policystatus/vpol.go
  columns: &ValidatingPolicy
    AGE: .metadata.creationTimestamp
    READY: .status.conditionStatus.ready
  has:
    status:
      autogen: {}
      generated: false
      conditionStatus:
        ready: true
        message: ""
        conditions:
          - {type: WebhookConfigured, status: "True", reason: Succeeded, message: in the webhook, lastTransitionTime: "2026-03-02T10:00:00Z"}
          - {type: RBACPermissionsGranted, status: "True", reason: Succeeded, message: can report, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Not yet in the webhook.
- of: policies.kyverno.io/v1 ValidatingPolicy
  ready: false
  from: kyverno/kyverno pkg/controllers/policystatus/vpol.go
  columns: *ValidatingPolicy
  has:
    status:
      autogen: {}
      generated: false
      conditionStatus:
        ready: false
        message: ""
        conditions:
          - {type: WebhookConfigured, status: "False", reason: Failed, message: not in the webhook, lastTransitionTime: "2026-03-02T10:00:00Z"}
          - {type: RBACPermissionsGranted, status: "True", reason: Succeeded, message: can report, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Kyverno may not read what the policy matches.
- of: policies.kyverno.io/v1 ValidatingPolicy
  ready: false
  from: kyverno/kyverno pkg/controllers/policystatus/vpol.go
  columns: *ValidatingPolicy
  has:
    status:
      autogen: {}
      generated: false
      conditionStatus:
        ready: false
        message: ""
        conditions:
          - {type: WebhookConfigured, status: "True", reason: Succeeded, message: in the webhook, lastTransitionTime: "2026-03-02T10:00:00Z"}
          - {type: RBACPermissionsGranted, status: "False", reason: Failed, message: "missing permissions: list widgets", lastTransitionTime: "2026-03-02T10:00:00Z"}

# Enforced.
- of: policies.kyverno.io/v1 MutatingPolicy
  ready: true
  from: kyverno/kyverno pkg/controllers/policystatus/controller.go
  columns: *ValidatingPolicy
  has:
    status:
      autogen: {}
      generated: false
      conditionStatus:
        ready: true
        message: ""
        conditions:
          - {type: WebhookConfigured, status: "True", reason: Succeeded, message: in the webhook, lastTransitionTime: "2026-03-02T10:00:00Z"}
          - {type: RBACPermissionsGranted, status: "True", reason: Succeeded, message: can report, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Enforced.
- of: policies.kyverno.io/v1 ImageValidatingPolicy
  ready: true
  from: kyverno/kyverno pkg/controllers/policystatus/controller.go
  columns: *ValidatingPolicy
  has:
    status:
      autogen: {}
      conditionStatus:
        ready: true
        message: ""
        conditions:
          - {type: WebhookConfigured, status: "True", reason: Succeeded, message: in the webhook, lastTransitionTime: "2026-03-02T10:00:00Z"}
          - {type: RBACPermissionsGranted, status: "True", reason: Succeeded, message: can report, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Not yet in the webhook.
- of: policies.kyverno.io/v1 GeneratingPolicy
  ready: false
  from: kyverno/kyverno pkg/controllers/policystatus/controller.go
  columns:
    AGE: .metadata.creationTimestamp
  has:
    status:
      conditionStatus:
        ready: false
        message: ""
        conditions:
          - {type: WebhookConfigured, status: "False", reason: Failed, message: not in the webhook, lastTransitionTime: "2026-03-02T10:00:00Z"}
          - {type: RBACPermissionsGranted, status: "True", reason: Succeeded, message: can report, lastTransitionTime: "2026-03-02T10:00:00Z"}
