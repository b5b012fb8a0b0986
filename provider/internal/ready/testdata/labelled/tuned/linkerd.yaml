# Linkerd: model-labelled objects, written from the source that each names.

# Attached to a Server.
- of: policy.linkerd.io/v1beta3 HTTPRoute
  ready: true
  from: linkerd/linkerd2 policy-controller/k8s/status/src/index.rs
  columns: &HTTPRoute
    Hostnames: .spec.hostnames
    Age: .metadata.creationTimestamp
  has:
    spec: {parentRefs: [{group: policy.linkerd.io, kind: Server, name: web}]}
    status:
      parents:
        - parentRef: {group: policy.linkerd.io, kind: Server, name: web, namespace: ns}
          controllerName: linkerd.io/policy-controller
          conditions: [{type: Accepted, status: "True", reason: Accepted, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# Attached to a Service.
- of: policy.linkerd.io/v1beta3 HTTPRoute
  ready: true
  from: linkerd/linkerd2 policy-controller/k8s/status/src/index.rs
  columns: *HTTPRoute
  has:
    spec: {parentRefs: [{group: core, kind: Service, name: web, port: 80}]}
    status:
      parents:
        - parentRef: {group: core, kind: Service, name: web, port: 80, namespace: ns}
          controllerName: linkerd.io/policy-controller
          conditions:
            - {type: Accepted, status: "True", reason: Accepted, lastTransitionTime: "2026-03-02T10:00:00Z"}
            - {type: ResolvedRefs, status: "True", reason: ResolvedRefs, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Its Server does not exist.
- of: policy.linkerd.io/v1beta3 HTTPRoute
  ready: false
  from: linkerd/linkerd2 policy-controller/k8s/status/src/index.rs
  columns: *HTTPRoute
  has:
    spec: {parentRefs: [{group: policy.linkerd.io, kind: Server, name: web}]}
    status:
      parents:
        - parentRef: {group: policy.linkerd.io, kind: Server, name: web, namespace: ns}
          controllerName: linkerd.io/policy-controller
          conditions: [{type: Accepted, status: "False", reason: NoMatchingParent, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# A backend does not exist.
- of: policy.linkerd.io/v1beta3 HTTPRoute
  ready: false
  from: linkerd/linkerd2 policy-controller/k8s/status/src/index.rs
  columns: *HTTPRoute
  has:
    spec: {parentRefs: [{group: core, kind: Service, name: web, port: 80}]}
    status:
      parents:
        - parentRef: {group: core, kind: Service, name: web, port: 80, namespace: ns}
          controllerName: linkerd.io/policy-controller
          conditions:
            - {type: Accepted, status: "True", reason: Accepted, lastTransitionTime: "2026-03-02T10:00:00Z"}
            - {type: ResolvedRefs, status: "False", reason: BackendNotFound, lastTransitionTime: "2026-03-02T10:00:00Z"}

# One of two parents has a conflicting route.
- of: policy.linkerd.io/v1beta3 HTTPRoute
  ready: false
  from: linkerd/linkerd2 policy-controller/k8s/status/src/index.rs
  columns: *HTTPRoute
  has:
    spec: {parentRefs: [{group: policy.linkerd.io, kind: Server, name: web}, {group: core, kind: Service, name: web, port: 80}]}
    status:
      parents:
        - parentRef: {group: policy.linkerd.io, kind: Server, name: web, namespace: ns}
          controllerName: linkerd.io/policy-controller
          conditions: [{type: Accepted, status: "True", reason: Accepted, lastTransitionTime: "2026-03-02T10:00:00Z"}]
        - parentRef: {group: core, kind: Service, name: web, port: 80, namespace: ns}
          controllerName: linkerd.io/policy-controller
          conditions:
            - {type: Accepted, status: "False", reason: RouteReasonConflicted, lastTransitionTime: "2026-03-02T10:00:00Z"}
            - {type: ResolvedRefs, status: "True", reason: ResolvedRefs, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Accepted.
- of: policy.linkerd.io/v1alpha1 HTTPLocalRateLimitPolicy
  ready: true
  from: linkerd/linkerd2 policy-controller/k8s/status/src/index.rs
  columns: &HTTPLocalRateLimitPolicy
    Target_kind: .spec.targetRef.kind
    Target_name: .spec.targetRef.name
    Total_RPS: .spec.total.requestsPerSecond
    Identity_RPS: .spec.identity.requestsPerSecond
  has:
    spec: {total: {requestsPerSecond: 100}}
    status:
      targetRef: {group: policy.linkerd.io, kind: Server, name: web}
      conditions: [{type: Accepted, status: "True", reason: Accepted, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# Its Server does not exist.
- of: policy.linkerd.io/v1alpha1 HTTPLocalRateLimitPolicy
  ready: false
  from: linkerd/linkerd2 policy-controller/k8s/status/src/index.rs
  columns: *HTTPLocalRateLimitPolicy
  has:
    spec: {total: {requestsPerSecond: 100}}
    status:
      targetRef: {group: policy.linkerd.io, kind: Server, name: web}
      conditions: [{type: Accepted, status: "False", reason: NoMatchingTarget, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# Accepted.
- of: policy.linkerd.io/v1alpha1 EgressNetwork
  ready: true
  from: linkerd/linkerd2 policy-controller/k8s/status/src/index.rs
  has:
    spec: {trafficPolicy: Deny}
    status: {conditions: [{type: Accepted, status: "True", reason: Accepted, lastTransitionTime: "2026-03-02T10:00:00Z"}]}

# Overlaps the cluster's networks.
- of: policy.linkerd.io/v1alpha1 EgressNetwork
  ready: false
  from: linkerd/linkerd2 policy-controller/k8s/status/src/index.rs
  has:
    spec: {trafficPolicy: Allow, networks: [{cidr: 10.0.0.0/8}]}
    status:
      conditions:
        - {type: Accepted, status: "False", reason: EgressReasonNetworkOverlap, lastTransitionTime: "2026-03-02T10:00:00Z"}
