# Model-labelled, and written from the source that each entry names.
- of: configuration.konghq.com/v1 KongConsumer
  ready: true
  from: Kong/kubernetes-ingress-controller internal/controllers/utils/conditions.go
  columns: &KongConsumer {Programmed: '.status.conditions[?(@.type=="Programmed")].status'}
  has: {status: {conditions: [{type: Programmed, status: "True", reason: Programmed, observedGeneration: 2}]}}
- of: configuration.konghq.com/v1 KongConsumer
  ready: false
  from: Kong/kubernetes-ingress-controller internal/controllers/utils/conditions.go
  columns: *KongConsumer
  has: {status: {conditions: [{type: Programmed, status: Unknown, reason: Pending}]}}
- of: configuration.konghq.com/v1 KongConsumer
  ready: false
  from: Kong/kubernetes-ingress-controller internal/controllers/utils/conditions.go
  columns: *KongConsumer
  has: {status: {conditions: [{type: Programmed, status: "False", reason: Invalid, observedGeneration: 2}]}}
- of: configuration.konghq.com/v1 KongConsumer
  ready: false
  from: Kong/kubernetes-ingress-controller internal/controllers/utils/conditions.go
  columns: *KongConsumer
  has: {status: {conditions: [{type: Programmed, status: "True", reason: Programmed, observedGeneration: 1}]}}
- of: configuration.konghq.com/v1alpha1 KongService
  ready: true
  from: Kong/kubernetes-configuration api/configuration/v1alpha1/kongservice_types.go
  columns: &KongService {Programmed: ".status.conditions[?(@.type=='Programmed')].status"}
  has:
    status:
      konnect: {id: 7d1e, controlPlaneID: 02ab}
      conditions:
        - {type: ControlPlaneRefValid, status: "True", reason: Valid, observedGeneration: 2}
        - {type: APIAuthResolvedRef, status: "True", reason: ResolvedRef, observedGeneration: 2}
        - {type: APIAuthValid, status: "True", reason: Valid, observedGeneration: 2}
        - {type: Programmed, status: "True", reason: Programmed, observedGeneration: 2}
- of: configuration.konghq.com/v1alpha1 KongService
  ready: false
  from: Kong/kubernetes-configuration api/configuration/v1alpha1/kongservice_types.go
  columns: *KongService
  has:
    status:
      conditions:
        - {type: Programmed, status: Unknown, reason: Pending}
        - {type: ControlPlaneRefValid, status: "True", reason: Valid, observedGeneration: 2}
        - {type: APIAuthResolvedRef, status: "True", reason: ResolvedRef, observedGeneration: 2}
- of: konnect.konghq.com/v1alpha1 KonnectAPIAuthConfiguration
  ready: true
  from: Kong/kubernetes-configuration api/konnect/v1alpha1/konnect_apiauthconfiguration_types.go
  columns: &KonnectAPIAuthConfiguration
    Valid: ".status.conditions[?(@.type=='APIAuthValid')].status"
    OrgID: ".status.organizationID"
    ServerURL: ".status.serverURL"
  has:
    status:
      organizationID: 5c0d
      serverURL: "https://konnect.example"
      conditions: [{type: APIAuthValid, status: "True", reason: Valid, observedGeneration: 2}]
- of: konnect.konghq.com/v1alpha1 KonnectAPIAuthConfiguration
  ready: false
  from: Kong/kubernetes-configuration api/konnect/v1alpha1/konnect_apiauthconfiguration_types.go
  columns: *KonnectAPIAuthConfiguration
  has: {status: {conditions: [{type: APIAuthValid, status: "False", reason: Invalid, observedGeneration: 2}]}}
- of: gateway-operator.konghq.com/v1beta1 DataPlane
  ready: true
  from: Kong/kubernetes-configuration api/gateway-operator/v1beta1/dataplane_types.go
  columns: &DataPlane {Ready: ".status.conditions[?(@.type=='Ready')].status"}
  has:
    status:
      replicas: 2
      readyReplicas: 2
      service: dataplane-ingress-x
      conditions: [{type: Ready, status: "True", reason: Ready, observedGeneration: 2}]
- of: gateway-operator.konghq.com/v1beta1 DataPlane
  ready: false
  from: Kong/kubernetes-configuration api/gateway-operator/v1beta1/dataplane_types.go
  columns: *DataPlane
  has:
    status:
      replicas: 2
      readyReplicas: 0
      service: dataplane-ingress-x
      conditions: [{type: Ready, status: "False", reason: WaitingToBecomeReady, observedGeneration: 2}]
- of: gateway-operator.konghq.com/v1alpha1 KongPluginInstallation
  ready: true
  from: Kong/kubernetes-configuration api/gateway-operator/v1alpha1/kongplugin_installation_types.go
  columns: {Accepted: ".status.conditions[?(@.type=='Accepted')].status"}
  has:
    status:
      underlyingConfigMapName: x-4k2
      conditions: [{type: Accepted, status: "True", reason: Ready, observedGeneration: 2}]
