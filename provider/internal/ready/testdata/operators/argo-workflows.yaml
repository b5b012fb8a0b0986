- of: argoproj.io/v1alpha1 CronWorkflow
  is: ready
  has: {}
- of: argoproj.io/v1alpha1 Workflow
  is: ready
  has: {status: {phase: Succeeded}}
  evidence: [status.phase]
- of: argoproj.io/v1alpha1 Workflow
  is: pending
  has: {}
- of: argoproj.io/v1alpha1 Workflow
  is: pending
  has: {status: {phase: Running}}
- of: argoproj.io/v1alpha1 Workflow
  is: failed
  has: {status: {phase: Failed, message: a step exited with 1}}
  says: a step exited with 1
- of: argoproj.io/v1alpha1 Workflow
  is: failed
  has: {status: {phase: Error, message: no such template}}
  says: no such template
