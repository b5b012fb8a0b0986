# From api/operator and internal/controller of github.com/VictoriaMetrics/operator. A failure is retried, so it is not final.
- kinds: [VMUser.operator.victoriametrics.com]
  secrets: [{ name: ["vmuser-{metadata.name}"] }]

# Configuration that nothing selects has no status, or is ignored.
- kinds: ["*.operator.victoriametrics.com"]
  when: status.updateStatus != 'ignored'
  ready: ["status.updateStatus == 'operational'"]

# Older releases name the field differently for some kinds.
- kinds: ["*.operator.victoriametrics.com"]
  when: "!has(status.updateStatus) && (has(status.status) || has(status.clusterStatus) || has(status.singleStatus))"
  ready: ["status.?status.or(status.?clusterStatus).or(status.?singleStatus).value() == 'operational'"]

- kinds:
    - "*Scrape.operator.victoriametrics.com"
    - VMAlertmanagerConfig.operator.victoriametrics.com
    - VMAnomalyConfig.operator.victoriametrics.com
    - VMProbe.operator.victoriametrics.com
    - VMRule.operator.victoriametrics.com
    - VMScrapeConfig.operator.victoriametrics.com
    - VMUser.operator.victoriametrics.com
  passive: true
