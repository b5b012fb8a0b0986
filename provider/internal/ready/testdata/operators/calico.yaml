- of: operator.tigera.io/v1 TigeraStatus
  is: ready
  has: {status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
- of: operator.tigera.io/v1 TigeraStatus
  is: pending
  has: {status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True"}]}}
- of: operator.tigera.io/v1 Whisker
  is: ready
  has: {}
- of: operator.tigera.io/v1 Installation
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
- of: operator.tigera.io/v1 APIServer
  is: pending
  has: {status: {state: Ready, conditions: [{type: Ready, status: "False"}]}}
- of: crd.projectcalico.org/v1 IPPool
  is: ready
  has: {}
- of: projectcalico.org/v3 GlobalNetworkPolicy
  is: ready
  has: {}
