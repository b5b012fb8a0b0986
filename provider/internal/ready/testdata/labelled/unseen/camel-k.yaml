# Model-labelled, and written from the source that each entry names.
- of: camel.apache.org/v1 Integration
  ready: true
  from: apache/camel-k pkg/apis/camel/v1/integration_types.go
  columns: &Integration
    Phase: ".status.phase"
    Ready: ".status.conditions[?(@.type==\"Ready\")].status"
    Runtime Provider: ".status.runtimeProvider"
    Runtime Version: ".status.runtimeVersion"
    Catalog Version: ".status.catalog.version"
    Kit: ".status.integrationKit.name"
    Replicas: ".status.replicas"
  has:
    spec: {sources: [{name: route.yaml}]}
    status:
      observedGeneration: 2
      phase: Running
      digest: v9Kq
      version: "2.4.0"
      platform: camel-k
      profile: Kubernetes
      runtimeProvider: quarkus
      runtimeVersion: "3.8.1"
      dependencies: ["camel:log"]
      integrationKit: {name: kit-a1, namespace: ns}
      lastInitTimestamp: "2026-03-01T10:00:00Z"
      replicas: 1
      image: registry.example.com/kit-a1
      selector: "camel.apache.org/integration=x"
      conditions:
        - {type: IntegrationPlatformAvailable, status: "True", reason: IntegrationPlatformAvailable, message: camel-k/camel-k, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: IntegrationKitAvailable, status: "True", reason: IntegrationKitAvailable, message: kit-a1, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: DeploymentAvailable, status: "True", reason: DeploymentAvailable, message: x, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "True", reason: DeploymentReady, message: "1 of 1 is ready", lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: camel.apache.org/v1 Integration
  ready: true
  from: apache/camel-k pkg/apis/camel/v1/integration_types.go
  columns: *Integration
  has:
    spec: {replicas: 3, sources: [{name: route.yaml}]}
    status:
      observedGeneration: 2
      phase: Running
      digest: v9Kq
      version: "2.4.0"
      platform: camel-k
      profile: Kubernetes
      runtimeProvider: quarkus
      runtimeVersion: "3.8.1"
      dependencies: ["camel:log"]
      integrationKit: {name: kit-a1, namespace: ns}
      lastInitTimestamp: "2026-03-01T10:00:00Z"
      replicas: 3
      image: registry.example.com/kit-a1
      selector: "camel.apache.org/integration=x"
      conditions:
        - {type: IntegrationPlatformAvailable, status: "True", reason: IntegrationPlatformAvailable, message: camel-k/camel-k, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: IntegrationKitAvailable, status: "True", reason: IntegrationKitAvailable, message: kit-a1, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: DeploymentAvailable, status: "True", reason: DeploymentAvailable, message: x, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ServiceAvailable, status: "True", reason: ServiceAvailable, message: x, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "True", reason: DeploymentReady, message: "3 of 3 are ready", lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: camel.apache.org/v1 Integration
  ready: true
  from: apache/camel-k pkg/apis/camel/v1/integration_types.go
  columns: *Integration
  has:
    spec: {sources: [{name: route.yaml}]}
    status:
      observedGeneration: 2
      phase: Running
      digest: v9Kq
      version: "2.4.0"
      platform: camel-k
      profile: Knative
      runtimeProvider: quarkus
      runtimeVersion: "3.8.1"
      dependencies: ["camel:log"]
      integrationKit: {name: kit-a1, namespace: ns}
      lastInitTimestamp: "2026-03-01T10:00:00Z"
      replicas: 0
      image: registry.example.com/kit-a1
      selector: "camel.apache.org/integration=x"
      conditions:
        - {type: IntegrationPlatformAvailable, status: "True", reason: IntegrationPlatformAvailable, message: camel-k/camel-k, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: IntegrationKitAvailable, status: "True", reason: IntegrationKitAvailable, message: kit-a1, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: KnativeServiceAvailable, status: "True", reason: KnativeServiceAvailable, message: x, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "True", reason: KnativeServiceReady, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: camel.apache.org/v1 Integration
  ready: true
  from: apache/camel-k pkg/apis/camel/v1/integration_types.go
  columns: *Integration
  has:
    spec: {sources: [{name: route.yaml}]}
    status:
      observedGeneration: 2
      phase: Running
      digest: v9Kq
      version: "2.4.0"
      platform: camel-k
      profile: Kubernetes
      runtimeProvider: quarkus
      runtimeVersion: "3.8.1"
      dependencies: ["camel:log"]
      integrationKit: {name: kit-a1, namespace: ns}
      lastInitTimestamp: "2026-03-01T10:00:00Z"
      replicas: 0
      image: registry.example.com/kit-a1
      selector: "camel.apache.org/integration=x"
      conditions:
        - {type: IntegrationPlatformAvailable, status: "True", reason: IntegrationPlatformAvailable, message: camel-k/camel-k, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: IntegrationKitAvailable, status: "True", reason: IntegrationKitAvailable, message: kit-a1, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CronJobAvailable, status: "True", reason: CronJobAvailableReason, message: x, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "True", reason: CronJobCreated, message: the CronJob exists, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: camel.apache.org/v1 Integration
  ready: false
  from: apache/camel-k pkg/apis/camel/v1/integration_types.go
  columns: *Integration
  has:
    spec: {sources: [{name: route.yaml}]}
    status:
      observedGeneration: 2
      phase: Waiting For Platform
      conditions:
        - {type: IntegrationPlatformAvailable, status: "False", reason: IntegrationPlatformAvailable, message: no platform was found, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: camel.apache.org/v1 Integration
  ready: false
  from: apache/camel-k pkg/apis/camel/v1/integration_types.go
  columns: *Integration
  has:
    spec: {sources: [{name: route.yaml}]}
    status:
      observedGeneration: 2
      phase: Building Kit
      digest: v9Kq
      version: "2.4.0"
      platform: camel-k
      profile: Kubernetes
      runtimeProvider: quarkus
      runtimeVersion: "3.8.1"
      dependencies: ["camel:log"]
      integrationKit: {name: kit-a1, namespace: ns}
      lastInitTimestamp: "2026-03-01T10:00:00Z"
      conditions:
        - {type: IntegrationPlatformAvailable, status: "True", reason: IntegrationPlatformAvailable, message: camel-k/camel-k, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: camel.apache.org/v1 Integration
  ready: false
  from: apache/camel-k pkg/apis/camel/v1/integration_types.go
  columns: *Integration
  has:
    spec: {sources: [{name: route.yaml}]}
    status:
      observedGeneration: 2
      phase: Running
      digest: v9Kq
      version: "2.4.0"
      platform: camel-k
      profile: Kubernetes
      runtimeProvider: quarkus
      runtimeVersion: "3.8.1"
      dependencies: ["camel:log"]
      integrationKit: {name: kit-a1, namespace: ns}
      lastInitTimestamp: "2026-03-01T10:00:00Z"
      replicas: 1
      image: registry.example.com/kit-a1
      selector: "camel.apache.org/integration=x"
      conditions:
        - {type: IntegrationPlatformAvailable, status: "True", reason: IntegrationPlatformAvailable, message: camel-k/camel-k, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: IntegrationKitAvailable, status: "True", reason: IntegrationKitAvailable, message: kit-a1, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: DeploymentAvailable, status: "True", reason: DeploymentAvailable, message: x, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "False", reason: DeploymentProgressing, message: "0 of 1 is ready", lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: camel.apache.org/v1 Integration
  ready: false
  from: apache/camel-k pkg/apis/camel/v1/integration_types.go
  columns: *Integration
  has:
    spec: {sources: [{name: route.yaml}]}
    status:
      observedGeneration: 2
      phase: Error
      digest: v9Kq
      version: "2.4.0"
      platform: camel-k
      profile: Kubernetes
      runtimeProvider: quarkus
      runtimeVersion: "3.8.1"
      dependencies: ["camel:log"]
      integrationKit: {name: kit-a1, namespace: ns}
      lastInitTimestamp: "2026-03-01T10:00:00Z"
      replicas: 1
      image: registry.example.com/kit-a1
      selector: "camel.apache.org/integration=x"
      conditions:
        - {type: IntegrationPlatformAvailable, status: "True", reason: IntegrationPlatformAvailable, message: camel-k/camel-k, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: IntegrationKitAvailable, status: "True", reason: IntegrationKitAvailable, message: kit-a1, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: DeploymentAvailable, status: "True", reason: DeploymentAvailable, message: x, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "False", reason: Error, message: the container keeps crashing, lastTransitionTime: "2026-03-01T10:04:00Z"}
