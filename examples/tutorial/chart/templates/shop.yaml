apiVersion: v1
kind: Secret
metadata:
  name: shop
stringData:
  SEARCH_PASSWORD: {{ .Values.password | quote }}
  SESSION_KEY: {{ randAlphaNum 24 | quote }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
spec:
  selector:
    matchLabels: { app: shop }
  template:
    metadata:
      labels: { app: shop }
    spec:
      containers:
        - name: shop
          image: example.com/shop:{{ .Values.tag }}
          envFrom:
            - secretRef: { name: shop }
---
apiVersion: batch/v1
kind: Job
metadata:
  name: smoke-test
  annotations:
    helm.sh/hook: post-install,post-upgrade
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: test
          image: example.com/smoke-test
