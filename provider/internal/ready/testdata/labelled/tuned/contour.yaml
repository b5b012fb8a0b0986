# Contour: model-labelled objects, written from the source that each names.

# A root proxy behind a load balancer.
- of: projectcontour.io/v1 HTTPProxy
  ready: true
  from: projectcontour/contour internal/status/proxystatus.go
  columns: &HTTPProxy
    FQDN: .spec.virtualhost.fqdn
    TLS Secret: .spec.virtualhost.tls.secretName
    Status: .status.currentStatus
    Status Description: .status.description
  has:
    spec: {virtualhost: {fqdn: shop.example.com}}
    status:
      currentStatus: valid
      description: Valid HTTPProxy
      loadBalancer: {ingress: [{ip: 192.0.2.7}]}
      conditions:
        - {type: Valid, status: "True", reason: Valid, message: Valid HTTPProxy, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Envoy is on host ports, so there is no address.
- of: projectcontour.io/v1 HTTPProxy
  ready: true
  from: projectcontour/contour internal/status/proxystatus.go
  columns: *HTTPProxy
  has:
    spec: {virtualhost: {fqdn: shop.example.com}}
    status:
      currentStatus: valid
      description: Valid HTTPProxy
      loadBalancer: {}
      conditions:
        - {type: Valid, status: "True", reason: Valid, message: Valid HTTPProxy, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# An included proxy.
- of: projectcontour.io/v1 HTTPProxy
  ready: true
  from: projectcontour/contour internal/status/proxystatus.go
  columns: *HTTPProxy
  has:
    spec: {routes: [{services: [{name: web, port: 80}]}]}
    status:
      currentStatus: valid
      description: Valid HTTPProxy
      loadBalancer: {ingress: [{hostname: lb.example.com}]}
      conditions:
        - {type: Valid, status: "True", reason: Valid, message: Valid HTTPProxy, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Its Service does not exist.
- of: projectcontour.io/v1 HTTPProxy
  ready: false
  from: projectcontour/contour internal/status/proxystatus.go
  columns: *HTTPProxy
  has:
    spec: {virtualhost: {fqdn: shop.example.com}}
    status:
      currentStatus: invalid
      description: see errors
      loadBalancer: {ingress: [{ip: 192.0.2.7}]}
      conditions:
        - {type: Valid, status: "False", reason: ErrorPresent, message: see errors, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z", errors: [{type: ServiceError, status: "True", reason: ServiceUnresolvedReference, message: service ns/web not found}]}

# No root includes it.
- of: projectcontour.io/v1 HTTPProxy
  ready: false
  from: projectcontour/contour internal/status/proxystatus.go
  columns: *HTTPProxy
  has:
    status:
      currentStatus: orphaned
      description: no root proxy includes this one
      loadBalancer: {}
      conditions:
        - {type: Valid, status: "False", reason: ErrorPresent, message: see errors, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z", errors: [{type: Orphaned, status: "True", reason: Orphaned, message: no root proxy includes this one}]}

# Valid before the last change.
- of: projectcontour.io/v1 HTTPProxy
  ready: false
  from: projectcontour/contour internal/status/proxystatus.go
  columns: *HTTPProxy
  has:
    spec: {virtualhost: {fqdn: shop.example.com}}
    status:
      currentStatus: valid
      description: Valid HTTPProxy
      loadBalancer: {}
      conditions:
        - {type: Valid, status: "True", reason: Valid, message: Valid HTTPProxy, observedGeneration: 1, lastTransitionTime: "2026-03-02T10:00:00Z"}

# The CRD's default status.
- of: projectcontour.io/v1 HTTPProxy
  ready: false
  from: projectcontour/contour examples/contour/01-crds.yaml
  columns: *HTTPProxy
  has:
    spec: {virtualhost: {fqdn: shop.example.com}}
    status: {currentStatus: NotReconciled, description: Waiting for controller}

# Valid.
- of: projectcontour.io/v1alpha1 ExtensionService
  ready: true
  from: projectcontour/contour internal/dag/extension_processor.go
  has:
    status:
      conditions:
        - {type: Valid, status: "True", reason: Valid, message: Valid ExtensionService, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Its Service does not exist.
- of: projectcontour.io/v1alpha1 ExtensionService
  ready: false
  from: projectcontour/contour internal/dag/extension_processor.go
  has:
    status:
      conditions:
        - {type: Valid, status: "False", reason: ErrorPresent, message: see errors, observedGeneration: 2, lastTransitionTime: "2026-03-02T10:00:00Z", errors: [{type: ServiceError, status: "True", reason: ServiceUnresolvedReference, message: service ns/authz not found}]}
