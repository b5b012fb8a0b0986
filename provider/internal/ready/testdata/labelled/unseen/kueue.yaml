# Model-labelled, and written from the source that each entry names.
- of: kueue.x-k8s.io/v1beta2 ClusterQueue
  ready: true
  from: kubernetes-sigs/kueue pkg/cache/scheduler/clusterqueue.go
  columns: &ClusterQueue
    Cohort: ".spec.cohortName"
    Strategy: ".spec.queueingStrategy"
    Pending Workloads: ".status.pendingWorkloads"
    Admitted Workloads: ".status.admittedWorkloads"
  has:
    spec: {queueingStrategy: BestEffortFIFO}
    status:
      conditions:
        - {type: Active, status: "True", reason: Ready, message: admitting, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      pendingWorkloads: 0
      reservingWorkloads: 0
      admittedWorkloads: 0
      flavorsReservation: [{name: default, resources: [{name: cpu, total: "0", borrowed: "0"}]}]
      flavorsUsage: [{name: default, resources: [{name: cpu, total: "0", borrowed: "0"}]}]
- of: kueue.x-k8s.io/v1beta2 ClusterQueue
  ready: true
  from: kubernetes-sigs/kueue pkg/cache/scheduler/clusterqueue.go
  columns: *ClusterQueue
  has:
    spec: {queueingStrategy: BestEffortFIFO}
    status:
      conditions:
        - {type: Active, status: "True", reason: Ready, message: admitting, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      pendingWorkloads: 7
      reservingWorkloads: 4
      admittedWorkloads: 4
      flavorsReservation: [{name: default, resources: [{name: cpu, total: "8", borrowed: "0"}]}]
      flavorsUsage: [{name: default, resources: [{name: cpu, total: "8", borrowed: "0"}]}]
- of: kueue.x-k8s.io/v1beta2 ClusterQueue
  ready: false
  from: kubernetes-sigs/kueue pkg/cache/scheduler/clusterqueue.go
  columns: *ClusterQueue
  has:
    spec: {queueingStrategy: BestEffortFIFO}
    status:
      conditions:
        - {type: Active, status: "False", reason: FlavorNotFound, message: the flavor default is missing, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      pendingWorkloads: 0
      reservingWorkloads: 0
      admittedWorkloads: 0
      flavorsReservation: [{name: default, resources: [{name: cpu, total: "0", borrowed: "0"}]}]
      flavorsUsage: [{name: default, resources: [{name: cpu, total: "0", borrowed: "0"}]}]
- of: kueue.x-k8s.io/v1beta2 ClusterQueue
  ready: false
  from: kubernetes-sigs/kueue pkg/cache/scheduler/clusterqueue.go
  columns: *ClusterQueue
  has:
    spec: {queueingStrategy: BestEffortFIFO}
    status:
      conditions:
        - {type: Active, status: "False", reason: AdmissionCheckInactive, message: the check prov is not active, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      pendingWorkloads: 2
      reservingWorkloads: 0
      admittedWorkloads: 0
      flavorsReservation: [{name: default, resources: [{name: cpu, total: "0", borrowed: "0"}]}]
      flavorsUsage: [{name: default, resources: [{name: cpu, total: "0", borrowed: "0"}]}]
- of: kueue.x-k8s.io/v1beta2 LocalQueue
  ready: true
  from: kubernetes-sigs/kueue pkg/controller/core/localqueue_controller.go
  columns: &LocalQueue
    ClusterQueue: ".spec.clusterQueue"
    Pending Workloads: ".status.pendingWorkloads"
    Admitted Workloads: ".status.admittedWorkloads"
  has:
    spec: {clusterQueue: main}
    status:
      conditions:
        - {type: Active, status: "True", reason: Ready, message: taking workloads, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      pendingWorkloads: 0
      reservingWorkloads: 0
      admittedWorkloads: 0
      flavorsReservation: [{name: default, resources: [{name: cpu, total: "0"}]}]
      flavorsUsage: [{name: default, resources: [{name: cpu, total: "0"}]}]
- of: kueue.x-k8s.io/v1beta2 LocalQueue
  ready: true
  from: kubernetes-sigs/kueue pkg/controller/core/localqueue_controller.go
  columns: *LocalQueue
  has:
    spec: {clusterQueue: main}
    status:
      conditions:
        - {type: Active, status: "True", reason: Ready, message: taking workloads, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      pendingWorkloads: 3
      reservingWorkloads: 1
      admittedWorkloads: 1
      flavorsReservation: [{name: default, resources: [{name: cpu, total: "2"}]}]
      flavorsUsage: [{name: default, resources: [{name: cpu, total: "2"}]}]
- of: kueue.x-k8s.io/v1beta2 LocalQueue
  ready: false
  from: kubernetes-sigs/kueue pkg/controller/core/localqueue_controller.go
  columns: *LocalQueue
  has:
    spec: {clusterQueue: main}
    status:
      conditions:
        - {type: Active, status: "False", reason: ClusterQueueDoesNotExist, message: main is missing, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      pendingWorkloads: 0
      reservingWorkloads: 0
      admittedWorkloads: 0
- of: kueue.x-k8s.io/v1beta2 LocalQueue
  ready: false
  from: kubernetes-sigs/kueue pkg/controller/core/localqueue_controller.go
  columns: *LocalQueue
  has:
    spec: {clusterQueue: main}
    status:
      conditions:
        - {type: Active, status: "False", reason: ClusterQueueIsInactive, message: main is not active, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      pendingWorkloads: 1
      reservingWorkloads: 0
      admittedWorkloads: 0
      flavorsReservation: [{name: default, resources: [{name: cpu, total: "0"}]}]
      flavorsUsage: [{name: default, resources: [{name: cpu, total: "0"}]}]
- of: kueue.x-k8s.io/v1beta2 AdmissionCheck
  ready: true
  from: kubernetes-sigs/kueue apis/kueue/v1beta2/admissioncheck_types.go
  has:
    spec: {controllerName: kueue.x-k8s.io/provisioning-request}
    status:
      conditions:
        - {type: Active, status: "True", reason: Active, message: the check is in use, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: kueue.x-k8s.io/v1beta2 AdmissionCheck
  ready: false
  from: kubernetes-sigs/kueue apis/kueue/v1beta2/admissioncheck_types.go
  has:
    spec: {controllerName: kueue.x-k8s.io/provisioning-request}
    status:
      conditions:
        - {type: Active, status: "False", reason: BadParametersRef, message: its config is missing, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
