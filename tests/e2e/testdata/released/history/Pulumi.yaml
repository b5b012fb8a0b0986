name: released-history
runtime: yaml
resources:
  app:
    type: kubewait:OrderedManifest
    properties:
      rules:
        - { match: { name: settings }, readyWhen: ["has(data.password)"] }
      objects:
        - apiVersion: v1
          kind: ConfigMap
          metadata:
            name: settings
            labels: { recorded: "true", version: "1" }
          data:
            password: { fn::secret: hunter2 }
        - apiVersion: v1
          kind: Secret
          metadata:
            name: login
            labels: { recorded: "true" }
          stringData: { password: hunter3 }
