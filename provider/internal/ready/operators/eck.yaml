# From pkg/apis of github.com/elastic/cloud-on-k8s.
- kinds: [Elasticsearch.elasticsearch.k8s.elastic.co]
  ready:
    - status.phase == 'Ready'
    # One node cannot place replicas, so a small cluster stays yellow for good.
    - status.health in ['green', 'yellow']
    - >-
      !has(status.availableNodes) ||
      status.availableNodes >= self.?spec.nodeSets.orValue([]).map(set, int(set.?count.orValue(0))).sum()
    # The version is the lowest that a Pod runs.
    - &upgraded "!has(status.version) || status.version == self.?spec.version.orValue(status.version)"
  failed: ["status.phase == 'Invalid'"]
  secrets:
    - { name: ["{metadata.name}-es-elastic-user"], keys: [elastic] }
    - { name: ["{metadata.name}-es-http-certs-public"] }

- kinds:
    - ApmServer.apm.k8s.elastic.co
    - ElasticMapsServer.maps.k8s.elastic.co
    - EnterpriseSearch.enterprisesearch.k8s.elastic.co
    - Kibana.kibana.k8s.elastic.co
  ready:
    - status.health == 'green'
    # Green takes only one available Pod.
    - "!has(status.count) || status.?availableNodes.orValue(0) >= status.count"
    - *upgraded

# An older Logstash has counts, and no health.
- kinds: [Logstash.logstash.k8s.elastic.co]
  when: "!has(status.health)"
  ready: ["status.availableNodes > 0", "status.availableNodes >= status.?expectedNodes.orValue(0)"]

# Here green takes every Pod.
- kinds: [Agent.agent.k8s.elastic.co, Beat.beat.k8s.elastic.co, Logstash.logstash.k8s.elastic.co]
  ready: ["status.health == 'green'"]

- kinds: [ApmServer.apm.k8s.elastic.co]
  secrets: [{ name: ["{metadata.name}-apm-token"], keys: [secret-token] }]

- kinds: [StackConfigPolicy.stackconfigpolicy.k8s.elastic.co]
  ready: ["status.phase == 'Ready'"]
  failed: ["status.phase == 'Invalid'"]
