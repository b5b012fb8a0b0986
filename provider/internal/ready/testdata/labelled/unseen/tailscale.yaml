# Model-labelled, and written from the source that each entry names.
- of: tailscale.com/v1alpha1 Connector
  ready: true
  from: tailscale/tailscale k8s-operator/apis/v1alpha1/types_connector.go
  columns: &Connector
    SubnetRoutes: ".status.subnetRoutes"
    IsExitNode: ".status.isExitNode"
    Status: ".status.conditions[?(@.type == \"ConnectorReady\")].reason"
  has:
    spec: {subnetRouter: {advertiseRoutes: ["10.40.0.0/14"]}}
    status:
      conditions:
        - {type: ConnectorReady, status: "True", reason: ConnectorCreated, message: ConnectorCreated, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      subnetRoutes: "10.40.0.0/14"
      isExitNode: false
      hostname: x-connector.example.ts.net
      tailnetIPs: ["100.64.0.7"]
- of: tailscale.com/v1alpha1 Connector
  ready: true
  from: tailscale/tailscale k8s-operator/apis/v1alpha1/types_connector.go
  columns: *Connector
  has:
    spec: {exitNode: true}
    status:
      conditions:
        - {type: ConnectorReady, status: "True", reason: ConnectorCreated, message: ConnectorCreated, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      subnetRoutes: ""
      isExitNode: true
      hostname: x-connector.example.ts.net
      tailnetIPs: ["100.64.0.7"]
- of: tailscale.com/v1alpha1 Connector
  ready: false
  from: tailscale/tailscale k8s-operator/apis/v1alpha1/types_connector.go
  columns: *Connector
  has:
    spec: {subnetRouter: {advertiseRoutes: ["10.40.0.0/14"]}}
    status:
      conditions:
        - {type: ConnectorReady, status: "False", reason: ConnectorCreationFailed, message: the tag is not permitted, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      subnetRoutes: ""
      isExitNode: false
- of: tailscale.com/v1alpha1 Connector
  ready: false
  from: tailscale/tailscale k8s-operator/apis/v1alpha1/types_connector.go
  columns: *Connector
  has:
    spec: {subnetRouter: {advertiseRoutes: ["10.40.0.1/14"]}}
    status:
      conditions:
        - {type: ConnectorReady, status: "False", reason: ConnectorInvalid, message: a route has host bits set, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      subnetRoutes: ""
      isExitNode: false
- of: tailscale.com/v1alpha1 ProxyGroup
  ready: true
  from: tailscale/tailscale cmd/k8s-operator/proxygroup.go
  columns: &ProxyGroup
    Status: ".status.conditions[?(@.type == \"ProxyGroupReady\")].reason"
    Type: ".spec.type"
    Age: ".metadata.creationTimestamp"
  has:
    spec: {type: egress, replicas: 2}
    status:
      conditions:
        - {type: ProxyGroupReady, status: "True", reason: ProxyGroupReady, message: ProxyGroupReady, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      devices: [{hostname: x-0, tailnetIPs: ["100.64.0.8"]}, {hostname: x-1, tailnetIPs: ["100.64.0.9"]}]
- of: tailscale.com/v1alpha1 ProxyGroup
  ready: true
  from: tailscale/tailscale cmd/k8s-operator/proxygroup.go
  columns: *ProxyGroup
  has:
    spec: {type: ingress, replicas: 2}
    status:
      conditions:
        - {type: ProxyGroupReady, status: "True", reason: ProxyGroupReady, message: ProxyGroupReady, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      devices: [{hostname: x-0, tailnetIPs: ["100.64.0.8"]}, {hostname: x-1, tailnetIPs: ["100.64.0.9"]}]
- of: tailscale.com/v1alpha1 ProxyGroup
  ready: false
  from: tailscale/tailscale cmd/k8s-operator/proxygroup.go
  columns: *ProxyGroup
  has:
    spec: {type: egress, replicas: 2}
    status:
      conditions:
        - {type: ProxyGroupReady, status: "False", reason: ProxyGroupCreating, message: the ProxyClass is missing, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: tailscale.com/v1alpha1 ProxyGroup
  ready: false
  from: tailscale/tailscale cmd/k8s-operator/proxygroup.go
  columns: *ProxyGroup
  has:
    spec: {type: egress, replicas: 2}
    status:
      conditions:
        - {type: ProxyGroupReady, status: "False", reason: ProxyGroupCreating, message: "1 of 2 pods is up", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      devices: [{hostname: x-0, tailnetIPs: ["100.64.0.8"]}]
