# From api/v1beta1 and controllers of github.com/grafana/grafana-operator. Every error is retried, so none is final.
- kinds: [Grafana.grafana.integreatly.org]
  ready: ["status.stage == 'complete' && status.stageStatus == 'success'"]
  secrets:
    - { name: ["{metadata.name}-admin-credentials"], keys: [GF_SECURITY_ADMIN_USER, GF_SECURITY_ADMIN_PASSWORD] }

# The policy that takes a route in reports for it.
- kinds: [GrafanaNotificationPolicyRoute.grafana.integreatly.org]
  passive: true

# Each kind has a condition of its own, such as DashboardSynchronized. Older releases note only a hash,
# which stays when a later attempt fails.
- kinds: ["*.grafana.integreatly.org"]
  ready:
    - >-
      has(status.conditions)
      ? status.conditions.exists(c, c.type.endsWith('Synchronized') && c.status == 'True' &&
          c.?observedGeneration.orValue(1e18) >= metadata.?generation.orValue(0))
      : status.hash != '' && !status.?NoMatchingInstances.orValue(false) && status.?lastMessage.orValue('') == ''
    - >-
      !status.?conditions.orValue([]).exists(c,
        c.status == 'True' && (c.type.startsWith('NoMatching') || c.type.startsWith('Invalid')))
