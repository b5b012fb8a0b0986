- of: flagger.app/v1beta1 Canary
  is: ready
  has: {status: {phase: Initialized}}
  evidence: [status.phase]
- of: flagger.app/v1beta1 Canary
  is: pending
  has: {status: {phase: Progressing, canaryWeight: 20}}
- of: flagger.app/v1beta1 Canary
  is: failed
  has: {status: {phase: Failed}}
- of: flagger.app/v1beta1 MetricTemplate
  is: ready
  has: {}
