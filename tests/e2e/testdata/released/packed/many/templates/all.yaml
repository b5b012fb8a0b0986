{{- range until 101 }}
---
{ apiVersion: v1, kind: ConfigMap, metadata: { name: n{{ . }}, labels: { recorded: "true" } } }
{{- end }}
