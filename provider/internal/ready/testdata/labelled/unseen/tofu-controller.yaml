# Model-labelled, and written from the source that each entry names.
- of: infra.contrib.fluxcd.io/v1alpha2 Terraform
  ready: true
  from: flux-iac/tofu-controller api/v1alpha2/terraform_types.go
  columns: &Terraform
    Ready: ".status.conditions[?(@.type==\"Ready\")].status"
    Status: ".status.conditions[?(@.type==\"Ready\")].message"
    Age: ".metadata.creationTimestamp"
  has:
    spec: {approvePlan: auto, path: "./infra", sourceRef: {kind: GitRepository, name: infra}}
    status:
      observedGeneration: 2
      lastAttemptedRevision: "main@sha1:4f2a9c1e07"
      lastPlannedRevision: "main@sha1:4f2a9c1e07"
      lastPlanAt: "2026-03-01T10:00:00Z"
      lock: {}
      availableOutputs: [vpc_id]
      lastAppliedRevision: "main@sha1:4f2a9c1e07"
      plan: {lastApplied: plan-main-4f2a9c1e07}
      conditions:
        - {type: Ready, status: "True", reason: TerraformOutputsWritten, message: outputs are saved, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Apply, status: "True", reason: TerraformAppliedSucceed, message: applied, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Output, status: "True", reason: TerraformOutputsWritten, message: outputs are saved, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Plan, status: "True", reason: TerraformPlannedWithChanges, message: there is a plan, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: infra.contrib.fluxcd.io/v1alpha2 Terraform
  ready: true
  from: flux-iac/tofu-controller api/v1alpha2/terraform_types.go
  columns: *Terraform
  has:
    spec: {approvePlan: auto, path: "./infra", sourceRef: {kind: GitRepository, name: infra}}
    status:
      observedGeneration: 2
      lastAttemptedRevision: "main@sha1:4f2a9c1e07"
      lastPlannedRevision: "main@sha1:4f2a9c1e07"
      lastPlanAt: "2026-03-01T10:00:00Z"
      lock: {}
      lastAppliedRevision: "main@sha1:4f2a9c1e07"
      plan: {lastApplied: plan-main-4f2a9c1e07}
      conditions:
        - {type: Ready, status: "True", reason: NoDrift, message: nothing drifted, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Apply, status: "True", reason: TerraformAppliedSucceed, message: applied, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Plan, status: "True", reason: TerraformPlannedWithChanges, message: there is a plan, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: infra.contrib.fluxcd.io/v1alpha2 Terraform
  ready: true
  from: flux-iac/tofu-controller api/v1alpha2/terraform_types.go
  columns: *Terraform
  has:
    spec: {approvePlan: auto, path: "./infra", sourceRef: {kind: GitRepository, name: infra}}
    status:
      observedGeneration: 2
      lastAttemptedRevision: "main@sha1:4f2a9c1e07"
      lastPlannedRevision: "main@sha1:4f2a9c1e07"
      lastPlanAt: "2026-03-01T10:00:00Z"
      lock: {}
      lastAppliedRevision: "main@sha1:4f2a9c1e07"
      plan: {lastApplied: plan-main-4f2a9c1e07}
      conditions:
        - {type: Ready, status: "True", reason: TerraformPlannedNoChanges, message: nothing to change, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Apply, status: "True", reason: TerraformAppliedSucceed, message: applied, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Plan, status: "False", reason: TerraformPlannedNoChanges, message: nothing to change, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: infra.contrib.fluxcd.io/v1alpha2 Terraform
  ready: true
  from: flux-iac/tofu-controller api/v1alpha2/terraform_types.go
  columns: *Terraform
  has:
    spec: {path: "./infra", sourceRef: {kind: GitRepository, name: infra}}
    status:
      observedGeneration: 2
      lastAttemptedRevision: "main@sha1:4f2a9c1e07"
      lastPlannedRevision: "main@sha1:4f2a9c1e07"
      lastPlanAt: "2026-03-01T10:00:00Z"
      lock: {}
      plan: {}
      conditions:
        - {type: Ready, status: "True", reason: TerraformPlannedNoChanges, message: nothing to change, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Plan, status: "False", reason: TerraformPlannedNoChanges, message: nothing to change, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: infra.contrib.fluxcd.io/v1alpha2 Terraform
  ready: false
  from: flux-iac/tofu-controller api/v1alpha2/terraform_types.go
  columns: *Terraform
  has:
    spec: {approvePlan: auto, path: "./infra", sourceRef: {kind: GitRepository, name: infra}}
    status:
      observedGeneration: -1
      plan: {}
      lock: {}
      conditions:
        - {type: Reconciling, status: "True", reason: Progressing, message: starting, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: Unknown, reason: Progressing, message: initializing, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: infra.contrib.fluxcd.io/v1alpha2 Terraform
  ready: false
  from: flux-iac/tofu-controller api/v1alpha2/terraform_types.go
  columns: *Terraform
  has:
    spec: {path: "./infra", sourceRef: {kind: GitRepository, name: infra}}
    status:
      observedGeneration: 2
      lastAttemptedRevision: "main@sha1:4f2a9c1e07"
      lastPlannedRevision: "main@sha1:4f2a9c1e07"
      lastPlanAt: "2026-03-01T10:00:00Z"
      lock: {}
      plan: {pending: plan-main-4f2a9c1e07}
      conditions:
        - {type: Ready, status: Unknown, reason: TerraformPlannedWithChanges, message: the plan awaits approval, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Plan, status: "True", reason: TerraformPlannedWithChanges, message: there is a plan, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: infra.contrib.fluxcd.io/v1alpha2 Terraform
  ready: false
  from: flux-iac/tofu-controller api/v1alpha2/terraform_types.go
  columns: *Terraform
  has:
    spec: {approvePlan: auto, path: "./infra", sourceRef: {kind: GitRepository, name: infra}}
    status:
      observedGeneration: 2
      lastAttemptedRevision: "main@sha1:4f2a9c1e07"
      lastPlannedRevision: "main@sha1:4f2a9c1e07"
      lastPlanAt: "2026-03-01T10:00:00Z"
      lock: {}
      plan: {}
      reconciliationFailures: 2
      conditions:
        - {type: Ready, status: "False", reason: TFExecApplyFailed, message: access was denied, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Apply, status: "False", reason: TerraformAppliedFail, message: access was denied, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Plan, status: "True", reason: TerraformPlannedWithChanges, message: there is a plan, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: infra.contrib.fluxcd.io/v1alpha2 Terraform
  ready: false
  from: flux-iac/tofu-controller api/v1alpha2/terraform_types.go
  columns: *Terraform
  has:
    spec: {path: "./infra", sourceRef: {kind: GitRepository, name: infra}}
    status:
      observedGeneration: 2
      lastAttemptedRevision: "main@sha1:4f2a9c1e07"
      lastPlannedRevision: "main@sha1:4f2a9c1e07"
      lastPlanAt: "2026-03-01T10:00:00Z"
      lock: {}
      lastDriftDetectedAt: "2026-03-01T10:04:00Z"
      lastAppliedRevision: "main@sha1:4f2a9c1e07"
      plan: {lastApplied: plan-main-4f2a9c1e07}
      conditions:
        - {type: Ready, status: "False", reason: DriftDetected, message: one resource drifted, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Apply, status: "True", reason: TerraformAppliedSucceed, message: applied, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Plan, status: "True", reason: TerraformPlannedWithChanges, message: there is a plan, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
