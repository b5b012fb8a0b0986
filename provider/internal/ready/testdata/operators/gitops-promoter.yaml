- of: promoter.argoproj.io/v1alpha1 ChangeTransferPolicy
  is: ready
  has: {status: {active: {dry: {sha: a}}, proposed: {dry: {sha: a}}, conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.active.dry.sha, status.conditions.Ready, status.proposed.dry.sha]
- of: promoter.argoproj.io/v1alpha1 ChangeTransferPolicy
  is: pending
  has: {status: {active: {dry: {sha: a}}, proposed: {dry: {sha: b}}, conditions: [{type: Ready, status: "True"}]}}
- of: promoter.argoproj.io/v1alpha1 PromotionStrategy
  is: ready
  has: {status: {environments: [{active: {dry: {sha: a}}, proposed: {dry: {sha: a}}}], conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready, status.environments.0.active.dry.sha, status.environments.0.proposed.dry.sha]
- of: promoter.argoproj.io/v1alpha1 PromotionStrategy
  is: pending
  has: {status: {environments: [], conditions: [{type: Ready, status: "True"}]}}
- of: promoter.argoproj.io/v1alpha1 CommitStatus
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
- of: promoter.argoproj.io/v1alpha1 TimedCommitStatus
  is: pending
  has: {status: {environments: [{phase: pending}], conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.environments]
