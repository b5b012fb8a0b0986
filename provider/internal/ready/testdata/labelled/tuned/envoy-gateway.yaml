# Model-labelled, and written from the source that each entry names.
- of: gateway.envoyproxy.io/v1alpha1 BackendTrafficPolicy
  ready: true
  from: envoyproxy/gateway internal/gatewayapi/status/policy.go
  has:
    status:
      ancestors:
        - ancestorRef: {kind: Gateway, name: public}
          conditions: [{type: Accepted, status: "True", reason: Accepted, observedGeneration: 2}]
- of: gateway.envoyproxy.io/v1alpha1 BackendTrafficPolicy
  ready: true
  from: envoyproxy/gateway internal/gatewayapi/status/policy.go
  has:
    status:
      ancestors:
        - ancestorRef: {kind: Gateway, name: public}
          conditions:
            - {type: Accepted, status: "True", reason: Accepted, observedGeneration: 2}
            - {type: Overridden, status: "True", reason: Overridden, observedGeneration: 2}
- of: gateway.envoyproxy.io/v1alpha1 BackendTrafficPolicy
  ready: false
  from: envoyproxy/gateway internal/gatewayapi/status/policy.go
  has:
    status:
      ancestors:
        - ancestorRef: {kind: Gateway, name: public}
          conditions: [{type: Accepted, status: "False", reason: Conflicted, observedGeneration: 2}]
- of: gateway.envoyproxy.io/v1alpha1 BackendTrafficPolicy
  ready: false
  from: envoyproxy/gateway internal/gatewayapi/status/policy.go
  has:
    status:
      ancestors:
        - ancestorRef: {kind: Gateway, name: public}
          conditions: [{type: Accepted, status: "True", reason: Accepted, observedGeneration: 1}]
- of: gateway.envoyproxy.io/v1alpha1 SecurityPolicy
  ready: true
  from: envoyproxy/gateway internal/gatewayapi/status/policy.go
  has:
    status:
      ancestors:
        - ancestorRef: {kind: Gateway, name: public}
          conditions:
            - {type: Accepted, status: "True", reason: Accepted, observedGeneration: 2}
            - {type: Warning, status: "True", reason: DeprecatedField, observedGeneration: 2}
- of: gateway.envoyproxy.io/v1alpha1 SecurityPolicy
  ready: false
  from: envoyproxy/gateway internal/gatewayapi/status/policy.go
  has:
    status:
      ancestors:
        - ancestorRef: {kind: Gateway, name: public}
          conditions: [{type: Accepted, status: "True", reason: Accepted, observedGeneration: 2}]
        - ancestorRef: {kind: Gateway, name: inner}
          conditions:
            - type: Accepted
              status: "False"
              reason: Invalid
              message: the Secret oidc does not exist
              observedGeneration: 2
- of: gateway.envoyproxy.io/v1alpha1 EnvoyPatchPolicy
  ready: true
  from: envoyproxy/gateway internal/gatewayapi/status/envoypatchpolicy.go
  columns: &EnvoyPatchPolicy
    Accepted: '.status.ancestors[0].conditions[?(@.type=="Accepted")].status'
    Programmed: '.status.ancestors[0].conditions[?(@.type=="Programmed")].status'
  has:
    status:
      ancestors:
        - ancestorRef: {kind: Gateway, name: public}
          conditions:
            - {type: Accepted, status: "True", reason: Accepted, observedGeneration: 2}
            - {type: Programmed, status: "True", reason: Programmed, observedGeneration: 2}
- of: gateway.envoyproxy.io/v1alpha1 EnvoyPatchPolicy
  ready: false
  from: envoyproxy/gateway internal/gatewayapi/status/envoypatchpolicy.go
  columns: *EnvoyPatchPolicy
  has:
    status:
      ancestors:
        - ancestorRef: {kind: Gateway, name: public}
          conditions:
            - {type: Accepted, status: "True", reason: Accepted, observedGeneration: 2}
            - {type: Programmed, status: "False", reason: ResourceNotFound, observedGeneration: 2}
- of: gateway.envoyproxy.io/v1alpha1 EnvoyPatchPolicy
  ready: false
  from: envoyproxy/gateway internal/gatewayapi/status/envoypatchpolicy.go
  columns: *EnvoyPatchPolicy
  has:
    status:
      ancestors:
        - ancestorRef: {kind: Gateway, name: public}
          conditions: [{type: Accepted, status: "False", reason: Disabled, observedGeneration: 2}]
- of: gateway.envoyproxy.io/v1alpha1 Backend
  ready: true
  from: envoyproxy/gateway internal/gatewayapi/status/backend.go
  columns: &Backend {Status: '.status.conditions[?(@.type=="Accepted")].reason'}
  has: {status: {conditions: [{type: Accepted, status: "True", reason: Accepted, observedGeneration: 2}]}}
- of: gateway.envoyproxy.io/v1alpha1 Backend
  ready: false
  from: envoyproxy/gateway internal/gatewayapi/status/backend.go
  columns: *Backend
  has:
    status:
      conditions:
        - type: Invalid
          status: "False"
          reason: Accepted
          message: the Backend API is turned off
          observedGeneration: 2
