# From pkg/operators of github.com/operator-framework/api, and the controllers of Operator Lifecycle Manager.
# A Subscription says that its ClusterServiceVersion exists, and that one whether the operator runs.
- kinds: [Subscription.operators.coreos.com]
  ready:
    - status.installedCSV != ''
    # With manual approval, an installed operator stays as it is while an upgrade is on offer.
    - >-
      status.state == 'AtLatestKnown' ||
      status.conditions.exists(c, c.type == 'InstallPlanPending' && c.status == 'True' && c.reason == 'RequiresApproval')
    - "!status.?conditions.orValue([]).exists(c, c.type == 'ResolutionFailed' && c.status == 'True')"
  failed: [condition=InstallPlanFailed]
  failAfter: 25s

# Failed goes back to Pending when its cause is gone.
- kinds: [ClusterServiceVersion.operators.coreos.com]
  ready: ["status.phase == 'Succeeded'"]

- kinds: [InstallPlan.operators.coreos.com]
  ready: ["status.phase == 'Complete'"]
  failed: ["status.phase == 'Failed'"]

- kinds: [CatalogSource.operators.coreos.com]
  ready: ["status.connectionState.lastObservedState == 'READY'"]

# Its conditions are all errors.
- kinds: [OperatorGroup.operators.coreos.com]
  ready: [has(status.lastUpdated), "!status.?conditions.orValue([]).exists(c, c.status == 'True')"]

- kinds: [OLMConfig.operators.coreos.com, Operator.operators.coreos.com, OperatorCondition.operators.coreos.com]
  passive: true
