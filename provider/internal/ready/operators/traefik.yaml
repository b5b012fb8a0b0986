# From pkg/provider/kubernetes/crd/traefikio of github.com/traefik/traefik. None of its kinds has a status.
# They are listed because a pattern would take in those of hub.traefik.io.
- kinds:
    - IngressRoute.traefik.io
    - IngressRouteTCP.traefik.io
    - IngressRouteUDP.traefik.io
    - Middleware.traefik.io
    - MiddlewareTCP.traefik.io
    - ServersTransport.traefik.io
    - ServersTransportTCP.traefik.io
    - TLSOption.traefik.io
    - TLSStore.traefik.io
    - TraefikService.traefik.io
    - "*.traefik.containo.us"
  passive: true
