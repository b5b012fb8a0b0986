- of: elasticsearch.k8s.elastic.co/v1 Elasticsearch
  is: ready
  has: {spec: {nodeSets: [{count: 1}]}, status: {phase: Ready, health: yellow, availableNodes: 1}}
  evidence: [status.health, status.phase]
  unlikeZero: [status.availableNodes] # A cluster with no nodes is neither green nor yellow.
  secrets: [ns/x-es-elastic-user, ns/x-es-http-certs-public]
- of: elasticsearch.k8s.elastic.co/v1 Elasticsearch
  is: ready
  has: {status: {phase: Ready, health: green}}
  evidence: [status.health, status.phase]
- of: elasticsearch.k8s.elastic.co/v1 Elasticsearch
  is: pending
  has: {spec: {nodeSets: [{count: 3}, {count: 1}]}, status: {phase: Ready, health: green, availableNodes: 3}}
  evidence: [spec.nodeSets.0.count, spec.nodeSets.1.count, status.availableNodes]
  unlikeZero: [status.availableNodes] # A cluster with no nodes is neither green nor yellow.
- of: elasticsearch.k8s.elastic.co/v1 Elasticsearch
  is: pending
  has: {status: {phase: ApplyingChanges, health: green}}
  says: 'ApplyingChanges'
- of: elasticsearch.k8s.elastic.co/v1 Elasticsearch
  is: failed
  has: {status: {phase: Invalid}}
- of: kibana.k8s.elastic.co/v1 Kibana
  is: ready
  has: {status: {health: green, count: 2, availableNodes: 2}}
  evidence: [status.availableNodes, status.health]
- of: kibana.k8s.elastic.co/v1 Kibana
  is: pending
  has: {status: {health: green, count: 2, availableNodes: 1}}
  evidence: [status.count]
- of: apm.k8s.elastic.co/v1 ApmServer
  is: pending
  has: {status: {health: red}}
  secrets: [ns/x-apm-token]
- of: stackconfigpolicy.k8s.elastic.co/v1alpha1 StackConfigPolicy
  is: ready
  has: {status: {phase: Ready}}
  evidence: [status.phase]
- of: stackconfigpolicy.k8s.elastic.co/v1alpha1 StackConfigPolicy
  is: pending
  has: {status: {phase: Conflict}}
- of: stackconfigpolicy.k8s.elastic.co/v1alpha1 StackConfigPolicy
  is: failed
  has: {status: {phase: Invalid}}
- of: kibana.k8s.elastic.co/v1 Kibana
  is: ready
  has: {spec: {version: 8.15.0, count: 1}, status: {health: green, availableNodes: 1, associationStatus: Established, version: 8.15.0}}
  evidence: [status.health]
- of: kibana.k8s.elastic.co/v1 Kibana
  is: pending
  has: {spec: {version: 8.15.0, count: 1}, status: {health: green, availableNodes: 1, associationStatus: Established, version: 8.14.3}}
  evidence: [spec.version, status.version]
- of: logstash.k8s.elastic.co/v1alpha1 Logstash
  is: ready
  has: {status: {expectedNodes: 2, availableNodes: 2}}
  evidence: [status.availableNodes]
- of: logstash.k8s.elastic.co/v1alpha1 Logstash
  is: pending
  has: {status: {expectedNodes: 2}}
- of: beat.k8s.elastic.co/v1beta1 Beat
  is: ready
  has: {status: {health: green, expectedNodes: 3, availableNodes: 3}}
  evidence: [status.health]
- of: agent.k8s.elastic.co/v1alpha1 Agent
  is: pending
  has: {status: {health: yellow, expectedNodes: 3, availableNodes: 2}}
