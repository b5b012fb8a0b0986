apiVersion: apps/v1
kind: Deployment
metadata:
  name: db
  annotations:
    cli-utils.sigs.k8s.io/on-remove: "keep"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: address
  annotations:
    config.kubernetes.io/depends-on: "apps/namespaces/shop/Deployment/db"
    config.kubernetes.io/apply-time-mutation: "[]"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations:
    config.kubernetes.io/depends-on: "/namespaces/shop/ConfigMap/address, /namespaces/shop/Secret/key"
---
apiVersion: v1
kind: Secret
metadata:
  name: key
  annotations:
    client.lifecycle.config.k8s.io/deletion: "detach"
    client.lifecycle.config.k8s.io/mutation: "ignore"
stringData: { a: b }
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: setters
  annotations:
    config.kubernetes.io/local-config: "true"
