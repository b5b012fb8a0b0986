# Operator Lifecycle Manager: model-labelled objects, written from the source that each names.

# Installed.
- of: operators.coreos.com/v1alpha1 Subscription
  ready: true
  from: operator-framework/operator-lifecycle-manager pkg/controller/operators/catalog/operator.go
  columns: &Subscription
    Package: .spec.name
    Source: .spec.source
    Channel: .spec.channel
  has:
    spec: {installPlanApproval: Automatic}
    status:
      lastUpdated: "2026-03-02T10:00:00Z"
      catalogHealth: [{catalogSourceRef: {name: community, namespace: olm}, healthy: true, lastUpdated: "2026-03-02T10:00:00Z"}]
      currentCSV: etcd.v1.2.0
      installPlanGeneration: 1
      installPlanRef: {kind: InstallPlan, name: install-8x2kd, namespace: ns}
      state: AtLatestKnown
      installedCSV: etcd.v1.2.0
      conditions:
        - {type: CatalogSourcesUnhealthy, status: "False", reason: AllCatalogSourcesHealthy, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Installing.
- of: operators.coreos.com/v1alpha1 Subscription
  ready: false
  from: operator-framework/operator-lifecycle-manager pkg/controller/operators/catalog/operator.go
  columns: *Subscription
  has:
    spec: {installPlanApproval: Automatic}
    status:
      lastUpdated: "2026-03-02T10:00:00Z"
      catalogHealth: [{catalogSourceRef: {name: community, namespace: olm}, healthy: true, lastUpdated: "2026-03-02T10:00:00Z"}]
      currentCSV: etcd.v1.2.0
      installPlanGeneration: 1
      installPlanRef: {kind: InstallPlan, name: install-8x2kd, namespace: ns}
      state: UpgradePending
      conditions:
        - {type: CatalogSourcesUnhealthy, status: "False", reason: AllCatalogSourcesHealthy, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: InstallPlanPending, status: "True", reason: Installing, lastTransitionTime: "2026-03-02T10:00:00Z"}

# No such package.
- of: operators.coreos.com/v1alpha1 Subscription
  ready: false
  from: operator-framework/operator-lifecycle-manager pkg/controller/operators/catalog/operator.go
  columns: *Subscription
  has:
    status:
      lastUpdated: "2026-03-02T10:00:00Z"
      catalogHealth: [{catalogSourceRef: {name: community, namespace: olm}, healthy: true, lastUpdated: "2026-03-02T10:00:00Z"}]
      conditions:
        - {type: CatalogSourcesUnhealthy, status: "False", reason: AllCatalogSourcesHealthy, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: ResolutionFailed, status: "True", reason: ConstraintsNotSatisfiable, message: no package etcd in the catalog, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Connected.
- of: operators.coreos.com/v1alpha1 CatalogSource
  ready: true
  from: operator-framework/operator-lifecycle-manager pkg/controller/operators/catalog/operator.go
  columns: &CatalogSource
    Display: .spec.displayName
    Type: .spec.sourceType
    Publisher: .spec.publisher
    Age: .metadata.creationTimestamp
  has:
    spec: {sourceType: grpc}
    status:
      connectionState: {address: "x.ns.svc:50051", lastConnect: "2026-03-02T10:00:00Z", lastObservedState: READY}
      registryService: {createdAt: "2026-03-02T10:00:00Z", port: "50051", protocol: grpc, serviceName: x, serviceNamespace: ns}

# Its Pod does not answer.
- of: operators.coreos.com/v1alpha1 CatalogSource
  ready: false
  from: operator-framework/operator-lifecycle-manager pkg/controller/operators/catalog/operator.go
  columns: *CatalogSource
  has:
    spec: {sourceType: grpc}
    status:
      connectionState: {address: "x.ns.svc:50051", lastConnect: "2026-03-02T10:00:00Z", lastObservedState: TRANSIENT_FAILURE}
      registryService: {createdAt: "2026-03-02T10:00:00Z", port: "50051", protocol: grpc, serviceName: x, serviceNamespace: ns}

# Applied.
- of: operators.coreos.com/v1alpha1 InstallPlan
  ready: true
  from: operator-framework/operator-lifecycle-manager pkg/controller/operators/catalog/operator.go
  columns: &InstallPlan
    CSV: ".spec.clusterServiceVersionNames[0]"
    Approval: .spec.approval
    Approved: .spec.approved
  has:
    spec: {approval: Automatic, approved: true}
    status:
      phase: Complete
      catalogSources: [community]
      plan: [{resolving: etcd.v1.2.0, status: Created, resource: {kind: ClusterServiceVersion, name: etcd.v1.2.0}}]
      conditions: [{type: Installed, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}]

# Waits for approval.
- of: operators.coreos.com/v1alpha1 InstallPlan
  ready: false
  from: operator-framework/operator-lifecycle-manager pkg/controller/operators/catalog/operator.go
  columns: *InstallPlan
  has:
    spec: {approval: Manual, approved: false}
    status:
      phase: RequiresApproval
      catalogSources: [community]
      plan: [{resolving: etcd.v1.2.0, status: Unknown, resource: {kind: ClusterServiceVersion, name: etcd.v1.2.0}}]

# Running. The conditions are a history of phases.
- of: operators.coreos.com/v1alpha1 ClusterServiceVersion
  ready: true
  from: operator-framework/operator-lifecycle-manager pkg/controller/operators/olm/operator.go
  columns: &ClusterServiceVersion
    Display: .spec.displayName
    Version: .spec.version
    Release: .spec.release
    Replaces: .spec.replaces
    Phase: .status.phase
  has:
    status:
      phase: Succeeded
      reason: InstallSucceeded
      cleanup: {}
      lastUpdateTime: "2026-03-02T10:00:00Z"
      requirementStatus:
        - {group: apiextensions.k8s.io, version: v1, kind: CustomResourceDefinition, name: etcdclusters.example.com, status: Present}
      conditions:
        - {phase: Pending, reason: RequirementsUnknown, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {phase: InstallReady, reason: AllRequirementsMet, lastTransitionTime: "2026-03-02T10:01:00Z"}
        - {phase: Installing, reason: InstallWaiting, lastTransitionTime: "2026-03-02T10:02:00Z"}
        - {phase: Succeeded, reason: InstallSucceeded, lastTransitionTime: "2026-03-02T10:03:00Z"}

# Its Deployment is starting.
- of: operators.coreos.com/v1alpha1 ClusterServiceVersion
  ready: false
  from: operator-framework/operator-lifecycle-manager pkg/controller/operators/olm/operator.go
  columns: *ClusterServiceVersion
  has:
    status:
      phase: Installing
      reason: InstallWaiting
      cleanup: {}
      lastUpdateTime: "2026-03-02T10:00:00Z"
      requirementStatus:
        - {group: apiextensions.k8s.io, version: v1, kind: CustomResourceDefinition, name: etcdclusters.example.com, status: Present}
      conditions:
        - {phase: Pending, reason: RequirementsUnknown, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {phase: InstallReady, reason: AllRequirementsMet, lastTransitionTime: "2026-03-02T10:01:00Z"}
        - {phase: Installing, reason: InstallWaiting, lastTransitionTime: "2026-03-02T10:02:00Z"}

# Its Deployment went down.
- of: operators.coreos.com/v1alpha1 ClusterServiceVersion
  ready: false
  from: operator-framework/operator-lifecycle-manager pkg/controller/operators/olm/operator.go
  columns: *ClusterServiceVersion
  has:
    status:
      phase: Failed
      reason: ComponentUnhealthy
      cleanup: {}
      lastUpdateTime: "2026-03-02T10:00:00Z"
      requirementStatus:
        - {group: apiextensions.k8s.io, version: v1, kind: CustomResourceDefinition, name: etcdclusters.example.com, status: Present}
      conditions:
        - {phase: Pending, reason: RequirementsUnknown, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {phase: InstallReady, reason: AllRequirementsMet, lastTransitionTime: "2026-03-02T10:01:00Z"}
        - {phase: Installing, reason: InstallWaiting, lastTransitionTime: "2026-03-02T10:02:00Z"}
        - {phase: Succeeded, reason: InstallSucceeded, lastTransitionTime: "2026-03-02T10:03:00Z"}
        - {phase: Failed, reason: ComponentUnhealthy, lastTransitionTime: "2026-03-02T10:04:00Z"}

# Its namespaces are resolved.
- of: operators.coreos.com/v1 OperatorGroup
  ready: true
  from: operator-framework/operator-lifecycle-manager pkg/controller/operators/olm/operator.go
  has:
    spec: {targetNamespaces: [ns]}
    status: {lastUpdated: "2026-03-02T10:00:00Z", namespaces: [ns]}

# One of two in a namespace.
- of: operators.coreos.com/v1 OperatorGroup
  ready: false
  from: operator-framework/operator-lifecycle-manager pkg/controller/operators/olm/operator.go
  has:
    spec: {targetNamespaces: [ns]}
    status:
      lastUpdated: "2026-03-02T10:00:00Z"
      namespaces: [ns]
      conditions:
        - {type: MultipleOperatorGroup, status: "True", reason: MultipleOperatorGroupsFound, lastTransitionTime: "2026-03-02T10:00:00Z"}
