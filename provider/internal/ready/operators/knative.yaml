# From pkg/apis of knative.dev/serving. Unknown is "working on it", and False is an error, which a later event may mend.
- kinds: [Service.serving.knative.dev, Configuration.serving.knative.dev]
  ready:
    - condition=Ready
    - status.?latestReadyRevisionName == status.?latestCreatedRevisionName
  failed: ["status.conditions.exists(c, c.type == 'Ready' && c.status == 'False' && c.reason == 'RevisionFailed')"]
  failAfter: 25s

- kinds: ["*.serving.knative.dev", "*.eventing.knative.dev", "*.messaging.knative.dev", "*.sources.knative.dev", "*.operator.knative.dev"]
  ready: [condition=Ready]
