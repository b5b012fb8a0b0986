# From pkg/apis/monitoring of github.com/prometheus-operator/prometheus-operator.
- kinds: [Prometheus.monitoring.coreos.com, PrometheusAgent.monitoring.coreos.com, Alertmanager.monitoring.coreos.com, ThanosRuler.monitoring.coreos.com]
  ready:
    - condition=Available
    - "!condition('Reconciled', 'False')"
    - status.?updatedReplicas.orValue(0) >= status.?replicas.orValue(0)

# These have a status that is written only behind a feature gate.
- kinds:
    - AlertmanagerConfig.monitoring.coreos.com
    - PodMonitor.monitoring.coreos.com
    - Probe.monitoring.coreos.com
    - PrometheusRule.monitoring.coreos.com
    - ScrapeConfig.monitoring.coreos.com
    - ServiceMonitor.monitoring.coreos.com
  passive: true
