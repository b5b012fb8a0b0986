# From api/operator and internal/controller of github.com/VictoriaMetrics/operator. A failure is retried, so it is not final.
- kinds: [VMUser.operator.victoriametrics.com]
  secrets: [{ name: ["vmuser-{metadata.name}"] }]

# Older releases name the field differently for some kinds, and get the general rule.
# Configuration that nothing selects has no status, or is ignored.
- kinds: ["*.operator.victoriametrics.com"]
  when: status.updateStatus != 'ignored'
  ready: ["status.updateStatus == 'operational'"]

- kinds:
    - "*Scrape.operator.victoriametrics.com"
    - VMAlertmanagerConfig.operator.victoriametrics.com
    - VMAnomalyConfig.operator.victoriametrics.com
    - VMProbe.operator.victoriametrics.com
    - VMRule.operator.victoriametrics.com
    - VMScrapeConfig.operator.victoriametrics.com
    - VMUser.operator.victoriametrics.com
  passive: true
