apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: { app: web }
  template:
    metadata:
      labels: { app: web }
    spec:
      containers:
        - name: web
          image: nginx:1.29
          envFrom:
            - secretRef: { name: web-credentials }
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: web
spec:
  secretStoreRef: { kind: SecretStore, name: demo }
  target: { name: web-credentials }
  data:
    - secretKey: API_TOKEN
      remoteRef: { key: web/token }
---
# The fake provider stands in for Vault or a cloud's secret manager.
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata:
  name: demo
spec:
  provider:
    fake:
      data:
        - { key: web/token, value: not-a-real-token }
