# Model-labelled, and written from the source that each entry names.
- of: operator.tigera.io/v1 Installation
  ready: true
  from: tigera/operator pkg/controller/status/status.go
  has:
    status:
      variant: Calico
      mtu: 1450
      calicoVersion: v3.30.2
      computed: {cni: {type: Calico}}
      conditions:
        - {type: Ready, status: "True", reason: AllObjectsAvailable, observedGeneration: 2}
        - {type: Progressing, status: "False", reason: AllObjectsAvailable, observedGeneration: 2}
        - {type: Degraded, status: "False", reason: AllObjectsAvailable, observedGeneration: 2}
- of: operator.tigera.io/v1 Installation
  ready: false
  from: tigera/operator pkg/controller/status/status.go
  has:
    status:
      variant: Calico
      mtu: 1450
      calicoVersion: v3.30.2
      computed: {cni: {type: Calico}}
      conditions:
        - {type: Ready, status: "False", reason: Unknown, observedGeneration: 2}
        - {type: Progressing, status: "True", reason: ResourceNotReady, observedGeneration: 2}
        - {type: Degraded, status: "False", reason: Unknown, observedGeneration: 2}
- of: operator.tigera.io/v1 Installation
  ready: false
  from: tigera/operator pkg/controller/status/status.go
  has:
    status:
      variant: Calico
      mtu: 1450
      calicoVersion: v3.30.2
      computed: {cni: {type: Calico}}
      conditions:
        - {type: Ready, status: "False", reason: Unknown, observedGeneration: 2}
        - {type: Progressing, status: "True", reason: ResourceNotReady, observedGeneration: 2}
        - {type: Degraded, status: "True", reason: PodFailure, observedGeneration: 2}
- of: operator.tigera.io/v1 Installation
  ready: false
  from: tigera/operator pkg/controller/status/status.go
  has:
    status:
      conditions:
        - {type: Ready, status: "False", reason: Unknown, observedGeneration: 2}
        - {type: Progressing, status: "False", reason: Unknown, observedGeneration: 2}
        - {type: Degraded, status: "True", reason: InvalidConfigurationError, observedGeneration: 2}
- of: operator.tigera.io/v1 APIServer
  ready: true
  from: tigera/operator pkg/controller/apiserver/apiserver_controller.go
  has:
    status:
      state: Ready
      conditions:
        - {type: Ready, status: "True", reason: AllObjectsAvailable, observedGeneration: 2}
        - {type: Progressing, status: "False", reason: AllObjectsAvailable, observedGeneration: 2}
        - {type: Degraded, status: "False", reason: AllObjectsAvailable, observedGeneration: 2}
- of: operator.tigera.io/v1 APIServer
  ready: true
  from: tigera/operator pkg/controller/apiserver/apiserver_controller.go
  has: {status: {state: Ready}}
- of: operator.tigera.io/v1 APIServer
  ready: false
  from: tigera/operator pkg/controller/apiserver/apiserver_controller.go
  has:
    status:
      state: Ready
      conditions:
        - {type: Ready, status: "False", reason: Unknown, observedGeneration: 2}
        - {type: Progressing, status: "True", reason: ResourceNotReady, observedGeneration: 2}
        - {type: Degraded, status: "False", reason: Unknown, observedGeneration: 2}
- of: operator.tigera.io/v1 TigeraStatus
  ready: true
  from: tigera/operator pkg/controller/status/status.go
  columns: &TigeraStatus
    Available: ".status.conditions[?(@.type=='Available')].status"
    Progressing: ".status.conditions[?(@.type=='Progressing')].status"
    Degraded: ".status.conditions[?(@.type=='Degraded')].status"
    Since: ".status.conditions[?(@.type=='Available')].lastTransitionTime"
    Message: ".status.conditions[?(@.type=='Degraded')].message"
  has:
    status:
      conditions:
        - {type: Available, status: "True", reason: AllObjectsAvailable, observedGeneration: 2}
        - {type: Progressing, status: "False", reason: AllObjectsAvailable, observedGeneration: 2}
        - {type: Degraded, status: "False", reason: AllObjectsAvailable, observedGeneration: 2}
- of: operator.tigera.io/v1 TigeraStatus
  ready: false
  from: tigera/operator pkg/controller/status/status.go
  columns: *TigeraStatus
  has:
    status:
      conditions:
        - {type: Available, status: "False", reason: Unknown, observedGeneration: 2}
        - {type: Progressing, status: "False", reason: Unknown, observedGeneration: 2}
        - {type: Degraded, status: "True", reason: ResourceNotFound, observedGeneration: 2}
