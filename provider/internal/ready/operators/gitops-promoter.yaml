# From api/v1alpha1 of github.com/argoproj-labs/gitops-promoter. Ready says only that the controller has run.
- kinds: [ChangeTransferPolicy.promoter.argoproj.io]
  ready: [condition=Ready, "status.active.dry.sha != '' && status.active.dry.sha == status.proposed.dry.sha"]

- kinds: [PromotionStrategy.promoter.argoproj.io]
  ready:
    - condition=Ready
    - size(status.environments) > 0 && status.environments.all(e, e.active.dry.sha != '' && e.active.dry.sha == e.proposed.dry.sha)

- kinds: ["*CommitStatus.promoter.argoproj.io"]
  ready: [condition=Ready, "status.?environments.orValue([]).all(e, e.phase == 'success')"]
