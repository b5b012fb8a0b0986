apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  annotations:
    kapp.k14s.io/change-group: "shop/{name}"
    kapp.k14s.io/change-rule: "upsert before upserting shop/app"
    kapp.k14s.io/nonce: ""
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations:
    kapp.k14s.io/change-group: "shop/app"
    kapp.k14s.io/change-rule.db: "upsert after upserting shop/db"
    kapp.k14s.io/change-rule.typo: "upsert after upserting shop/bd"
    kapp.k14s.io/update-strategy: "fallback-on-replace"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: worker
  annotations:
    kapp.k14s.io/change-group.main: "shop/app"
    kapp.k14s.io/disable-wait: ""
    kapp.k14s.io/change-rule: "upsert after deleting shop/db"
    kapp.k14s.io/versioned: ""
---
apiVersion: v1
kind: Secret
metadata:
  name: db
  annotations:
    kapp.k14s.io/exists: ""
    kapp.k14s.io/change-group: "shop/db"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: registration
  annotations:
    kapp.k14s.io/change-rule: "delete before deleting shop/app"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: data
  annotations:
    kapp.k14s.io/delete-strategy: "orphan"
