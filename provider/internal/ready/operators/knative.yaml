# From pkg/apis of knative.dev/serving. Unknown is "working on it", and False is an error, which a later event may mend.
- kinds: [Service.serving.knative.dev, Configuration.serving.knative.dev]
  ready:
    - condition=Ready
    - "!has(status.latestCreatedRevisionName) || status.latestReadyRevisionName == status.latestCreatedRevisionName"
  failed: ["status.conditions.exists(c, c.type == 'Ready' && c.status == 'False' && c.reason == 'RevisionFailed')"]
  failAfter: 25s

# An Image is a hint for a cache that most clusters do not run, and a claim only reserves a name.
- kinds: [Image.caching.internal.knative.dev, ClusterDomainClaim.networking.internal.knative.dev]
  passive: true

# Serving ships a Certificate that is reconciled only once encryption is turned on.
- kinds: [Certificate.networking.internal.knative.dev]
  when: "!self.?status.conditions.hasValue()"
  passive: true

- kinds:
    - Certificate.networking.internal.knative.dev
    - "*.eventing.knative.dev"
    - "*.flows.knative.dev"
    - "*.messaging.knative.dev"
    - "*.operator.knative.dev"
    - "*.serving.knative.dev"
    - "*.sinks.knative.dev"
    - "*.sources.knative.dev"
  ready: [condition=Ready]
