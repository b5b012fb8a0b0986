- of: metallb.io/v1beta1 IPAddressPool
  is: ready
  has: {}
- of: metallb.io/v1beta1 L2Advertisement
  is: ready
  has: {}
- of: metallb.io/v1beta1 ConfigurationState
  is: ready
  has: {status: {result: Valid}}
  evidence: [status.result]
- of: metallb.io/v1beta1 ConfigurationState
  is: pending
  has: {status: {result: Invalid}}
