- of: operator.tigera.io/v1 TigeraStatus
  is: ready
  has: {status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
  evidence: [status.conditions.Available]
- of: operator.tigera.io/v1 TigeraStatus
  is: pending
  has: {status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True"}]}}
  evidence: [status.conditions.Progressing]
- of: operator.tigera.io/v1 Whisker
  is: ready
  has: {}
- of: operator.tigera.io/v1 Installation
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
- of: operator.tigera.io/v1 APIServer
  is: pending
  has: {status: {state: Ready, conditions: [{type: Ready, status: "False"}]}}
  evidence: [status.conditions]
- of: crd.projectcalico.org/v1 IPPool
  is: ready
  has: {}
- of: projectcalico.org/v3 GlobalNetworkPolicy
  is: ready
  has: {}
- of: operator.tigera.io/v1 Installation
  is: ready
  has: {status: {mtu: 1450, variant: Calico}}
  evidence: [status.variant]
- of: operator.tigera.io/v1 Installation
  is: ready
  has: {status: {variant: Calico, conditions: [{type: Degraded, status: "False", observedGeneration: 1}, {type: Ready, status: "True", observedGeneration: 2}, {type: Progressing, status: "False", observedGeneration: 1}]}}
  evidence: [status.conditions.Ready.observedGeneration]
- of: operator.tigera.io/v1 Installation
  is: pending
  has: {status: {variant: Calico, conditions: [{type: Degraded, status: "True", observedGeneration: 2}, {type: Ready, status: "True", observedGeneration: 2}]}}
  evidence: [status.conditions.Degraded]
- of: operator.tigera.io/v1 APIServer
  is: ready
  has: {status: {state: Ready}}
  evidence: [status.state]
