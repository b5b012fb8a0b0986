# Google Config Connector: model-labelled objects, written from the source that each names.

# Up to date.
- of: pubsub.cnrm.cloud.google.com/v1beta1 PubSubTopic
  ready: true
  from: GoogleCloudPlatform/k8s-config-connector pkg/controller/lifecyclehandler/handler.go
  columns: &PubSubTopic
    Age: .metadata.creationTimestamp
    Ready: ".status.conditions[?(@.type=='Ready')].status"
    Status: ".status.conditions[?(@.type=='Ready')].reason"
    Status Age: ".status.conditions[?(@.type=='Ready')].lastTransitionTime"
  has:
    status:
      observedGeneration: 2
      conditions:
        - {type: Ready, status: "True", reason: UpToDate, message: up to date, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Up to date before the last change.
- of: pubsub.cnrm.cloud.google.com/v1beta1 PubSubTopic
  ready: false
  from: GoogleCloudPlatform/k8s-config-connector pkg/controller/lifecyclehandler/handler.go
  columns: *PubSubTopic
  has:
    status:
      observedGeneration: 1
      conditions:
        - {type: Ready, status: "True", reason: UpToDate, message: up to date, lastTransitionTime: "2026-03-02T10:00:00Z"}

# The API refuses.
- of: pubsub.cnrm.cloud.google.com/v1beta1 PubSubTopic
  ready: false
  from: GoogleCloudPlatform/k8s-config-connector pkg/controller/lifecyclehandler/handler.go
  columns: *PubSubTopic
  has:
    status:
      observedGeneration: 2
      conditions:
        - {type: Ready, status: "False", reason: UpdateFailed, message: "error 403: permission denied", lastTransitionTime: "2026-03-02T10:00:00Z"}

# Up to date.
- of: sql.cnrm.cloud.google.com/v1beta1 SQLInstance
  ready: true
  from: GoogleCloudPlatform/k8s-config-connector pkg/controller/lifecyclehandler/handler.go
  has:
    status:
      observedGeneration: 2
      connectionName: "shop:europe-west1:x"
      firstIpAddress: 192.0.2.4
      publicIpAddress: 192.0.2.4
      instanceType: CLOUD_SQL_INSTANCE
      conditions:
        - {type: Ready, status: "True", reason: UpToDate, message: up to date, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Being created.
- of: sql.cnrm.cloud.google.com/v1beta1 SQLInstance
  ready: false
  from: GoogleCloudPlatform/k8s-config-connector pkg/controller/lifecyclehandler/handler.go
  has:
    status:
      observedGeneration: 2
      conditions:
        - {type: Ready, status: "False", reason: Updating, message: in progress, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Up to date.
- of: iam.cnrm.cloud.google.com/v1beta1 IAMServiceAccount
  ready: true
  from: GoogleCloudPlatform/k8s-config-connector pkg/controller/lifecyclehandler/handler.go
  has:
    status:
      observedGeneration: 2
      email: x@shop.iam.gserviceaccount.com
      uniqueId: "104729"
      conditions:
        - {type: Ready, status: "True", reason: UpToDate, message: up to date, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Waits for what it refers to.
- of: iam.cnrm.cloud.google.com/v1beta1 IAMPolicyMember
  ready: false
  from: GoogleCloudPlatform/k8s-config-connector pkg/controller/lifecyclehandler/handler.go
  has:
    status:
      observedGeneration: 2
      conditions:
        - {type: Ready, status: "False", reason: DependencyNotReady, message: IAMServiceAccount ns/app is not ready, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Reconciled.
- of: core.cnrm.cloud.google.com/v1beta1 ConfigConnectorContext
  ready: true
  from: GoogleCloudPlatform/k8s-config-connector operator/pkg/apis/core/v1beta1/configconnectorcontext_types.go
  columns: &ConfigConnectorContext
    Age: .metadata.creationTimestamp
    Healthy: .status.healthy
  has:
    status: {healthy: true}

# Not reconciled.
- of: core.cnrm.cloud.google.com/v1beta1 ConfigConnectorContext
  ready: false
  from: GoogleCloudPlatform/k8s-config-connector operator/pkg/apis/core/v1beta1/configconnectorcontext_types.go
  columns: *ConfigConnectorContext
  has:
    status: {healthy: false, errors: [Config Connector runs in cluster mode]}
