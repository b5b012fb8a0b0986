- of: templates.gatekeeper.sh/v1 ConstraintTemplate
  is: ready
  has: {status: {created: true, byPod: [{observedGeneration: 2}]}}
  evidence: [status.byPod, status.created]
- of: templates.gatekeeper.sh/v1 ConstraintTemplate
  is: pending
  has: {status: {created: true, byPod: [{observedGeneration: 1, errors: [{message: old}]}]}}
- of: templates.gatekeeper.sh/v1 ConstraintTemplate
  is: failed
  has: {status: {created: true, byPod: [{observedGeneration: 2, errors: [{message: the Rego does not parse}]}]}}
  evidence: [status.byPod.0.errors]
  says: the Rego does not parse
- of: constraints.gatekeeper.sh/v1beta1 K8sAllowedRepos
  is: ready
  has: {status: {totalViolations: 3, byPod: [{observedGeneration: 2, enforced: true}]}}
  evidence: [status.byPod.0.enforced]
- of: mutations.gatekeeper.sh/v1 Assign
  is: pending
  has: {status: {byPod: [{observedGeneration: 2, enforced: true}, {observedGeneration: 2}]}}
- of: expansion.gatekeeper.sh/v1alpha1 ExpansionTemplate
  is: ready
  has: {status: {byPod: [{observedGeneration: 2}]}}
  evidence: [status.byPod]
- of: expansion.gatekeeper.sh/v1alpha1 ExpansionTemplate
  is: pending
  has: {status: {byPod: []}}
- of: config.gatekeeper.sh/v1alpha1 Config
  is: ready
  has: {}
- of: constraints.gatekeeper.sh/v1beta1 K8sAllowedRepos
  is: ready
  has: {status: {enforced: true, violations: [{kind: Pod, name: a}]}}
  evidence: [status.enforced]
- of: constraints.gatekeeper.sh/v1beta1 K8sAllowedRepos
  is: pending
  has: {status: {enforced: false}}
