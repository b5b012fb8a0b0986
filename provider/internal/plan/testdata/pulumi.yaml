apiVersion: example.com/v1
kind: Widget
metadata:
  name: one
  annotations:
    pulumi.com/waitFor: "condition=Synced"
    pulumi.com/timeoutSeconds: "90"
---
apiVersion: example.com/v1
kind: Widget
metadata:
  name: both
  annotations:
    pulumi.com/waitFor: "[\"condition=Synced\", \"jsonpath={.status.phase}=Up\"]"
    pulumi.com/patchForce: "true"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations:
    pulumi.com/skipAwait: "true"
    pulumi.com/waitFor: "condition=Available"
    pulumi.com/patchFieldManager: "me"
---
apiVersion: example.com/v1
kind: Widget
metadata:
  name: ours-wins
  annotations:
    pulumi.com/skipAwait: "true"
    kubewait/ready-when: "condition=Ready"
