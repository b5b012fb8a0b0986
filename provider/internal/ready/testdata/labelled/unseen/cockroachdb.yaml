# Model-labelled, and written from the source that each entry names.
- of: crdb.cockroachlabs.com/v1alpha1 CrdbCluster
  ready: true
  from: cockroachdb/cockroach-operator pkg/controller/cluster_controller.go
  has:
    spec: {nodes: 3, tlsEnabled: true, cockroachDBVersion: v24.2.2}
    status:
      clusterStatus: Finished
      version: v24.2.2
      crdbcontainerimage: "cockroachdb/cockroach:v24.2.2"
      conditions:
        - {type: Initialized, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CrdbVersionChecked, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertificateGenerated, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
      operatorActions: [{type: Initialize, status: Finished, lastTransitionTime: "2026-03-01T10:04:00Z"}]
- of: crdb.cockroachlabs.com/v1alpha1 CrdbCluster
  ready: true
  from: cockroachdb/cockroach-operator pkg/controller/cluster_controller.go
  has:
    spec: {nodes: 3, tlsEnabled: false, cockroachDBVersion: v24.2.2}
    status:
      clusterStatus: Finished
      version: v24.2.2
      crdbcontainerimage: "cockroachdb/cockroach:v24.2.2"
      conditions:
        - {type: Initialized, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CrdbVersionChecked, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
      operatorActions: [{type: Initialize, status: Finished, lastTransitionTime: "2026-03-01T10:04:00Z"}]
- of: crdb.cockroachlabs.com/v1alpha1 CrdbCluster
  ready: true
  from: cockroachdb/cockroach-operator pkg/controller/cluster_controller.go
  has:
    spec: {nodes: 4, tlsEnabled: true, cockroachDBVersion: v24.2.2}
    status:
      clusterStatus: Finished
      version: v24.2.2
      crdbcontainerimage: "cockroachdb/cockroach:v24.2.2"
      conditions:
        - {type: Initialized, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CrdbVersionChecked, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertificateGenerated, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Decommission, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
      operatorActions: [{type: Initialize, status: Finished, lastTransitionTime: "2026-03-01T10:04:00Z"}]
- of: crdb.cockroachlabs.com/v1alpha1 CrdbCluster
  ready: true
  from: cockroachdb/cockroach-operator pkg/controller/cluster_controller.go
  has:
    spec: {nodes: 5, tlsEnabled: true, cockroachDBVersion: v24.2.2}
    status:
      clusterStatus: Finished
      version: v24.2.2
      crdbcontainerimage: "cockroachdb/cockroach:v24.2.2"
      conditions:
        - {type: Initialized, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CrdbVersionChecked, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertificateGenerated, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
      operatorActions:
        - {type: VersionCheckerAction, status: Finished, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Initialize, status: Finished, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: crdb.cockroachlabs.com/v1alpha1 CrdbCluster
  ready: false
  from: cockroachdb/cockroach-operator pkg/controller/cluster_controller.go
  has:
    spec: {nodes: 3, tlsEnabled: true, cockroachDBVersion: v24.2.2}
    status:
      clusterStatus: Starting
      conditions:
        - {type: Initialized, status: "False", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CrdbVersionChecked, status: "False", lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: crdb.cockroachlabs.com/v1alpha1 CrdbCluster
  ready: false
  from: cockroachdb/cockroach-operator pkg/controller/cluster_controller.go
  has:
    spec: {nodes: 3, tlsEnabled: true, cockroachDBVersion: v24.2.2}
    status:
      clusterStatus: Starting
      version: v24.2.2
      crdbcontainerimage: "cockroachdb/cockroach:v24.2.2"
      conditions:
        - {type: Initialized, status: "False", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CrdbVersionChecked, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertificateGenerated, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: crdb.cockroachlabs.com/v1alpha1 CrdbCluster
  ready: false
  from: cockroachdb/cockroach-operator pkg/controller/cluster_controller.go
  has:
    spec: {nodes: 3, tlsEnabled: true, cockroachDBVersion: v24.2.2}
    status:
      clusterStatus: Failed
      version: v24.2.2
      crdbcontainerimage: "cockroachdb/cockroach:v24.2.2"
      conditions:
        - {type: Initialized, status: "False", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CrdbVersionChecked, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertificateGenerated, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
      operatorActions:
        - {type: Initialize, status: Failed, message: the first pod is not running, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: crdb.cockroachlabs.com/v1alpha1 CrdbCluster
  ready: false
  from: cockroachdb/cockroach-operator pkg/controller/cluster_controller.go
  has:
    spec: {nodes: 3, tlsEnabled: true, cockroachDBVersion: v24.2.2}
    status:
      clusterStatus: Failed
      conditions:
        - {type: Initialized, status: "False", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CrdbVersionChecked, status: "False", lastTransitionTime: "2026-03-01T10:04:00Z"}
      operatorActions:
        - {type: VersionCheckerAction, status: Failed, message: the image could not be pulled, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: crdb.cockroachlabs.com/v1alpha1 CrdbCluster
  ready: false
  from: cockroachdb/cockroach-operator pkg/controller/cluster_controller.go
  has:
    spec: {nodes: 3, tlsEnabled: true, cockroachDBVersion: v24.2.2}
    status:
      clusterStatus: Failed
      version: v24.2.2
      crdbcontainerimage: "cockroachdb/cockroach:v24.2.2"
      conditions:
        - {type: Initialized, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CrdbVersionChecked, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: CertificateGenerated, status: "True", lastTransitionTime: "2026-03-01T10:04:00Z"}
      operatorActions:
        - {type: Initialize, status: Finished, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: PartitionedUpdate, status: Failed, message: a pod did not come back after its update, lastTransitionTime: "2026-03-01T10:04:00Z"}
