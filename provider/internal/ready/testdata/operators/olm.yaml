- of: operators.coreos.com/v1alpha1 Subscription
  is: ready
  has: {status: {state: AtLatestKnown, installedCSV: a.v1}}
- of: operators.coreos.com/v1alpha1 Subscription
  is: ready
  has: {status: {state: UpgradePending, installedCSV: a.v1, conditions: [{type: InstallPlanPending, status: "True", reason: RequiresApproval}]}}
- of: operators.coreos.com/v1alpha1 Subscription
  is: pending
  has: {status: {state: UpgradePending, conditions: [{type: InstallPlanPending, status: "True", reason: RequiresApproval}]}}
- of: operators.coreos.com/v1alpha1 Subscription
  is: pending
  has: {status: {state: UpgradePending, installedCSV: a.v1, conditions: [{type: InstallPlanPending, status: "True", reason: Installing}]}}
- of: operators.coreos.com/v1alpha1 Subscription
  is: pending
  has: {status: {state: AtLatestKnown, installedCSV: a.v1, conditions: [{type: ResolutionFailed, status: "True"}]}}
- of: operators.coreos.com/v1alpha1 Subscription
  is: failed
  has: {status: {state: UpgradePending, conditions: [{type: InstallPlanFailed, status: "True"}]}}
- of: operators.coreos.com/v1alpha1 ClusterServiceVersion
  is: ready
  has: {status: {phase: Succeeded}}
- of: operators.coreos.com/v1alpha1 ClusterServiceVersion
  is: pending
  has: {status: {phase: Failed}}
- of: operators.coreos.com/v1alpha1 InstallPlan
  is: ready
  has: {status: {phase: Complete}}
- of: operators.coreos.com/v1alpha1 InstallPlan
  is: pending
  has: {status: {phase: RequiresApproval}}
- of: operators.coreos.com/v1alpha1 InstallPlan
  is: failed
  has: {status: {phase: Failed}}
- of: operators.coreos.com/v1alpha1 CatalogSource
  is: ready
  has: {status: {connectionState: {lastObservedState: READY}}}
- of: operators.coreos.com/v1alpha1 CatalogSource
  is: pending
  has: {status: {connectionState: {lastObservedState: CONNECTING}}}
- of: operators.coreos.com/v1 OperatorGroup
  is: ready
  has: {status: {lastUpdated: "2026-03-02T10:00:00Z", namespaces: [ns]}}
- of: operators.coreos.com/v1 OperatorGroup
  is: pending
  has: {status: {lastUpdated: "2026-03-02T10:00:00Z", conditions: [{type: MultipleOperatorGroup, status: "True"}]}}
- of: operators.coreos.com/v1 OLMConfig
  is: ready
  has: {}
