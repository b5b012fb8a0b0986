# From kubevirt.io/api and kubevirt.io/containerized-data-importer-api.
# A VirtualMachine's observedGeneration is the one that its instance runs. After a change to a stopped machine, or one that
# takes a restart, it stays behind, and the wait needs ignoreGeneration.
- kinds: [VirtualMachine.kubevirt.io]
  when: spec.runStrategy == 'Halted' || spec.running == false
  ready: ["status.printableStatus == 'Stopped'"]

- kinds: [VirtualMachine.kubevirt.io]
  ready: ["status.?ready.orValue(false) || status.printableStatus == 'Stopped' && spec.runStrategy == 'Manual'"]
  failed: ["status.printableStatus in ['CrashLoopBackOff', 'ErrImagePull', 'ImagePullBackOff']"]
  failAfter: 25s

- kinds: [VirtualMachineInstance.kubevirt.io]
  ready: ["condition('Ready') || status.phase == 'Succeeded'"]
  failed: &failed ["status.phase == 'Failed'"]

# A ready count of zero is left out.
- kinds: [VirtualMachineInstanceReplicaSet.kubevirt.io, VirtualMachinePool.pool.kubevirt.io]
  ready: ["status.?readyReplicas.orValue(0) >= self.?spec.replicas.orValue(1)"]

- kinds: [VirtualMachineInstanceMigration.kubevirt.io, VirtualMachineClone.clone.kubevirt.io]
  ready: ["status.phase == 'Succeeded'"]
  failed: *failed

- kinds: [VirtualMachineSnapshot.snapshot.kubevirt.io]
  ready: [status.readyToUse]
  failed: *failed

- kinds: [VirtualMachineRestore.snapshot.kubevirt.io]
  ready: [status.complete]
  failed: [condition=Failure]

- kinds: [VirtualMachineExport.export.kubevirt.io]
  ready: ["status.phase == 'Ready'"]

- kinds: [KubeVirt.kubevirt.io, CDI.cdi.kubevirt.io]
  ready: [condition=Available, "!condition('Progressing') && !condition('Degraded')"]

# In all but the first of these phases, it waits for a machine or an upload that comes after it.
- kinds: [DataVolume.cdi.kubevirt.io]
  ready: ["status.phase in ['Succeeded', 'WaitForFirstConsumer', 'PendingPopulation', 'UploadReady']"]
  failed: *failed

- kinds: [DataSource.cdi.kubevirt.io]
  ready: [condition=Ready]

- kinds: [DataImportCron.cdi.kubevirt.io]
  ready: [condition=UpToDate]

- kinds:
    - "*.instancetype.kubevirt.io"
    - MigrationPolicy.migrations.kubevirt.io
    - VirtualMachineInstancePreset.kubevirt.io
    - CDIConfig.cdi.kubevirt.io
    - StorageProfile.cdi.kubevirt.io
    - VolumeCloneSource.cdi.kubevirt.io
    - VolumeImportSource.cdi.kubevirt.io
    - VolumeUploadSource.cdi.kubevirt.io
  passive: true
