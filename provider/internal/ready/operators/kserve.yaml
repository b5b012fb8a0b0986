# From pkg/apis/serving of github.com/kserve/kserve.
# The observedGeneration of an InferenceService or InferenceGraph is that of the Deployment or Knative Service beneath it.
# After a change that does not reach that object it can stay behind, and the wait needs ignoreGeneration.
- kinds: [InferenceService.serving.kserve.io, InferenceGraph.serving.kserve.io]
  when: metadata.annotations['serving.kserve.io/stop'] == 'true'
  ready: [condition=Stopped]

# Ready holds while an older model serves.
- kinds: [InferenceService.serving.kserve.io]
  ready:
    - condition=Ready
    - "!condition('LatestDeploymentReady', 'False') && !condition('LatestDeploymentReady', 'Unknown')"
    # Scaled to zero, it is InProgress for good.
    - >-
      status.?modelStatus.transitionStatus.orValue('') in ['', 'UpToDate'] ||
      status.modelStatus.transitionStatus == 'InProgress' && status.modelStatus.?copies.totalCopies.orValue(0) == 0
  # A runtime may be about to arrive, and a load that fails is a container that cannot start.
  failed: ["status.modelStatus.transitionStatus in ['InvalidSpec', 'BlockedByFailedLoad']"]
  failAfter: 25s

- kinds: [InferenceGraph.serving.kserve.io, LLMInferenceService.serving.kserve.io, TrainedModel.serving.kserve.io]
  ready: [condition=Ready]

- kinds: [LocalModelCache.serving.kserve.io, LocalModelNamespaceCache.serving.kserve.io]
  ready: [status.copies.total > 0, status.copies.available >= status.copies.total]

- kinds:
    - ClusterServingRuntime.serving.kserve.io
    - ClusterStorageContainer.serving.kserve.io
    - LLMInferenceServiceConfig.serving.kserve.io
    - LocalModelNodeGroup.serving.kserve.io
    - ServingRuntime.serving.kserve.io
  passive: true
