- of: serving.kserve.io/v1beta1 InferenceService
  is: ready
  has: {metadata: {annotations: {serving.kserve.io/stop: "true"}}, status: {conditions: [{type: Ready, status: "False"}, {type: Stopped, status: "True"}]}}
  evidence: [metadata.annotations.serving.kserve.io/stop, status.conditions.Stopped]
- of: serving.kserve.io/v1beta1 InferenceService
  is: pending
  has: {metadata: {annotations: {serving.kserve.io/stop: "true"}}, status: {conditions: [{type: Ready, status: "True"}, {type: Stopped, status: "False"}]}}
  evidence: [metadata.annotations.serving.kserve.io/stop]
- of: serving.kserve.io/v1beta1 InferenceService
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}], modelStatus: {transitionStatus: UpToDate}}}
  evidence: [status.conditions.Ready]
- of: serving.kserve.io/v1beta1 InferenceService
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}], modelStatus: {transitionStatus: InProgress, copies: {totalCopies: 0}}}}
  evidence: [status.conditions.Ready]
- of: serving.kserve.io/v1beta1 InferenceService
  is: pending
  has: {status: {conditions: [{type: Ready, status: "True"}], modelStatus: {transitionStatus: InProgress, copies: {totalCopies: 1}}}}
  evidence: [status.modelStatus.copies.totalCopies, status.modelStatus.transitionStatus]
- of: serving.kserve.io/v1beta1 InferenceService
  is: pending
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: LatestDeploymentReady, status: Unknown}]}}
  evidence: [status.conditions.LatestDeploymentReady]
- of: serving.kserve.io/v1beta1 InferenceService
  is: failed
  has: {status: {conditions: [{type: Ready, status: "True"}], modelStatus: {transitionStatus: BlockedByFailedLoad}}}
  evidence: [status.modelStatus.transitionStatus]
- of: serving.kserve.io/v1alpha1 InferenceGraph
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
- of: serving.kserve.io/v1alpha2 LLMInferenceService
  is: pending
  has: {status: {conditions: [{type: Ready, status: Unknown}]}}
- of: serving.kserve.io/v1alpha1 LocalModelCache
  is: ready
  has: {status: {copies: {available: 2, total: 2}}}
  evidence: [status.copies.available, status.copies.total]
- of: serving.kserve.io/v1alpha1 LocalModelCache
  is: pending
  has: {status: {copies: {available: 1, failed: 1, total: 2}}}
- of: serving.kserve.io/v1alpha1 ServingRuntime
  is: ready
  has: {}
