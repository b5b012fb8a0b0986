# KubeVirt and its Containerized Data Importer: model-labelled objects, written from the source that each names.

# Running, on a disk that cannot migrate.
- of: kubevirt.io/v1 VirtualMachine
  ready: true
  from: kubevirt/kubevirt pkg/virt-controller/watch/vm/vm.go
  columns: &VirtualMachine
    Age: .metadata.creationTimestamp
    Status: .status.printableStatus
    Ready: ".status.conditions[?(@.type=='Ready')].status"
  has:
    spec: {runStrategy: Always}
    status:
      printableStatus: Running
      runStrategy: Always
      volumeSnapshotStatuses: [{name: root, enabled: true}]
      created: true
      observedGeneration: 2
      desiredGeneration: 2
      ready: true
      conditions:
        - {type: Ready, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: DataVolumesReady, status: "True", reason: AllDVsReady, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: LiveMigratable, status: "False", reason: DisksNotLiveMigratable, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: StorageLiveMigratable, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: AgentConnected, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}

# Stopped, as the spec asks.
- of: kubevirt.io/v1 VirtualMachine
  ready: true
  from: kubevirt/kubevirt pkg/virt-controller/watch/vm/vm.go
  columns: *VirtualMachine
  has:
    spec: {runStrategy: Halted}
    status:
      printableStatus: Stopped
      runStrategy: Halted
      volumeSnapshotStatuses: [{name: root, enabled: true}]
      conditions: [{type: Ready, status: "False", reason: VMINotExists, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# Its disk is being imported.
- of: kubevirt.io/v1 VirtualMachine
  ready: false
  from: kubevirt/kubevirt pkg/virt-controller/watch/vm/vm.go
  columns: *VirtualMachine
  has:
    spec: {runStrategy: Always}
    status:
      printableStatus: Provisioning
      runStrategy: Always
      volumeSnapshotStatuses: [{name: root, enabled: true}]
      conditions: [{type: Ready, status: "False", reason: VMINotExists, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# No node has room.
- of: kubevirt.io/v1 VirtualMachine
  ready: false
  from: kubevirt/kubevirt pkg/virt-controller/watch/vm/vm.go
  columns: *VirtualMachine
  has:
    spec: {runStrategy: Always}
    status:
      printableStatus: ErrorUnschedulable
      runStrategy: Always
      volumeSnapshotStatuses: [{name: root, enabled: true}]
      created: true
      observedGeneration: 2
      desiredGeneration: 2
      conditions:
        - {type: Ready, status: "False", reason: GuestNotRunning, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: PodScheduled, status: "False", reason: Unschedulable, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Running.
- of: kubevirt.io/v1 VirtualMachineInstance
  ready: true
  from: kubevirt/kubevirt staging/src/kubevirt.io/api/core/v1/types.go
  columns: &VirtualMachineInstance
    Age: .metadata.creationTimestamp
    Phase: .status.phase
    IP: ".status.interfaces[0].ipAddress"
    NodeName: .status.nodeName
    Ready: ".status.conditions[?(@.type=='Ready')].status"
    Live-Migratable: ".status.conditions[?(@.type=='LiveMigratable')].status"
    Paused: ".status.conditions[?(@.type=='Paused')].status"
  has:
    status:
      phase: Running
      nodeName: n1
      qosClass: Burstable
      migrationMethod: BlockMigration
      guestOSInfo: {}
      interfaces: [{name: default, ipAddress: 10.1.0.8}]
      conditions:
        - {type: Ready, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: LiveMigratable, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}

# Its Pod is starting.
- of: kubevirt.io/v1 VirtualMachineInstance
  ready: false
  from: kubevirt/kubevirt staging/src/kubevirt.io/api/core/v1/types.go
  columns: *VirtualMachineInstance
  has:
    status:
      phase: Scheduling
      qosClass: Burstable
      guestOSInfo: {}
      conditions: [{type: Ready, status: "False", reason: GuestNotRunning, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# Deployed.
- of: kubevirt.io/v1 KubeVirt
  ready: true
  from: kubevirt/kubevirt pkg/virt-operator/util/client.go
  columns: &KubeVirt
    Age: .metadata.creationTimestamp
    Phase: .status.phase
  has:
    status:
      operatorVersion: v1.6.0
      targetKubeVirtVersion: v1.6.0
      defaultArchitecture: amd64
      phase: Deployed
      observedGeneration: 2
      observedKubeVirtVersion: v1.6.0
      outdatedVirtualMachineInstanceWorkloads: 0
      conditions:
        - {type: Available, status: "True", reason: AllComponentsReady, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Progressing, status: "False", reason: AllComponentsReady, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Degraded, status: "False", reason: AllComponentsReady, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Created, status: "True", reason: AllResourcesCreated, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Deploying.
- of: kubevirt.io/v1 KubeVirt
  ready: false
  from: kubevirt/kubevirt pkg/virt-operator/util/client.go
  columns: *KubeVirt
  has:
    status:
      operatorVersion: v1.6.0
      targetKubeVirtVersion: v1.6.0
      defaultArchitecture: amd64
      phase: Deploying
      conditions:
        - {type: Available, status: "False", reason: DeploymentInProgress, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Progressing, status: "True", reason: DeploymentInProgress, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Degraded, status: "False", reason: DeploymentInProgress, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Imported.
- of: cdi.kubevirt.io/v1beta1 DataVolume
  ready: true
  from: kubevirt/containerized-data-importer pkg/controller/datavolume/conditions.go
  columns: &DataVolume
    Phase: .status.phase
    Progress: .status.progress
    Restarts: .status.restartCount
    Age: .metadata.creationTimestamp
  has:
    status:
      phase: Succeeded
      progress: 100.0%
      claimName: x
      conditions:
        - {type: Bound, status: "True", reason: Bound, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Running, status: "False", reason: Completed, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Nothing happens until a machine uses it.
- of: cdi.kubevirt.io/v1beta1 DataVolume
  ready: true
  from: kubevirt/containerized-data-importer pkg/controller/datavolume/conditions.go
  columns: *DataVolume
  has:
    status:
      phase: WaitForFirstConsumer
      progress: N/A
      claimName: x
      conditions:
        - {type: Bound, status: "False", reason: Pending, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: "False", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Running, status: "False", lastTransitionTime: "2026-03-02T10:00:00Z"}

# Importing.
- of: cdi.kubevirt.io/v1beta1 DataVolume
  ready: false
  from: kubevirt/containerized-data-importer pkg/controller/datavolume/conditions.go
  columns: *DataVolume
  has:
    status:
      phase: ImportInProgress
      progress: 41.07%
      claimName: x
      conditions:
        - {type: Bound, status: "True", reason: Bound, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: "False", reason: TransferRunning, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Running, status: "True", reason: Pod is running, lastTransitionTime: "2026-03-02T10:00:00Z"}

# The source is missing.
- of: cdi.kubevirt.io/v1beta1 DataVolume
  ready: false
  from: kubevirt/containerized-data-importer pkg/controller/datavolume/conditions.go
  columns: *DataVolume
  has:
    status:
      phase: ImportInProgress
      progress: N/A
      claimName: x
      restartCount: 4
      conditions:
        - {type: Bound, status: "True", reason: Bound, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: "False", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Running, status: "False", reason: Error, message: status 404 from the source, lastTransitionTime: "2026-03-02T10:00:00Z"}
