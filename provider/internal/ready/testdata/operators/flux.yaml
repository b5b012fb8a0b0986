- of: source.toolkit.fluxcd.io/v1 HelmRepository
  is: ready
  has: {spec: {type: oci}, status: {observedGeneration: -1}}
  evidence: [spec.type]
- of: source.toolkit.fluxcd.io/v1 HelmRepository
  is: pending
  has: {status: {observedGeneration: -1}}
- of: notification.toolkit.fluxcd.io/v1beta3 Alert
  is: ready
  has: {}
- of: notification.toolkit.fluxcd.io/v1beta2 Alert
  is: pending
  has: {}
- of: kustomize.toolkit.fluxcd.io/v1 Kustomization
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
- of: kustomize.toolkit.fluxcd.io/v1 Kustomization
  is: pending
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: Reconciling, status: "True"}]}}
  evidence: [status.conditions.Reconciling]
- of: kustomize.toolkit.fluxcd.io/v1 Kustomization
  is: failed
  has: {status: {conditions: [{type: Ready, status: "False"}, {type: Stalled, status: "True"}]}}
- of: source.toolkit.fluxcd.io/v1beta2 HelmRepository
  is: pending
  has: {spec: {type: oci}, status: {observedGeneration: 2, conditions: [{type: Ready, status: "False", reason: AuthenticationFailed}]}}
  evidence: [status.conditions.Ready]
