# From pkg/apis of github.com/argoproj/argo-rollouts. Releases before 1.0 report no phase, and get the general check.
- kinds: [Rollout.argoproj.io]
  when: has(status.phase)
  ready:
    - status.phase == 'Healthy'
    # With a workloadRef, the template is in another object, whose generation the controller notes here.
    - >-
      !has(status.workloadObservedGeneration) ||
      status.workloadObservedGeneration == metadata.?annotations['rollout.argoproj.io/workload-generation'].orValue(status.workloadObservedGeneration)
  follows: { reference: workloadRef, generation: workloadObservedGeneration }
  # A Service or a template that is about to arrive makes the spec invalid for a moment.
  failed: ["status.phase == 'Degraded'"]
  failAfter: 25s

- kinds: [AnalysisRun.argoproj.io, Experiment.argoproj.io]
  ready: ["status.phase == 'Successful'"]
  failed: ["status.phase in ['Failed', 'Error']"]

- kinds: [AnalysisTemplate.argoproj.io, ClusterAnalysisTemplate.argoproj.io]
  passive: true
