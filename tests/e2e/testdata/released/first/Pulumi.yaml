name: released-first
runtime: yaml
resources:
  wait:
    type: kubewait:WaitForResource
    properties:
      manifest: { apiVersion: test.kubewait.dev/v1, kind: Widget, metadata: { name: db, labels: { recorded: "true" } }, spec: { size: 1 } }
      readyWhen: ["spec.size == 1"]
      extract: { size: spec.size }
      secret: { name: auth, keys: [password] }
  observer:
    type: kubewait:WaitForResource
    properties:
      target: { apiVersion: v1, kind: Secret, name: auth }
  app:
    type: kubewait:OrderedManifest
    properties:
      bindings: { password: { fn::secret: example } }
      rules: [{ match: { name: kept }, retain: true }, { match: { name: settings }, wave: 1, extract: { mode: data.mode } }]
      yaml: |
        { apiVersion: v1, kind: Secret, metadata: { name: auth, labels: { recorded: "true" } }, stringData: { password: "$${password}" } }
        ---
        { apiVersion: v1, kind: ConfigMap, metadata: { name: settings, labels: { recorded: "true" } }, data: { mode: fast } }
        ---
        { apiVersion: v1, kind: ConfigMap, metadata: { name: kept, labels: { recorded: "true" } } }
