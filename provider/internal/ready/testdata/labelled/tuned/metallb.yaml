# Model-labelled, and written from the source that each entry names. The other kinds are passive.
- of: metallb.io/v1beta1 ConfigurationState
  ready: true
  from: metallb/metallb internal/k8s/controllers/configuration_state_controller.go
  columns: &ConfigurationState {Result: ".status.result", ErrorSummary: ".status.errorSummary"}
  has: {status: {result: Valid, conditions: [{type: poolReconcilerValid, status: "True", reason: Reconciled}]}}
- of: metallb.io/v1beta1 ConfigurationState
  ready: true
  from: metallb/metallb internal/k8s/controllers/configuration_state_controller.go
  columns: *ConfigurationState
  has: {status: {result: Valid, conditions: [{type: configReconcilerValid, status: "True", reason: Reconciled}]}}
- of: metallb.io/v1beta1 ConfigurationState
  ready: false
  from: metallb/metallb internal/k8s/controllers/configuration_state_controller.go
  columns: *ConfigurationState
  has: {status: {result: Unknown}}
- of: metallb.io/v1beta1 ConfigurationState
  ready: false
  from: metallb/metallb internal/k8s/controllers/configuration_state_controller.go
  columns: *ConfigurationState
  has:
    status:
      result: Invalid
      errorSummary: two pools overlap
      conditions: [{type: poolReconcilerValid, status: "False", reason: ConfigurationError, message: two pools overlap}]
