- of: serving.knative.dev/v1 Service
  is: ready
  has: {status: {latestReadyRevisionName: x-2, latestCreatedRevisionName: x-2, conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready, status.latestReadyRevisionName]
- of: serving.knative.dev/v1 Service
  is: pending
  has: {status: {latestReadyRevisionName: x-1, latestCreatedRevisionName: x-2, conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.latestCreatedRevisionName]
- of: serving.knative.dev/v1 Service
  is: failed
  has: {status: {conditions: [{type: Ready, status: "False", reason: RevisionFailed}]}}
- of: eventing.knative.dev/v1 Broker
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
- of: eventing.knative.dev/v1 Trigger
  is: pending
  has: {status: {conditions: [{type: Ready, status: "Unknown"}]}}
- of: caching.internal.knative.dev/v1alpha1 Image
  is: ready
  has: {}
- of: networking.internal.knative.dev/v1alpha1 Certificate
  is: ready
  has: {spec: {secretName: routing}}
- of: networking.internal.knative.dev/v1alpha1 Certificate
  is: pending
  has: {status: {conditions: [{type: Ready, status: Unknown}]}}
  evidence: [status.conditions]
