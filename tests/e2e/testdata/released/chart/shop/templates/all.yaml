apiVersion: v1
kind: Secret
metadata: { name: login, labels: { recorded: "true" } }
stringData: { password: {{ randAlphaNum 24 | quote }} }
{{- if .Release.IsInstall }}
---
apiVersion: v1
kind: Secret
metadata: { name: made-once, labels: { recorded: "true" }, annotations: { helm.sh/hook: pre-install } }
stringData: { key: {{ randAlphaNum 16 | quote }} }
{{- end }}
{{- if .Values.storage }}
---
apiVersion: v1
kind: Secret
metadata: { name: database, labels: { recorded: "true" } }
stringData: { password: {{ randAlphaNum 20 | quote }} }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data, labels: { recorded: "true" } }
spec: { accessModes: [ReadWriteOnce], storageClassName: "", resources: { requests: { storage: 1Gi } } }
{{- end }}
