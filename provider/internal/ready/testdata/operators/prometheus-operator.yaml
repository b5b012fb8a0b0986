- of: monitoring.coreos.com/v1 Prometheus
  is: ready
  has: {status: {replicas: 2, updatedReplicas: 2, conditions: [{type: Available, status: "True"}, {type: Reconciled, status: "True"}]}}
  evidence: [status.conditions.Available, status.updatedReplicas]
- of: monitoring.coreos.com/v1 Alertmanager
  is: pending
  has: {status: {conditions: [{type: Available, status: "Degraded"}]}}
- of: monitoring.coreos.com/v1 Prometheus
  is: pending
  has: {status: {replicas: 2, updatedReplicas: 1, conditions: [{type: Available, status: "True"}]}}
  evidence: [status.replicas]
- of: monitoring.coreos.com/v1 ServiceMonitor
  is: ready
  has: {}
