- of: k8s.keycloak.org/v2alpha1 Keycloak
  is: ready
  has: {spec: {http: {tlsSecret: tls}}, status: {conditions: [{type: Ready, status: "True"}, {type: HasErrors, status: "False"}]}}
  evidence: [status.conditions.Ready]
  secrets: [ns/x-initial-admin]
- of: k8s.keycloak.org/v2alpha1 Keycloak
  is: pending
  has: {status: {conditions: [{type: Ready, status: "True"}, {type: RollingUpdate, status: "True"}]}}
  evidence: [status.conditions.RollingUpdate]
- of: k8s.keycloak.org/v2alpha1 KeycloakRealmImport
  is: ready
  has: {status: {conditions: [{type: Done, status: "True"}, {type: Started, status: "False"}]}}
  evidence: [status.conditions.Done]
- of: k8s.keycloak.org/v2alpha1 KeycloakRealmImport
  is: pending
  has: {status: {conditions: [{type: Done, status: "False"}, {type: HasErrors, status: "True"}]}}
- of: k8s.keycloak.org/v2alpha1 KeycloakOIDCClient
  is: ready
  has: {status: {conditions: [{type: HasErrors, status: "False"}]}}
  evidence: [status.conditions.HasErrors]
- of: k8s.keycloak.org/v2alpha1 KeycloakSAMLClient
  is: pending
  has: {status: {conditions: [{type: HasErrors, status: "True"}]}}
