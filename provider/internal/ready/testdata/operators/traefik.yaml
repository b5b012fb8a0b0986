- of: traefik.io/v1alpha1 IngressRoute
  is: ready
  has: {}
- of: traefik.containo.us/v1alpha1 Middleware
  is: ready
  has: {}
- of: hub.traefik.io/v1alpha1 API
  is: pending
  has: {}
