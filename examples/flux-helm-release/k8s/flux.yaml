apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: shop
spec:
  interval: 10m
  chart:
    spec:
      chart: charts/shop
      sourceRef: { kind: GitRepository, name: platform }
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: infrastructure
spec:
  interval: 10m
  path: ./infrastructure
  prune: true
  wait: true
  sourceRef: { kind: GitRepository, name: platform }
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata:
  name: platform
spec:
  interval: 1m
  url: https://example.com/platform.git
  ref: { branch: main }
