apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    argocd.argoproj.io/sync-wave: "3"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: first
  annotations:
    argocd.argoproj.io/sync-wave: "-1"
    argocd.argoproj.io/sync-options: "Prune=false"
---
apiVersion: batch/v1
kind: Job
metadata:
  generateName: migrate-
  annotations:
    argocd.argoproj.io/hook: "PreSync"
    argocd.argoproj.io/sync-wave: "9"
    argocd.argoproj.io/hook-delete-policy: "HookSucceeded"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations:
    argocd.argoproj.io/sync-options: "Delete=false, Replace=true, Validate=false"
---
apiVersion: batch/v1
kind: Job
metadata:
  name: seed
  annotations:
    argocd.argoproj.io/hook: "Sync"
    argocd.argoproj.io/sync-wave: "1"
---
apiVersion: batch/v1
kind: Job
metadata:
  name: notify
  annotations:
    argocd.argoproj.io/hook: "PreSync,PostSync"
    helm.sh/hook: "post-delete"
    helm.sh/hook-delete-policy: "hook-failed"
---
apiVersion: batch/v1
kind: Job
metadata:
  name: page
  annotations:
    argocd.argoproj.io/hook: "SyncFail"
---
apiVersion: batch/v1
kind: Job
metadata:
  name: drain
  annotations:
    argocd.argoproj.io/hook: "PreDelete"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: left-out
  annotations:
    argocd.argoproj.io/hook: "Skip"
