- of: serving.kserve.io/v1beta1 InferenceService
  is: ready
  has: {metadata: {annotations: {serving.kserve.io/stop: "true"}}, status: {conditions: [{type: Ready, status: "False"}, {type: Stopped, status: "True"}]}}
- of: serving.kserve.io/v1beta1 InferenceService
  is: pending
  has: {metadata: {annotations: {serving.kserve.io/stop: "true"}}, status: {conditions: [{type: Ready, status: "True"}, {type: Stopped, status: "False"}]}}
- of: serving.kserve.io/v1beta1 InferenceService
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}], modelStatus: {transitionStatus: UpToDate}}}
- of: serving.kserve.io/v1beta1 InferenceService
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}], modelStatus: {transitionStatus: InProgress, copies: {totalCopies: 0}}}}
- of: serving.kserve.io/v1beta1 InferenceService
  is: pending
  has: {status: {conditions: [{type: Ready, status: "True"}], modelStatus: {transitionStatus: InProgress, copies: {totalCopies: 1}}}}
- of: serving.kserve.io/v1beta1 InferenceService
  is: pending
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: LatestDeploymentReady, status: Unknown}]}}
- of: serving.kserve.io/v1beta1 InferenceService
  is: failed
  has: {status: {conditions: [{type: Ready, status: "True"}], modelStatus: {transitionStatus: BlockedByFailedLoad}}}
- of: serving.kserve.io/v1alpha1 InferenceGraph
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
- of: serving.kserve.io/v1alpha2 LLMInferenceService
  is: pending
  has: {status: {conditions: [{type: Ready, status: Unknown}]}}
- of: serving.kserve.io/v1alpha1 LocalModelCache
  is: ready
  has: {status: {copies: {available: 2, total: 2}}}
- of: serving.kserve.io/v1alpha1 LocalModelCache
  is: pending
  has: {status: {copies: {available: 1, failed: 1, total: 2}}}
- of: serving.kserve.io/v1alpha1 ServingRuntime
  is: ready
  has: {}
