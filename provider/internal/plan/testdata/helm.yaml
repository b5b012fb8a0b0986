apiVersion: v1
kind: ServiceAccount
metadata:
  name: zz-hooks
  annotations:
    helm.sh/hook: "pre-install,pre-upgrade"
    helm.sh/hook-delete-policy: "before-hook-creation,hook-succeeded"
---
apiVersion: batch/v1
kind: Job
metadata:
  name: b-migrate
  annotations:
    helm.sh/hook: "pre-install, Pre-Upgrade"
---
apiVersion: v1
kind: Pod
metadata:
  name: c-check
  annotations:
    helm.sh/hook: "pre-install"
spec: { restartPolicy: Never }
---
apiVersion: batch/v1
kind: Job
metadata:
  name: z-backup
  annotations:
    helm.sh/hook: "pre-upgrade"
    helm.sh/hook-weight: "-5"
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: scratch
  annotations:
    helm.sh/hook: "pre-install"
---
apiVersion: v1
kind: Secret
metadata:
  name: password
  annotations:
    helm.sh/resource-policy: "keep"
    helm.sh/hook-weight: "3"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
---
apiVersion: example.com/v1
kind: Widget
metadata:
  name: report
  annotations:
    helm.sh/hook: "post-install,post-upgrade"
---
apiVersion: batch/v1
kind: Job
metadata:
  name: deregister
  annotations:
    helm.sh/hook: "pre-delete"
---
apiVersion: batch/v1
kind: Job
metadata:
  name: sweep
  annotations:
    helm.sh/hook: "post-delete"
    helm.sh/hook-delete-policy: "hook-succeeded,hook-failed"
---
apiVersion: v1
kind: Pod
metadata:
  name: test-connection
  annotations:
    helm.sh/hook: "test"
spec: { restartPolicy: Never }
---
apiVersion: batch/v1
kind: Job
metadata:
  name: undo
  annotations:
    helm.sh/hook: "pre-rollback"
