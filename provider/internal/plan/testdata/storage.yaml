# A claim that only a provisioner in the same set can bind.
apiVersion: apps/v1
kind: Deployment
metadata: { name: web }
spec: { template: { spec: { volumes: [{ persistentVolumeClaim: { claimName: data } }] } } }
---
{ apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { storageClassName: files } }
---
{ apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: unclassed } }
---
{ apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: static }, spec: { storageClassName: "" } }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: files, annotations: { storageclass.kubernetes.io/is-default-class: "true" } }
---
{ apiVersion: apps/v1, kind: Deployment, metadata: { name: provisioner }, spec: { template: { spec: { serviceAccountName: provisioner } } } }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: provisioner }
rules: [{ apiGroups: [""], resources: [persistentvolumes], verbs: [create, delete] }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: provisioner }
roleRef: { kind: ClusterRole, name: provisioner }
subjects: [{ kind: ServiceAccount, namespace: shop, name: provisioner }]
