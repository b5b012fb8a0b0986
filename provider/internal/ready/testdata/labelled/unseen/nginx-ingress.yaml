# Model-labelled, and written from the source that each entry names.
- of: k8s.nginx.org/v1 VirtualServer
  ready: true
  from: nginx/kubernetes-ingress pkg/apis/configuration/v1/types.go
  columns: &VirtualServer
    State: ".status.state"
    Host: ".spec.host"
    IP: ".status.externalEndpoints[*].ip"
    ExternalHostname: ".status.externalEndpoints[*].hostname"
    Ports: ".status.externalEndpoints[*].ports"
    Age: ".metadata.creationTimestamp"
  has:
    spec: {host: shop.example.com}
    status:
      state: Valid
      reason: AddedOrUpdated
      message: ns/x is configured
      externalEndpoints: [{ip: "192.0.2.7", ports: "[80,443]"}]
- of: k8s.nginx.org/v1 VirtualServer
  ready: true
  from: nginx/kubernetes-ingress pkg/apis/configuration/v1/types.go
  columns: *VirtualServer
  has: {spec: {host: shop.example.com}, status: {state: Valid, reason: AddedOrUpdated, message: ns/x is configured}}
- of: k8s.nginx.org/v1 VirtualServer
  ready: true
  from: nginx/kubernetes-ingress pkg/apis/configuration/v1/types.go
  columns: *VirtualServer
  has:
    spec: {host: shop.example.com}
    status:
      state: Valid
      reason: AddedOrUpdated
      message: ns/x is configured
      externalEndpoints: [{hostname: lb.example.com, ports: "[80,443]"}]
- of: k8s.nginx.org/v1 VirtualServer
  ready: false
  from: nginx/kubernetes-ingress pkg/apis/configuration/v1/types.go
  columns: *VirtualServer
  has:
    spec: {host: shop.example.com}
    status:
      state: Invalid
      reason: Rejected
      message: a route names an unknown upstream
      externalEndpoints: [{ip: "192.0.2.7", ports: "[80,443]"}]
- of: k8s.nginx.org/v1 VirtualServer
  ready: false
  from: nginx/kubernetes-ingress pkg/apis/configuration/v1/types.go
  columns: *VirtualServer
  has:
    spec: {host: shop.example.com}
    status:
      state: Warning
      reason: Rejected
      message: another resource holds this host
      externalEndpoints: [{ip: "192.0.2.7", ports: "[80,443]"}]
- of: k8s.nginx.org/v1 VirtualServer
  ready: false
  from: nginx/kubernetes-ingress pkg/apis/configuration/v1/types.go
  columns: *VirtualServer
  has:
    spec: {host: shop.example.com}
    status:
      state: Warning
      reason: AddedOrUpdatedWithWarning
      message: the TLS secret is missing
      externalEndpoints: [{ip: "192.0.2.7", ports: "[80,443]"}]
- of: k8s.nginx.org/v1 VirtualServer
  ready: false
  from: nginx/kubernetes-ingress pkg/apis/configuration/v1/types.go
  columns: *VirtualServer
  has:
    spec: {host: shop.example.com}
    status:
      state: Invalid
      reason: AddedOrUpdatedWithError
      message: NGINX did not reload
      externalEndpoints: [{ip: "192.0.2.7", ports: "[80,443]"}]
- of: k8s.nginx.org/v1 VirtualServerRoute
  ready: true
  from: nginx/kubernetes-ingress pkg/apis/configuration/v1/types.go
  columns: *VirtualServer
  has:
    spec: {host: shop.example.com}
    status:
      state: Valid
      reason: AddedOrUpdated
      message: ns/x is configured
      referencedBy: ns/shop
      externalEndpoints: [{ip: "192.0.2.7", ports: "[80,443]"}]
- of: k8s.nginx.org/v1 VirtualServerRoute
  ready: false
  from: nginx/kubernetes-ingress pkg/apis/configuration/v1/types.go
  columns: *VirtualServer
  has:
    spec: {host: shop.example.com}
    status: {state: Warning, reason: NoVirtualServerFound, message: no VirtualServer refers to this route, referencedBy: ""}
