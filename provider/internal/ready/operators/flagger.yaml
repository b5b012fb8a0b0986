# From pkg/apis/flagger of github.com/fluxcd/flagger.
# A Canary sees a change to its target at its next analysis interval, and shows the last outcome until then.
- kinds: [Canary.flagger.app]
  ready: ["status.phase in ['Initialized', 'Succeeded']"]
  failed: ["status.phase == 'Failed'"]
  # Longer than the default interval of a minute.
  failAfter: 90s

- kinds: [AlertProvider.flagger.app, MetricTemplate.flagger.app]
  passive: true
