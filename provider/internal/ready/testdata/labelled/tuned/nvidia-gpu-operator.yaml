# The NVIDIA GPU operator: model-labelled objects, written from the source that each names.

# All operands are up.
- of: nvidia.com/v1 ClusterPolicy
  ready: true
  from: NVIDIA/gpu-operator controllers/clusterpolicy_controller.go
  columns: &ClusterPolicy
    Status: .status.state
    Age: .metadata.creationTimestamp
  has:
    status:
      state: ready
      namespace: gpu-operator
      conditions:
        - {type: Ready, status: "True", reason: Reconciled, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Error, status: "False", reason: Ready, lastTransitionTime: "2026-03-02T10:00:00Z"}

# There is no GPU node yet, so nothing to do.
- of: nvidia.com/v1 ClusterPolicy
  ready: true
  from: NVIDIA/gpu-operator controllers/clusterpolicy_controller.go
  columns: *ClusterPolicy
  has:
    status:
      state: ready
      namespace: gpu-operator
      conditions:
        - {type: Ready, status: "True", reason: NoGPUNodes, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Error, status: "False", reason: Ready, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Under an operator without conditions.
- of: nvidia.com/v1 ClusterPolicy
  ready: true
  from: NVIDIA/gpu-operator controllers/clusterpolicy_controller.go
  columns: *ClusterPolicy
  has:
    status: {state: ready, namespace: gpu-operator}

# The driver is being built.
- of: nvidia.com/v1 ClusterPolicy
  ready: false
  from: NVIDIA/gpu-operator controllers/clusterpolicy_controller.go
  columns: *ClusterPolicy
  has:
    status:
      state: notReady
      namespace: gpu-operator
      conditions:
        - {type: Ready, status: "False", reason: Error, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Error, status: "True", reason: OperandNotReady, message: "not ready: state-driver", lastTransitionTime: "2026-03-02T10:00:00Z"}

# Under an operator without conditions.
- of: nvidia.com/v1 ClusterPolicy
  ready: false
  from: NVIDIA/gpu-operator controllers/clusterpolicy_controller.go
  columns: *ClusterPolicy
  has:
    status: {state: notReady, namespace: gpu-operator}

# An operand cannot be applied.
- of: nvidia.com/v1 ClusterPolicy
  ready: false
  from: NVIDIA/gpu-operator controllers/clusterpolicy_controller.go
  columns: *ClusterPolicy
  has:
    status:
      state: notReady
      namespace: gpu-operator
      conditions:
        - {type: Ready, status: "False", reason: Error, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Error, status: "True", reason: ReconcileFailed, message: "state-driver: forbidden", lastTransitionTime: "2026-03-02T10:00:00Z"}

# Installed.
- of: nvidia.com/v1alpha1 NVIDIADriver
  ready: true
  from: NVIDIA/gpu-operator controllers/nvidiadriver_controller.go
  columns: &NVIDIADriver
    Status: .status.state
    Default: .spec.default
    Age: .metadata.creationTimestamp
  has:
    status:
      state: ready
      conditions:
        - {type: Ready, status: "True", reason: Reconciled, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Error, status: "False", reason: Ready, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Its Pods are starting.
- of: nvidia.com/v1alpha1 NVIDIADriver
  ready: false
  from: NVIDIA/gpu-operator controllers/nvidiadriver_controller.go
  columns: *NVIDIADriver
  has:
    status:
      state: notReady
      conditions:
        - {type: Ready, status: "False", reason: Error, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Error, status: "True", reason: DriverNotReady, message: the driver Pod is not ready, lastTransitionTime: "2026-03-02T10:00:00Z"}
