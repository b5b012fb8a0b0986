name: flux-helm-release
description: A Flux HelmRelease that waits for a Kustomization.
runtime: go
plugins:
  providers:
    - name: kubewait
      path: ../../bin
