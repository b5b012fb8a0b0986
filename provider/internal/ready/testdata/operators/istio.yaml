- of: networking.istio.io/v1 VirtualService
  is: ready
  has: {}
  says: 'no controller'
