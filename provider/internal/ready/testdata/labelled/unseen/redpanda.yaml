# Model-labelled, and written from the source that each entry names.
- of: cluster.redpanda.com/v1alpha2 Redpanda
  ready: true
  from: redpanda-data/redpanda-operator operator/statuses.yaml
  columns: &Redpanda
    Ready: ".status.conditions[?(@.type==\"Ready\")].status"
    Status: ".status.conditions[?(@.type==\"Ready\")].message"
    License: ".status.conditions[?(@.type==\"LicenseValid\")].message"
  has:
    spec: {clusterSpec: {statefulset: {replicas: 3}}}
    status:
      conditions:
        - {type: Ready, status: "True", reason: Ready, message: brokers are serving, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Healthy, status: "True", reason: Healthy, message: no broker is down, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: LicenseValid, status: "False", reason: NotPresent, message: no licence is loaded, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ResourcesSynced, status: "True", reason: Synced, message: objects are applied, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ConfigurationApplied, status: "True", reason: Applied, message: settings are applied, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Quiesced, status: "True", reason: Quiesced, message: nothing is left to do, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Stable, status: "True", reason: Stable, message: settled, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      nodePools: [{name: x, replicas: 3, desiredReplicas: 3, upToDateReplicas: 3, readyReplicas: 3, runningReplicas: 3}]
      license: {violation: false, inUseFeatures: []}
- of: cluster.redpanda.com/v1alpha2 Redpanda
  ready: true
  from: redpanda-data/redpanda-operator operator/statuses.yaml
  columns: *Redpanda
  has:
    spec: {clusterSpec: {statefulset: {replicas: 3}}}
    status:
      conditions:
        - {type: Ready, status: "True", reason: Ready, message: brokers are serving, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Healthy, status: "True", reason: Healthy, message: no broker is down, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: LicenseValid, status: "True", reason: Valid, message: the licence is current, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ResourcesSynced, status: "True", reason: Synced, message: objects are applied, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ConfigurationApplied, status: "True", reason: Applied, message: settings are applied, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Quiesced, status: "True", reason: Quiesced, message: nothing is left to do, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Stable, status: "True", reason: Stable, message: settled, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      nodePools: [{name: x, replicas: 3, desiredReplicas: 3, upToDateReplicas: 3, readyReplicas: 3, runningReplicas: 3}]
      license: {violation: false, inUseFeatures: [], type: enterprise, organization: example, expiration: "2027-03-01T00:00:00Z"}
- of: cluster.redpanda.com/v1alpha2 Redpanda
  ready: false
  from: redpanda-data/redpanda-operator operator/statuses.yaml
  columns: *Redpanda
  has:
    spec: {clusterSpec: {statefulset: {replicas: 3}}}
    status:
      conditions:
        - {type: Ready, status: "False", reason: NotReady, message: no broker is ready, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Healthy, status: Unknown, reason: NotReconciled, message: not looked at yet, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: LicenseValid, status: Unknown, reason: NotReconciled, message: not looked at yet, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ResourcesSynced, status: "True", reason: Synced, message: objects are applied, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ConfigurationApplied, status: Unknown, reason: NotReconciled, message: not looked at yet, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Quiesced, status: "False", reason: StillReconciling, message: work remains, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Stable, status: "False", reason: Unstable, message: not settled, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      nodePools: [{name: x, replicas: 3, desiredReplicas: 3, upToDateReplicas: 3, runningReplicas: 3}]
- of: cluster.redpanda.com/v1alpha2 Redpanda
  ready: false
  from: redpanda-data/redpanda-operator operator/statuses.yaml
  columns: *Redpanda
  has:
    spec: {clusterSpec: {statefulset: {replicas: 3}}}
    status:
      conditions:
        - {type: Ready, status: "True", reason: Ready, message: brokers are serving, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Healthy, status: "False", reason: NotHealthy, message: a broker is down, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: LicenseValid, status: "False", reason: NotPresent, message: no licence is loaded, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ResourcesSynced, status: "True", reason: Synced, message: objects are applied, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ConfigurationApplied, status: "True", reason: Applied, message: settings are applied, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Quiesced, status: "False", reason: StillReconciling, message: work remains, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Stable, status: "False", reason: Unstable, message: not settled, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      nodePools: [{name: x, replicas: 3, desiredReplicas: 3, upToDateReplicas: 3, readyReplicas: 2, runningReplicas: 3}]
      license: {violation: false, inUseFeatures: []}
- of: cluster.redpanda.com/v1alpha2 Redpanda
  ready: false
  from: redpanda-data/redpanda-operator operator/statuses.yaml
  columns: *Redpanda
  has:
    spec: {clusterSpec: {statefulset: {replicas: 3}}}
    status:
      conditions:
        - {type: Ready, status: "True", reason: Ready, message: brokers are serving, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Healthy, status: "True", reason: Healthy, message: no broker is down, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: LicenseValid, status: "False", reason: NotPresent, message: no licence is loaded, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ResourcesSynced, status: "True", reason: Synced, message: objects are applied, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: ConfigurationApplied, status: "False", reason: TerminalError, message: a cluster property is invalid, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Quiesced, status: "True", reason: Quiesced, message: nothing is left to do, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Stable, status: "False", reason: Unstable, message: not settled, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      nodePools: [{name: x, replicas: 3, desiredReplicas: 3, upToDateReplicas: 3, readyReplicas: 3, runningReplicas: 3}]
      license: {violation: false, inUseFeatures: []}
- of: cluster.redpanda.com/v1alpha2 Topic
  ready: true
  from: redpanda-data/redpanda-operator operator/api/redpanda/v1alpha2/topic_types.go
  columns: &Topic {Ready: ".status.conditions[?(@.type==\"Ready\")].status", Status: ".status.conditions[?(@.type==\"Ready\")].message"}
  has:
    spec: {partitions: 3, replicationFactor: 3}
    status:
      observedGeneration: 2
      conditions:
        - {type: Ready, status: "True", reason: Succeeded, message: the topic matches its spec, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
      topicConfiguration:
        - {name: cleanup.policy, value: delete, source: DEFAULT_CONFIG, configType: STRING, isDefault: false, isSensitive: false, readOnly: false, unknownTags: {}}
- of: cluster.redpanda.com/v1alpha2 Topic
  ready: false
  from: redpanda-data/redpanda-operator operator/api/redpanda/v1alpha2/topic_types.go
  columns: *Topic
  has:
    spec: {partitions: 3, replicationFactor: 3}
    status:
      observedGeneration: 2
      conditions:
        - {type: Ready, status: "False", reason: Failed, message: the topic could not be made, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: cluster.redpanda.com/v1alpha2 User
  ready: true
  from: redpanda-data/redpanda-operator operator/api/redpanda/v1alpha2/common.go
  columns: &User
    Synced: ".status.conditions[?(@.type==\"Synced\")].status"
    Managing User: ".status.managedUser"
    Managing ACLs: ".status.managedAcls"
  has:
    status:
      observedGeneration: 2
      managedUser: true
      managedAcls: true
      conditions:
        - {type: Synced, status: "True", reason: Synced, message: the user is in the cluster, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: cluster.redpanda.com/v1alpha2 User
  ready: false
  from: redpanda-data/redpanda-operator operator/api/redpanda/v1alpha2/common.go
  columns: *User
  has:
    status:
      observedGeneration: 2
      conditions:
        - {type: Synced, status: "False", reason: ClusterRefInvalid, message: the named cluster is missing, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
