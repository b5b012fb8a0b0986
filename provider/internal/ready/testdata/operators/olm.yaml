- of: operators.coreos.com/v1alpha1 Subscription
  is: ready
  has: {status: {state: AtLatestKnown, installedCSV: a.v1}}
  evidence: [status.installedCSV, status.state]
- of: operators.coreos.com/v1alpha1 Subscription
  is: ready
  has: {status: {state: UpgradePending, installedCSV: a.v1, conditions: [{type: InstallPlanPending, status: "True", reason: RequiresApproval}]}}
  evidence: [status.conditions.InstallPlanPending.reason, status.installedCSV]
- of: operators.coreos.com/v1alpha1 Subscription
  is: pending
  has: {status: {state: UpgradePending, conditions: [{type: InstallPlanPending, status: "True", reason: RequiresApproval}]}}
- of: operators.coreos.com/v1alpha1 Subscription
  is: pending
  has: {status: {state: UpgradePending, installedCSV: a.v1, conditions: [{type: InstallPlanPending, status: "True", reason: Installing}]}}
- of: operators.coreos.com/v1alpha1 Subscription
  is: pending
  has: {status: {state: AtLatestKnown, installedCSV: a.v1, conditions: [{type: ResolutionFailed, status: "True"}]}}
  evidence: [status.conditions.ResolutionFailed]
- of: operators.coreos.com/v1alpha1 Subscription
  is: failed
  has: {status: {state: UpgradePending, conditions: [{type: InstallPlanFailed, status: "True"}]}}
- of: operators.coreos.com/v1alpha1 ClusterServiceVersion
  is: ready
  has: {status: {phase: Succeeded}}
  evidence: [status.phase]
- of: operators.coreos.com/v1alpha1 ClusterServiceVersion
  is: pending
  has: {status: {phase: Failed}}
- of: operators.coreos.com/v1alpha1 InstallPlan
  is: ready
  has: {status: {phase: Complete}}
  evidence: [status.phase]
- of: operators.coreos.com/v1alpha1 InstallPlan
  is: pending
  has: {status: {phase: RequiresApproval}}
- of: operators.coreos.com/v1alpha1 InstallPlan
  is: failed
  has: {status: {phase: Failed}}
- of: operators.coreos.com/v1alpha1 CatalogSource
  is: ready
  has: {status: {connectionState: {lastObservedState: READY}}}
  evidence: [status.connectionState.lastObservedState]
- of: operators.coreos.com/v1alpha1 CatalogSource
  is: pending
  has: {status: {connectionState: {lastObservedState: CONNECTING}}}
- of: operators.coreos.com/v1 OperatorGroup
  is: ready
  has: {status: {lastUpdated: "2026-03-02T10:00:00Z", namespaces: [ns]}}
  evidence: [status.lastUpdated]
- of: operators.coreos.com/v1 OperatorGroup
  is: pending
  has: {status: {lastUpdated: "2026-03-02T10:00:00Z", conditions: [{type: MultipleOperatorGroup, status: "True"}]}}
  evidence: [status.conditions.MultipleOperatorGroup]
- of: operators.coreos.com/v1 OLMConfig
  is: ready
  has: {}
