# From api and pkg/controllers of github.com/kyverno/kyverno. Ready says that the webhook enforces a policy.
# Older releases have only a flag, which later ones drop.
- kinds: [ClusterPolicy.kyverno.io, Policy.kyverno.io]
  ready: ["has(status.conditions) ? condition('Ready') : status.ready"]

# Recent releases give it no conditions.
- kinds: [GlobalContextEntry.kyverno.io]
  when: has(status.conditions)
  ready: [condition=Ready]

- kinds:
    - CleanupPolicy.kyverno.io
    - ClusterCleanupPolicy.kyverno.io
    - GlobalContextEntry.kyverno.io
    - PolicyException.kyverno.io
    - DeletingPolicy.policies.kyverno.io
    - NamespacedDeletingPolicy.policies.kyverno.io
    - PolicyException.policies.kyverno.io
  passive: true

- kinds: ["*Policy.policies.kyverno.io"]
  ready: [status.conditionStatus.ready]
