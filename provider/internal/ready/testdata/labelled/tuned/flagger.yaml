# Flagger: model-labelled objects, written from the source that each names.

# The primary is up.
- of: flagger.app/v1beta1 Canary
  ready: true
  from: fluxcd/flagger pkg/canary/status.go
  columns: &Canary
    Status: .status.phase
    Weight: .status.canaryWeight
    Suspended: .spec.suspend
    FailedChecks: .status.failedChecks
    Interval: .spec.analysis.interval
    Mirror: .spec.analysis.mirror
    StepWeight: .spec.analysis.stepWeight
    StepWeights: .spec.analysis.stepWeights
    MaxWeight: .spec.analysis.maxWeight
    LastTransitionTime: .status.lastTransitionTime
  has:
    status:
      phase: Initialized
      canaryWeight: 0
      failedChecks: 0
      iterations: 0
      lastTransitionTime: "2026-03-02T10:00:00Z"
      trackedConfigs: {}
      lastAppliedSpec: 6d8f7c
      lastPromotedSpec: 6d8f7c
      conditions:
        - {type: Promoted, status: "True", reason: Initialized, lastTransitionTime: "2026-03-02T10:00:00Z", lastUpdateTime: "2026-03-02T10:00:00Z"}

# Promoted.
- of: flagger.app/v1beta1 Canary
  ready: true
  from: fluxcd/flagger pkg/canary/status.go
  columns: *Canary
  has:
    status:
      phase: Succeeded
      canaryWeight: 0
      failedChecks: 0
      iterations: 0
      lastTransitionTime: "2026-03-02T10:00:00Z"
      trackedConfigs: {}
      lastAppliedSpec: 6d8f7c
      lastPromotedSpec: 6d8f7c
      conditions:
        - {type: Promoted, status: "True", reason: Succeeded, lastTransitionTime: "2026-03-02T10:00:00Z", lastUpdateTime: "2026-03-02T10:00:00Z"}

# Promoted in spite of one failed check.
- of: flagger.app/v1beta1 Canary
  ready: true
  from: fluxcd/flagger pkg/canary/status.go
  columns: *Canary
  has:
    status:
      phase: Succeeded
      canaryWeight: 0
      failedChecks: 1
      iterations: 0
      lastTransitionTime: "2026-03-02T10:00:00Z"
      trackedConfigs: {configmap/app: 8c1f02}
      lastAppliedSpec: 6d8f7c
      lastPromotedSpec: 6d8f7c
      conditions:
        - {type: Promoted, status: "True", reason: Succeeded, lastTransitionTime: "2026-03-02T10:00:00Z", lastUpdateTime: "2026-03-02T10:00:00Z"}

# Just created.
- of: flagger.app/v1beta1 Canary
  ready: false
  from: fluxcd/flagger pkg/canary/status.go
  columns: *Canary
  has:
    status:
      phase: Initializing
      canaryWeight: 0
      failedChecks: 0
      iterations: 0
      lastTransitionTime: "2026-03-02T10:00:00Z"
      conditions:
        - {type: Promoted, status: Unknown, reason: Initializing, lastTransitionTime: "2026-03-02T10:00:00Z", lastUpdateTime: "2026-03-02T10:00:00Z"}

# Shifting traffic.
- of: flagger.app/v1beta1 Canary
  ready: false
  from: fluxcd/flagger pkg/canary/status.go
  columns: *Canary
  has:
    status:
      phase: Progressing
      canaryWeight: 20
      failedChecks: 0
      iterations: 0
      lastTransitionTime: "2026-03-02T10:00:00Z"
      trackedConfigs: {}
      lastAppliedSpec: 6d8f7c
      lastPromotedSpec: 59b4d5
      conditions:
        - {type: Promoted, status: Unknown, reason: Progressing, lastTransitionTime: "2026-03-02T10:00:00Z", lastUpdateTime: "2026-03-02T10:00:00Z"}

# Waits for approval.
- of: flagger.app/v1beta1 Canary
  ready: false
  from: fluxcd/flagger pkg/canary/status.go
  columns: *Canary
  has:
    status:
      phase: WaitingPromotion
      canaryWeight: 0
      failedChecks: 0
      iterations: 9
      lastTransitionTime: "2026-03-02T10:00:00Z"
      trackedConfigs: {}
      lastAppliedSpec: 6d8f7c
      lastPromotedSpec: 59b4d5
      conditions:
        - {type: Promoted, status: Unknown, reason: WaitingPromotion, lastTransitionTime: "2026-03-02T10:00:00Z", lastUpdateTime: "2026-03-02T10:00:00Z"}

# Moving traffic back to the primary.
- of: flagger.app/v1beta1 Canary
  ready: false
  from: fluxcd/flagger pkg/canary/status.go
  columns: *Canary
  has:
    status:
      phase: Finalising
      canaryWeight: 0
      failedChecks: 0
      iterations: 0
      lastTransitionTime: "2026-03-02T10:00:00Z"
      trackedConfigs: {}
      lastAppliedSpec: 6d8f7c
      lastPromotedSpec: 59b4d5
      conditions:
        - {type: Promoted, status: Unknown, reason: Finalising, lastTransitionTime: "2026-03-02T10:00:00Z", lastUpdateTime: "2026-03-02T10:00:00Z"}

# Rolled back.
- of: flagger.app/v1beta1 Canary
  ready: false
  from: fluxcd/flagger pkg/canary/status.go
  columns: *Canary
  has:
    status:
      phase: Failed
      canaryWeight: 0
      failedChecks: 0
      iterations: 0
      lastTransitionTime: "2026-03-02T10:00:00Z"
      trackedConfigs: {}
      lastAppliedSpec: 6d8f7c
      lastPromotedSpec: 59b4d5
      conditions:
        - {type: Promoted, status: "False", reason: Failed, lastTransitionTime: "2026-03-02T10:00:00Z", lastUpdateTime: "2026-03-02T10:00:00Z"}
