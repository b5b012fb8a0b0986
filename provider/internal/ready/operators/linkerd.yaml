# From policy-controller/k8s/status and the CRDs of github.com/linkerd/linkerd2. It reports no generations.
- kinds: [HTTPRoute.policy.linkerd.io]
  ready:
    - >-
      size(status.parents) > 0 && status.parents.all(parent,
        parent.conditions.exists(c, c.type == 'Accepted' && c.status == 'True') &&
        !parent.conditions.exists(c, c.type == 'ResolvedRefs' && c.status != 'True'))

- kinds: [EgressNetwork.policy.linkerd.io, HTTPLocalRateLimitPolicy.policy.linkerd.io]
  ready: [condition=Accepted]

- kinds:
    - AuthorizationPolicy.policy.linkerd.io
    - MeshTLSAuthentication.policy.linkerd.io
    - NetworkAuthentication.policy.linkerd.io
    - Server.policy.linkerd.io
    - ServerAuthorization.policy.linkerd.io
    - ServiceProfile.linkerd.io
  passive: true
