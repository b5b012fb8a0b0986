# Model-labelled, and written from the source that each entry names.
- of: cluster.karmada.io/v1alpha1 Cluster
  ready: true
  from: karmada-io/api cluster/v1alpha1/types.go
  has:
    spec: {syncMode: Push, apiEndpoint: "https://192.0.2.7:6443"}
    status:
      kubernetesVersion: v1.31.2
      apiEnablements: [{groupVersion: apps/v1, resources: [{name: deployments, kind: Deployment}]}]
      nodeSummary: {totalNum: 3, readyNum: 3}
      resourceSummary: {allocatable: {cpu: "12", pods: "330"}, allocated: {cpu: "2", pods: "21"}}
      conditions:
        - {type: CompleteAPIEnablements, status: "True", reason: Complete, message: every API was listed, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "True", reason: ClusterReady, message: the member answers, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: cluster.karmada.io/v1alpha1 Cluster
  ready: false
  from: karmada-io/api cluster/v1alpha1/types.go
  has:
    spec: {syncMode: Push, apiEndpoint: "https://192.0.2.7:6443"}
    status:
      kubernetesVersion: v1.31.2
      apiEnablements: [{groupVersion: apps/v1, resources: [{name: deployments, kind: Deployment}]}]
      nodeSummary: {totalNum: 3, readyNum: 3}
      resourceSummary: {allocatable: {cpu: "12", pods: "330"}, allocated: {cpu: "2", pods: "21"}}
      conditions:
        - {type: CompleteAPIEnablements, status: "True", reason: Complete, message: every API was listed, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "False", reason: ClusterNotReachable, message: the member does not answer, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: work.karmada.io/v1alpha2 ResourceBinding
  ready: true
  from: karmada-io/karmada pkg/util/helper/workstatus.go
  columns: &ResourceBinding
    SCHEDULED: ".status.conditions[?(@.type==\"Scheduled\")].status"
    FULLYAPPLIED: ".status.conditions[?(@.type==\"FullyApplied\")].status"
    AGE: ".metadata.creationTimestamp"
  has:
    spec:
      resource: {apiVersion: apps/v1, kind: Deployment, name: web, namespace: ns}
      replicas: 1
      clusters: [{name: m1, replicas: 1}]
    status:
      schedulerObservedGeneration: 2
      lastScheduledTime: "2026-03-01T10:00:00Z"
      aggregatedStatus:
        - {clusterName: m1, applied: true, health: Healthy, status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}}
      conditions:
        - {type: Scheduled, status: "True", reason: Success, message: clusters were chosen, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: FullyApplied, status: "True", reason: FullyAppliedSuccess, message: applied everywhere, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: work.karmada.io/v1alpha2 ResourceBinding
  ready: true
  from: karmada-io/karmada pkg/util/helper/workstatus.go
  columns: *ResourceBinding
  has:
    spec:
      resource: {apiVersion: apps/v1, kind: Deployment, name: web, namespace: ns}
      replicas: 2
      clusters: [{name: m1, replicas: 1}, {name: m2, replicas: 1}]
    status:
      schedulerObservedGeneration: 2
      lastScheduledTime: "2026-03-01T10:00:00Z"
      aggregatedStatus:
        - {clusterName: m1, applied: true, health: Healthy, status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}}
        - {clusterName: m2, applied: true, health: Healthy, status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}}
      conditions:
        - {type: Scheduled, status: "True", reason: Success, message: clusters were chosen, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: FullyApplied, status: "True", reason: FullyAppliedSuccess, message: applied everywhere, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: work.karmada.io/v1alpha2 ResourceBinding
  ready: false
  from: karmada-io/karmada pkg/util/helper/workstatus.go
  columns: *ResourceBinding
  has:
    spec:
      resource: {apiVersion: apps/v1, kind: Deployment, name: web, namespace: ns}
      replicas: 2
      clusters: [{name: m1, replicas: 1}, {name: m2, replicas: 1}]
    status:
      schedulerObservedGeneration: 2
      lastScheduledTime: "2026-03-01T10:00:00Z"
      aggregatedStatus:
        - {clusterName: m1, applied: true, health: Healthy, status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}}
        - {clusterName: m2, appliedMessage: the quota is used up, health: Unknown}
      conditions:
        - {type: Scheduled, status: "True", reason: Success, message: clusters were chosen, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: FullyApplied, status: "False", reason: FullyAppliedFailed, message: not applied everywhere, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: work.karmada.io/v1alpha2 ResourceBinding
  ready: false
  from: karmada-io/karmada pkg/util/helper/workstatus.go
  columns: *ResourceBinding
  has:
    spec: {resource: {apiVersion: apps/v1, kind: Deployment, name: web, namespace: ns}, replicas: 2}
    status:
      conditions:
        - {type: Scheduled, status: "False", reason: NoClusterFit, message: no cluster matches the placement, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: operator.karmada.io/v1alpha1 Karmada
  ready: true
  from: karmada-io/karmada operator/pkg/apis/operator/v1alpha1/helper.go
  columns: &Karmada {Ready: ".status.conditions[?(@.type==\"Ready\")].status", Age: ".metadata.creationTimestamp"}
  has:
    status:
      conditions:
        - {type: Ready, status: "True", reason: Completed, message: the control plane is installed, lastTransitionTime: "2026-03-01T10:04:00Z"}
      secretRef: {name: x-admin-config, namespace: ns}
- of: operator.karmada.io/v1alpha1 Karmada
  ready: false
  from: karmada-io/karmada operator/pkg/apis/operator/v1alpha1/helper.go
  columns: *Karmada
  has:
    status:
      conditions:
        - {type: Ready, status: "False", reason: Progressing, message: installing, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: operator.karmada.io/v1alpha1 Karmada
  ready: false
  from: karmada-io/karmada operator/pkg/apis/operator/v1alpha1/helper.go
  columns: *Karmada
  has:
    status:
      conditions:
        - {type: Ready, status: "False", reason: Failed, message: etcd did not start, lastTransitionTime: "2026-03-01T10:04:00Z"}
