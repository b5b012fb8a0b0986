- of: argoproj.io/v1alpha1 Rollout
  is: ready
  has: {status: {phase: Healthy, observedGeneration: "2"}}
  evidence: [status.phase]
- of: argoproj.io/v1alpha1 Rollout
  is: pending
  has: {status: {phase: Healthy, observedGeneration: "1"}}
  evidence: [status.observedGeneration]
- of: argoproj.io/v1alpha1 Rollout
  is: pending
  has: {metadata: {annotations: {rollout.argoproj.io/workload-generation: "5"}}, spec: {workloadRef: {name: a}}, status: {phase: Healthy, workloadObservedGeneration: "4"}}
  evidence: [metadata.annotations.rollout.argoproj.io/workload-generation, status.workloadObservedGeneration]
- of: argoproj.io/v1alpha1 Rollout
  is: pending
  has: {status: {phase: Paused}}
- of: argoproj.io/v1alpha1 Rollout
  is: failed
  has: {status: {phase: Degraded, message: RolloutAborted}}
  says: 'RolloutAborted'
- of: argoproj.io/v1alpha1 AnalysisRun
  is: ready
  has: {status: {phase: Successful}}
  evidence: [status.phase]
- of: argoproj.io/v1alpha1 Experiment
  is: pending
  has: {status: {phase: Running}}
- of: argoproj.io/v1alpha1 AnalysisRun
  is: failed
  has: {status: {phase: Error}}
- of: argoproj.io/v1alpha1 AnalysisTemplate
  is: ready
  has: {}
