# Rules by Kind.group, each written from the operator's own API.
#   ready, failed      predicates
#   generationPrefix   a status field that starts with "<generation>-", in place of observedGeneration
rules:
  ExternalSecret.external-secrets.io:
    ready: condition=Ready
    generationPrefix: syncedResourceVersion

  # One node cannot place replicas, so a small cluster stays yellow for good.
  Elasticsearch.elasticsearch.k8s.elastic.co:
    ready: status.phase == 'Ready' && status.health in ['green', 'yellow']
    failed: status.phase == 'Invalid'

  # A route has conditions for each Gateway that it is attached to.
  HTTPRoute.gateway.networking.k8s.io: &route
    ready: >-
      status.parents.size() > 0 && status.parents.all(parent,
        parent.conditions.exists(c, c.type == 'Accepted') &&
        parent.conditions.all(c, !(c.type in ['Accepted', 'ResolvedRefs']) ||
          c.status == 'True' && c.?observedGeneration.orValue(metadata.generation) >= metadata.generation))
  GRPCRoute.gateway.networking.k8s.io: *route
  TCPRoute.gateway.networking.k8s.io: *route
  TLSRoute.gateway.networking.k8s.io: *route
  UDPRoute.gateway.networking.k8s.io: *route
  GatewayClass.gateway.networking.k8s.io:
    ready: condition=Accepted

# Kinds whose CRD may have a status subresource that nothing writes by default.
passive:
  - AlertmanagerConfig.monitoring.coreos.com
  - PodMonitor.monitoring.coreos.com
  - Probe.monitoring.coreos.com
  - PrometheusRule.monitoring.coreos.com
  - ScrapeConfig.monitoring.coreos.com
  - ServiceMonitor.monitoring.coreos.com
  - ClusterTriggerAuthentication.keda.sh
  - TriggerAuthentication.keda.sh
  - "*.extensions.istio.io"
  - "*.generators.external-secrets.io"
  - "*.networking.istio.io"
  - "*.security.istio.io"
  - "*.telemetry.istio.io"
