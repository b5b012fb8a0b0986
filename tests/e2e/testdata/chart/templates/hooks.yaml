{{- $hooks := list
  (list "prepare" "pre-install" "-5" "before-hook-creation")
  (list "migrate" "pre-install,pre-upgrade" "0" "before-hook-creation")
  (list "announce" "post-install" "0" "hook-succeeded")
  (list "reindex" "post-upgrade" "0" "before-hook-creation")
  (list "drain" "pre-delete" "0" "hook-succeeded")
  (list "farewell" "post-delete" "0" "before-hook-creation")
  (list "probe" "test" "0" "hook-succeeded")
  (list "undo" "pre-rollback" "0" "hook-succeeded") }}
{{- range $hooks }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ index . 0 }}
  annotations:
    helm.sh/hook: {{ index . 1 }}
    helm.sh/hook-weight: {{ index . 2 | quote }}
    helm.sh/hook-delete-policy: {{ index . 3 }}
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: {{ index . 0 }}
{{- end }}
