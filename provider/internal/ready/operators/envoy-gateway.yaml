# From api/v1alpha1 and internal/gatewayapi/status of github.com/envoyproxy/gateway.
# Before 1.0 a policy has plain conditions.
- kinds: ["*Policy.gateway.envoyproxy.io"]
  when: has(status.conditions) && !has(status.ancestors)
  ready: [condition=Accepted, "kind != 'EnvoyPatchPolicy' || condition('Programmed')"]

# A policy has an entry for each Gateway. Overridden, Merged and Warning are remarks on one that is in force.
- kinds: [EnvoyPatchPolicy.gateway.envoyproxy.io]
  ready:
    - &accepted >-
      size(status.ancestors) > 0 && status.ancestors.all(ancestor, ancestor.conditions.exists(c,
        c.type == 'Accepted' && c.status == 'True' &&
        c.?observedGeneration.orValue(1e18) >= metadata.?generation.orValue(0)))
    - status.ancestors.all(ancestor, ancestor.conditions.exists(c, c.type == 'Programmed' && c.status == 'True'))

- kinds: ["*Policy.gateway.envoyproxy.io"]
  ready: [*accepted]

- kinds: [Backend.gateway.envoyproxy.io]
  ready: [condition=Accepted]

# The Gateway or the route that uses one reports for it.
- kinds: [EnvoyProxy.gateway.envoyproxy.io, HTTPRouteFilter.gateway.envoyproxy.io]
  passive: true
