# From apis of sigs.k8s.io/gateway-api.
- kinds: [GatewayClass.gateway.networking.k8s.io]
  ready: [condition=Accepted]

# A listener is not asked for its certificate: the Gateway must be up for the challenge that gets it.
- kinds: [Gateway.gateway.networking.k8s.io, ListenerSet.gateway.networking.k8s.io]
  ready:
    - condition('Programmed') || condition('Ready')
    - "!condition('Accepted', 'False') && !condition('ResolvedRefs', 'False')"
    - >-
      status.?listeners.orValue([]).all(listener,
        listener.conditions.exists(c, c.type == 'ResolvedRefs' && c.status == 'False') ||
        !listener.conditions.exists(c, c.type in ['Accepted', 'Programmed'] && c.status == 'False'))
    - "!status.?listeners.orValue([]).exists(listener, listener.conditions.exists(c, c.type == 'Conflicted' && c.status == 'True'))"

# A route has an entry for each Gateway. One that a controller has left behind at an older generation is not counted.
- kinds:
    - GRPCRoute.gateway.networking.k8s.io
    - HTTPRoute.gateway.networking.k8s.io
    - TCPRoute.gateway.networking.k8s.io
    - TLSRoute.gateway.networking.k8s.io
    - UDPRoute.gateway.networking.k8s.io
  ready:
    - >-
      status.parents.filter(parent, parent.conditions.exists(c, c.type == 'Accepted' && c.status == 'True' &&
        c.?observedGeneration.orValue(1e18) >= metadata.?generation.orValue(0))
      ).size() >= [1, [size(status.parents), size(self.?spec.parentRefs.orValue(status.parents))].min()].max()
    - >-
      status.parents.all(parent, parent.conditions.all(c, c.status == 'True' ||
        !(c.type in ['Accepted', 'ResolvedRefs', 'Programmed']) ||
        c.?observedGeneration.orValue(1e18) < metadata.?generation.orValue(0)))

- kinds: [BackendTLSPolicy.gateway.networking.k8s.io]
  ready:
    - >-
      size(status.ancestors) > 0 && status.ancestors.all(ancestor,
        ancestor.conditions.exists(c, c.type == 'Accepted') &&
        ancestor.conditions.all(c, !(c.type in ['Accepted', 'ResolvedRefs']) ||
          c.status == 'True' && c.?observedGeneration.orValue(1e18) >= metadata.?generation.orValue(0)))

- kinds: [ReferenceGrant.gateway.networking.k8s.io]
  passive: true
