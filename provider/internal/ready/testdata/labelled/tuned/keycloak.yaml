# Model-labelled, and written from the source that each entry names.
- of: k8s.keycloak.org/v2alpha1 Keycloak
  ready: true
  from: keycloak/keycloak operator/src/main/java/org/keycloak/operator/crds/v2alpha1/deployment/KeycloakStatusAggregator.java
  has:
    spec: {instances: 2}
    status:
      instances: 2
      observedGeneration: 2
      selector: app=keycloak
      conditions:
        - {type: Ready, status: "True", observedGeneration: 2}
        - {type: HasErrors, status: "False", observedGeneration: 2}
        - {type: RollingUpdate, status: "False", observedGeneration: 2}
        - {type: RecreateUpdateUsed, status: Unknown}
- of: k8s.keycloak.org/v2alpha1 Keycloak
  ready: true
  from: keycloak/keycloak operator/src/main/java/org/keycloak/operator/crds/v2alpha1/deployment/KeycloakStatusAggregator.java
  has:
    spec: {instances: 2}
    status:
      instances: 2
      observedGeneration: 2
      selector: app=keycloak
      conditions:
        - {type: Ready, status: "True", observedGeneration: 2}
        - {type: HasErrors, status: "False", message: "warning: an option is set twice", observedGeneration: 2}
        - {type: RollingUpdate, status: "False", observedGeneration: 2}
        - {type: RecreateUpdateUsed, status: "True", observedGeneration: 1}
- of: k8s.keycloak.org/v2alpha1 Keycloak
  ready: false
  from: keycloak/keycloak operator/src/main/java/org/keycloak/operator/crds/v2alpha1/deployment/KeycloakStatusAggregator.java
  has:
    spec: {instances: 2}
    status:
      instances: 0
      observedGeneration: 2
      selector: app=keycloak
      conditions:
        - {type: Ready, status: "False", message: no Pod is ready, observedGeneration: 2}
        - {type: HasErrors, status: "False", observedGeneration: 2}
        - {type: RollingUpdate, status: "False", observedGeneration: 2}
        - {type: RecreateUpdateUsed, status: Unknown}
- of: k8s.keycloak.org/v2alpha1 Keycloak
  ready: false
  from: keycloak/keycloak operator/src/main/java/org/keycloak/operator/crds/v2alpha1/deployment/KeycloakStatusAggregator.java
  has:
    spec: {instances: 2}
    status:
      instances: 2
      observedGeneration: 2
      selector: app=keycloak
      conditions:
        - {type: Ready, status: "True", observedGeneration: 2}
        - {type: HasErrors, status: "False", observedGeneration: 2}
        - {type: RollingUpdate, status: "True", observedGeneration: 2}
        - {type: RecreateUpdateUsed, status: Unknown}
- of: k8s.keycloak.org/v2alpha1 Keycloak
  ready: false
  from: keycloak/keycloak operator/src/main/java/org/keycloak/operator/crds/v2alpha1/deployment/KeycloakStatusAggregator.java
  has:
    spec: {instances: 2}
    status:
      instances: 0
      observedGeneration: 2
      selector: app=keycloak
      conditions:
        - {type: Ready, status: "False", observedGeneration: 2}
        - {type: HasErrors, status: "True", message: x-0 keeps crashing, observedGeneration: 2}
        - {type: RollingUpdate, status: "False", observedGeneration: 2}
        - {type: RecreateUpdateUsed, status: Unknown}
- of: k8s.keycloak.org/v2alpha1 KeycloakRealmImport
  ready: true
  from: keycloak/keycloak operator/src/main/java/org/keycloak/operator/controllers/KeycloakRealmImportController.java
  has:
    status:
      conditions: [{type: Done, status: "True"}, {type: Started, status: "False"}, {type: HasErrors, status: "False"}]
- of: k8s.keycloak.org/v2alpha1 KeycloakRealmImport
  ready: false
  from: keycloak/keycloak operator/src/main/java/org/keycloak/operator/controllers/KeycloakRealmImportController.java
  has:
    status:
      conditions:
        - {type: Done, status: "False"}
        - {type: Started, status: "True", message: Import Job running}
        - {type: HasErrors, status: "False"}
- of: k8s.keycloak.org/v2alpha1 KeycloakRealmImport
  ready: false
  from: keycloak/keycloak operator/src/main/java/org/keycloak/operator/controllers/KeycloakRealmImportController.java
  has:
    status:
      conditions:
        - {type: Done, status: "False"}
        - {type: Started, status: "False"}
        - {type: HasErrors, status: "True", message: Import Job failed}
- of: k8s.keycloak.org/v2alpha1 KeycloakOIDCClient
  ready: true
  from: keycloak/keycloak operator/src/main/java/org/keycloak/operator/controllers/KeycloakClientBaseController.java
  has:
    status: {observedGeneration: 2, hash: 91ac, conditions: [{type: HasErrors, status: "False", observedGeneration: 2}]}
- of: k8s.keycloak.org/v2alpha1 KeycloakOIDCClient
  ready: false
  from: keycloak/keycloak operator/src/main/java/org/keycloak/operator/controllers/KeycloakClientBaseController.java
  has:
    status:
      observedGeneration: 2
      conditions: [{type: HasErrors, status: "True", message: the server answered 401, observedGeneration: 2}]
