name: released-patch
runtime: yaml
resources:
  dns:
    type: kubewait:WaitForResource
    properties:
      target: { apiVersion: v1, kind: ConfigMap, name: kept-dns }
      patch: { data: { Corefile: patched } }
      triggers: [1]
