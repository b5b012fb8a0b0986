# An application with no annotations, in no useful order.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: { name: web }
spec: { scaleTargetRef: { name: web } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: web }
spec:
  template:
    spec:
      serviceAccountName: web
      containers:
        - envFrom: [{ secretRef: { name: db-app } }, { configMapRef: { name: settings } }, { secretRef: { name: elsewhere } }]
          volumeMounts: [{ name: tls }]
      volumes: [{ name: tls, secret: { secretName: web-tls } }]
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: { name: web }
spec: { secretName: web-tls, issuerRef: { kind: ClusterIssuer, name: internal } }
---
{ apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: { name: internal } }
---
{ apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: { name: db }, spec: { inheritedMetadata: { labels: { service: web } } } }
---
{ apiVersion: argoproj.io/v1alpha1, kind: Rollout, metadata: { name: canary }, spec: { strategy: { canary: { stableService: web } } } }
---
{ apiVersion: v1, kind: Service, metadata: { name: web } }
---
{ apiVersion: v1, kind: ConfigMap, metadata: { name: settings } }
---
{ apiVersion: v1, kind: ServiceAccount, metadata: { name: web } }
