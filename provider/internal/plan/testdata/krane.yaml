apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
  annotations:
    krane.shopify.io/instance-timeout: "0.25H"
    krane.shopify.io/instance-rollout-conditions: "true"
spec: { group: example.com, names: { kind: Widget } }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: gadgets.example.com
  annotations:
    krane.shopify.io/predeployed: "false"
spec: { group: example.com, names: { kind: Gadget } }
---
apiVersion: example.com/v1
kind: Widget
metadata:
  name: db
---
apiVersion: example.com/v1
kind: Widget
metadata:
  name: late
  annotations:
    krane.shopify.io/predeployed: "false"
    krane.shopify.io/timeout-override: "1h30m"
---
apiVersion: example.com/v1
kind: Gadget
metadata:
  name: monitor
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  annotations:
    krane.shopify.io/predeployed: "false"
    krane.shopify.io/prunable: "true"
---
apiVersion: v1
kind: Secret
metadata:
  name: ejson-keys
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: redis
  annotations:
    krane.shopify.io/predeployed: "true"
    krane.shopify.io/required-rollout: "none"
---
apiVersion: v1
kind: Service
metadata:
  name: redis
  annotations:
    krane.shopify.io/predeployed: "true"
    krane.shopify.io/skip-endpoint-validation: "true"
---
apiVersion: v1
kind: Pod
metadata:
  generateName: migrate-
spec: { restartPolicy: Never }
---
apiVersion: batch/v1
kind: Job
metadata:
  name: warm-cache
  annotations:
    krane.shopify.io/predeployed: "true"
    krane.shopify.io/deploy-method-override: "replace-force"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations:
    krane.shopify.io/required-rollout: "maxUnavailable"
    krane.shopify.io/deploy-method-override: "replace"
---
apiVersion: v1
kind: Service
metadata:
  name: web
  annotations:
    krane.shopify.io/deploy-method-override: "replace-force"
    krane.shopify.io/required-rollout: "full"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: last
  annotations:
    krane.shopify.io/priority: "5"
    krane.shopify.io/deploy-method-override: "create"
    krane.shopify.io/timeout-overide: "1m"
    kubernetes-deploy.shopify.io/timeout-override: "1m"
data: { a: b }
