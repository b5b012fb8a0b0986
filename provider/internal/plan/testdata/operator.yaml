# An operator whose CRD is installed apart. Its webhook gets a certificate from a Job, and trust from an injector.
{ apiVersion: example.com/v1, kind: Issuer, metadata: { name: internal } }
---
{ apiVersion: apps/v1, kind: Deployment, metadata: { name: web }, spec: { template: { spec: {} } } }
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: { name: issuers }
webhooks:
  - clientConfig: { service: { namespace: shop, name: admission } }
    rules: [{ apiGroups: [example.com], resources: [issuers] }]
---
{ apiVersion: v1, kind: Service, metadata: { name: admission }, spec: { selector: { app: admission } } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: admission }
spec:
  template:
    metadata: { labels: { app: admission } }
    spec:
      containers: [{ volumeMounts: [{ name: tls }] }]
      volumes: [{ name: tls, secret: { secretName: admission-tls } }]
---
kind: List
items:
  - { apiVersion: apps/v1, kind: Deployment, metadata: { name: issuing }, spec: { template: { spec: { serviceAccountName: issuing } } } }
  - { apiVersion: apps/v1, kind: Deployment, metadata: { name: injector }, spec: { template: { spec: { serviceAccountName: injector } } } }
  - { apiVersion: batch/v1, kind: Job, metadata: { name: make-certificate }, spec: { template: { spec: { serviceAccountName: job } } } }
  - &role
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: { name: issuing }
    rules: [{ apiGroups: [example.com], resources: [issuers/status], verbs: [patch] }]
  - <<: *role
    metadata: { name: injector }
    rules: [{ apiGroups: [admissionregistration.k8s.io], resources: [validatingwebhookconfigurations], verbs: [update] }]
  - <<: *role
    metadata: { name: job }
    rules: [{ apiGroups: [""], resources: [secrets], verbs: [create] }]
  - &binding
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: { name: issuing }
    roleRef: { kind: ClusterRole, name: issuing }
    subjects: [{ kind: ServiceAccount, name: issuing }]
  - { <<: *binding, metadata: { name: injector }, roleRef: { kind: ClusterRole, name: injector }, subjects: [{ kind: ServiceAccount, name: injector }] }
  - { <<: *binding, metadata: { name: job }, roleRef: { kind: ClusterRole, name: job }, subjects: [{ kind: ServiceAccount, name: job }] }
