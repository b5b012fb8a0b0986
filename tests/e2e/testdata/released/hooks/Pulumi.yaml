name: released-hooks
runtime: yaml
resources:
  app:
    type: kubewait:OrderedManifest
    properties:
      selector: { recorded: "true" }
      protectedNamespaces: [kube-system]
      yaml: |
        { apiVersion: v1, kind: ConfigMap, metadata: { name: settings, labels: { recorded: "true" } }, data: { mode: fast } }
        ---
        { apiVersion: v1, kind: ConfigMap, metadata: { generateName: run-, labels: { recorded: "true" } } }
        ---
        { apiVersion: v1, kind: ConfigMap, metadata: { name: hook, labels: { recorded: "true" }, annotations: { helm.sh/hook: pre-install } } }
        ---
        { apiVersion: v1, kind: ConfigMap, metadata: { name: kept, labels: { recorded: "true" }, annotations: { helm.sh/resource-policy: keep } } }
