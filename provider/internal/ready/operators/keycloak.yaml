# From operator/src of github.com/keycloak/keycloak. HasErrors is also True while a dependency is on its way, so it is
# not final.
- kinds: [Keycloak.k8s.keycloak.org]
  ready: [condition=Ready, "!condition('HasErrors')", "!condition('RollingUpdate')"]
  # It is not made when spec.bootstrapAdmin names another, which is then an input.
  secrets: [{ name: ["{metadata.name}-initial-admin"], keys: [username, password] }]

- kinds: [KeycloakRealmImport.k8s.keycloak.org]
  ready: [condition=Done]

# A client has no other condition, and gets this one after the server has answered.
- kinds: [KeycloakOIDCClient.k8s.keycloak.org, KeycloakSAMLClient.k8s.keycloak.org]
  ready: [condition=HasErrors=False]
