# From pkg/apis/application/v1alpha1 of github.com/argoproj/argo-cd.
# An Application with no automated sync stays pending until someone syncs it.
- kinds: [Application.argoproj.io]
  ready:
    - status.health.status == 'Healthy'
    - status.sync.status == 'Synced'
    - "!has(self.operation) && !(status.?operationState.phase.orValue('') in ['Running', 'Terminating'])"
    # Its conditions have no status: to be listed is to hold.
    - "!status.?conditions.orValue([]).exists(c, c.type.endsWith('Error'))"
    # It reports no generation, but it does say which sources it compared.
    - >-
      !has(status.sync.comparedTo) || ['repoURL', 'path', 'chart', 'targetRevision'].all(field,
        size(self.?spec.sources.orValue([])) > 0
        ? spec.sources.map(s, s[?field].orValue('')) == status.sync.comparedTo.sources.map(s, s[?field].orValue(''))
        : !has(self.?spec.orValue({}).source) ||
          spec.source[?field].orValue('') == status.sync.comparedTo.source[?field].orValue(''))
  # The last operation stays in the status until a new revision starts the next.
  failed: ["status.operationState.phase in ['Failed', 'Error'] && status.sync.status == 'OutOfSync'"]
  failAfter: 25s

# This says that its Applications are written, and not that they are healthy.
- kinds: [ApplicationSet.argoproj.io]
  ready: [condition=ResourcesUpToDate, "!condition('ErrorOccurred')", "!condition('RolloutProgressing')"]

- kinds: [AppProject.argoproj.io]
  passive: true
