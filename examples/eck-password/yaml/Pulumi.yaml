name: eck-password-yaml
description: Creates an Elasticsearch cluster with ECK and reads its password in the same update.
runtime: yaml
plugins:
  providers:
    - name: kubewait
      path: ../../../bin
resources:
  es:
    type: kubewait:WaitForResource
    properties:
      manifest:
        apiVersion: elasticsearch.k8s.elastic.co/v1
        kind: Elasticsearch
        metadata: { name: logs }
        spec:
          version: 9.1.0
          nodeSets: [{ name: default, count: 1 }]
      # The password exists before the nodes start. To wait for those too, leave readyWhen out.
      readyWhen: ["status.phase in ['ApplyingChanges', 'Ready']"]
      failWhen: ["status.phase == 'Invalid'"]
      secret: { name: logs-es-elastic-user, keys: [elastic] }
outputs:
  password: ${es.secretData["elastic"]}
