# KServe: model-labelled objects, written from the source that each names.

# Serving from a Deployment.
- of: serving.kserve.io/v1beta1 InferenceService
  ready: true
  from: kserve/kserve pkg/apis/serving/v1beta1/inference_service_status.go
  columns: &InferenceService
    URL: .status.url
    Ready: ".status.conditions[?(@.type=='Ready')].status"
    Prev: ".status.components.predictor.traffic[?(@.tag=='prev')].percent"
    Latest: ".status.components.predictor.traffic[?(@.latestRevision==true)].percent"
    PrevRolledoutRevision: ".status.components.predictor.traffic[?(@.tag=='prev')].revisionName"
    LatestReadyRevision: ".status.components.predictor.traffic[?(@.latestRevision==true)].revisionName"
    Age: .metadata.creationTimestamp
  has:
    status:
      url: "http://x-ns.example.com"
      address: {url: "http://x-predictor.ns.svc.cluster.local"}
      observedGeneration: 2
      deploymentMode: Standard
      components: {predictor: {url: "http://x-predictor-ns.example.com"}}
      modelStatus:
        transitionStatus: UpToDate
        states: {activeModelState: Loaded, targetModelState: Loaded}
        copies: {failedCopies: 0, totalCopies: 1}
      conditions:
        - {type: IngressReady, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PredictorReady, status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Stopped, status: "False", lastTransitionTime: "2026-03-02T10:00:00Z", severity: Info}

# Serving. observedGeneration is the Deployment's, which autoscaling raises.
- of: serving.kserve.io/v1beta1 InferenceService
  ready: true
  from: kserve/kserve pkg/apis/serving/v1beta1/inference_service_status.go
  columns: *InferenceService
  has:
    status:
      url: "http://x-ns.example.com"
      address: {url: "http://x-predictor.ns.svc.cluster.local"}
      observedGeneration: 7
      deploymentMode: Standard
      components: {predictor: {url: "http://x-predictor-ns.example.com"}}
      modelStatus:
        transitionStatus: UpToDate
        states: {activeModelState: Loaded, targetModelState: Loaded}
        copies: {failedCopies: 0, totalCopies: 3}
      conditions:
        - {type: IngressReady, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PredictorReady, status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Stopped, status: "False", lastTransitionTime: "2026-03-02T10:00:00Z", severity: Info}

# Serving from Knative.
- of: serving.kserve.io/v1beta1 InferenceService
  ready: true
  from: kserve/kserve pkg/apis/serving/v1beta1/inference_service_status.go
  columns: *InferenceService
  has:
    status:
      url: "http://x-ns.example.com"
      address: {url: "http://x-predictor.ns.svc.cluster.local"}
      observedGeneration: 2
      deploymentMode: Knative
      components:
        predictor:
          latestCreatedRevision: x-predictor-00002
          latestReadyRevision: x-predictor-00002
          latestRolledoutRevision: x-predictor-00002
          traffic: [{latestRevision: true, percent: 100, revisionName: x-predictor-00002}]
      modelStatus:
        transitionStatus: UpToDate
        states: {activeModelState: Loaded, targetModelState: Loaded}
        copies: {failedCopies: 0, totalCopies: 1}
      conditions:
        - {type: IngressReady, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PredictorReady, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: LatestDeploymentReady, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z", severity: Info}
        - {type: PredictorConfigurationReady, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z", severity: Info}
        - {type: PredictorRouteReady, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z", severity: Info}
        - {type: RoutesReady, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z", severity: Info}
        - {type: Stopped, status: "False", lastTransitionTime: "2026-03-02T10:00:00Z", severity: Info}

# Scaled to zero: without Pods the model is reported as pending.
- of: serving.kserve.io/v1beta1 InferenceService
  ready: true
  from: kserve/kserve pkg/apis/serving/v1beta1/inference_service_status.go
  columns: *InferenceService
  has:
    spec: {predictor: {minReplicas: 0}}
    status:
      url: "http://x-ns.example.com"
      address: {url: "http://x-predictor.ns.svc.cluster.local"}
      observedGeneration: 2
      deploymentMode: Knative
      components:
        predictor:
          latestCreatedRevision: x-predictor-00002
          latestReadyRevision: x-predictor-00002
          latestRolledoutRevision: x-predictor-00002
          traffic: [{latestRevision: true, percent: 100, revisionName: x-predictor-00002}]
      modelStatus:
        transitionStatus: InProgress
        states: {activeModelState: Loaded, targetModelState: Pending}
        copies: {failedCopies: 0, totalCopies: 0}
      conditions:
        - {type: IngressReady, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PredictorReady, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: LatestDeploymentReady, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z", severity: Info}
        - {type: PredictorConfigurationReady, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z", severity: Info}
        - {type: PredictorRouteReady, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z", severity: Info}
        - {type: RoutesReady, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z", severity: Info}
        - {type: Stopped, status: "False", lastTransitionTime: "2026-03-02T10:00:00Z", severity: Info}

# Downloading the model.
- of: serving.kserve.io/v1beta1 InferenceService
  ready: false
  from: kserve/kserve pkg/apis/serving/v1beta1/inference_service_status.go
  columns: *InferenceService
  has:
    status:
      observedGeneration: 2
      deploymentMode: Knative
      components: {predictor: {latestCreatedRevision: x-predictor-00001}}
      modelStatus:
        transitionStatus: InProgress
        states: {activeModelState: "", targetModelState: Loading}
        copies: {failedCopies: 0, totalCopies: 0}
      conditions:
        - {type: IngressReady, status: Unknown, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PredictorReady, status: Unknown, reason: RevisionMissing, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: Unknown, reason: RevisionMissing, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Stopped, status: "False", lastTransitionTime: "2026-03-02T10:00:00Z", severity: Info}

# The model does not load.
- of: serving.kserve.io/v1beta1 InferenceService
  ready: false
  from: kserve/kserve pkg/apis/serving/v1beta1/inference_service_status.go
  columns: *InferenceService
  has:
    status:
      observedGeneration: 2
      deploymentMode: Standard
      components: {predictor: {}}
      modelStatus:
        transitionStatus: BlockedByFailedLoad
        states: {activeModelState: "", targetModelState: FailedToLoad}
        copies: {failedCopies: 0, totalCopies: 0}
        lastFailureInfo: {reason: ModelLoadFailed, message: no such bucket, exitCode: 1}
      conditions:
        - {type: IngressReady, status: "False", reason: Predictor ingress not created, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PredictorReady, status: "False", reason: MinimumReplicasUnavailable, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: "False", reason: MinimumReplicasUnavailable, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Stopped, status: "False", lastTransitionTime: "2026-03-02T10:00:00Z", severity: Info}

# The old Pod serves; the new model does not load.
- of: serving.kserve.io/v1beta1 InferenceService
  ready: false
  from: kserve/kserve pkg/apis/serving/v1beta1/inference_service_status.go
  columns: *InferenceService
  has:
    status:
      url: "http://x-ns.example.com"
      address: {url: "http://x-predictor.ns.svc.cluster.local"}
      observedGeneration: 2
      deploymentMode: Standard
      components: {predictor: {url: "http://x-predictor-ns.example.com"}}
      modelStatus:
        transitionStatus: BlockedByFailedLoad
        states: {activeModelState: Loaded, targetModelState: FailedToLoad}
        copies: {failedCopies: 0, totalCopies: 1}
        lastFailureInfo: {reason: ModelLoadFailed, message: no such bucket, exitCode: 1}
      conditions:
        - {type: IngressReady, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PredictorReady, status: "True", reason: MinimumReplicasAvailable, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Stopped, status: "False", lastTransitionTime: "2026-03-02T10:00:00Z", severity: Info}

# No runtime serves its format.
- of: serving.kserve.io/v1beta1 InferenceService
  ready: false
  from: kserve/kserve pkg/apis/serving/v1beta1/inference_service_status.go
  columns: *InferenceService
  has:
    status:
      deploymentMode: Standard
      modelStatus:
        transitionStatus: InvalidSpec
        states: {activeModelState: "", targetModelState: FailedToLoad}
        lastFailureInfo: {reason: NoSupportingRuntime, message: no runtime for this format}
      conditions:
        - {type: IngressReady, status: Unknown, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PredictorReady, status: Unknown, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: Unknown, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Routing.
- of: serving.kserve.io/v1alpha1 InferenceGraph
  ready: true
  from: kserve/kserve pkg/controller/v1alpha1/inferencegraph/controller.go
  columns: &InferenceGraph
    URL: .status.url
    Ready: ".status.conditions[?(@.type=='Ready')].status"
    Age: .metadata.creationTimestamp
  has:
    status:
      url: "http://x.ns.example.com"
      deploymentMode: Knative
      conditions:
        - {type: ConfigurationsReady, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: RoutesReady, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Stopped, status: "False", lastTransitionTime: "2026-03-02T10:00:00Z"}

# Starting.
- of: serving.kserve.io/v1alpha1 InferenceGraph
  ready: false
  from: kserve/kserve pkg/controller/v1alpha1/inferencegraph/controller.go
  columns: *InferenceGraph
  has:
    status:
      deploymentMode: Knative
      conditions:
        - {type: ConfigurationsReady, status: Unknown, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: Unknown, reason: RevisionMissing, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: RoutesReady, status: Unknown, reason: RevisionMissing, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Stopped, status: "False", lastTransitionTime: "2026-03-02T10:00:00Z"}
