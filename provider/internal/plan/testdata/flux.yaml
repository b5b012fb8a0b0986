apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: infrastructure
  labels:
    kustomize.toolkit.fluxcd.io/prune: "disabled"
spec: { dependsOn: [{ name: elsewhere }] }
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: apps
  annotations:
    kustomize.toolkit.fluxcd.io/reconcile: "disabled"
spec: { dependsOn: [{ name: infrastructure }] }
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: shop
spec: { dependsOn: [{ apiVersion: apps/v1, kind: Deployment, name: db }, { apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, name: apps }] }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: db
  annotations:
    kustomize.toolkit.fluxcd.io/force: "Enabled"
