- of: kubevirt.io/v1 VirtualMachine
  is: ready
  has: {spec: {running: false}, status: {printableStatus: Stopped, conditions: [{type: Ready, status: "False"}]}}
  evidence: [spec.running, status.printableStatus]
- of: kubevirt.io/v1 VirtualMachine
  is: pending
  has: {spec: {runStrategy: Halted}, status: {printableStatus: Running, ready: true}}
  evidence: [spec.runStrategy]
- of: kubevirt.io/v1 VirtualMachine
  is: ready
  has: {spec: {runStrategy: Always}, status: {printableStatus: Running, ready: true}}
  evidence: [status.ready]
- of: kubevirt.io/v1 VirtualMachine
  is: ready
  has: {spec: {runStrategy: Manual}, status: {printableStatus: Stopped}}
  evidence: [spec.runStrategy, status.printableStatus]
- of: kubevirt.io/v1 VirtualMachine
  is: pending
  has: {spec: {runStrategy: Always}, status: {printableStatus: Stopped}}
- of: kubevirt.io/v1 VirtualMachine
  is: failed
  has: {spec: {running: true}, status: {printableStatus: ImagePullBackOff}}
- of: kubevirt.io/v1 VirtualMachineInstance
  is: ready
  has: {status: {phase: Running, conditions: [{type: Ready, status: "True"}, {type: LiveMigratable, status: "False"}]}}
  evidence: [status.conditions.Ready]
- of: kubevirt.io/v1 VirtualMachineInstance
  is: pending
  has: {status: {phase: Running, conditions: [{type: Ready, status: "False"}]}}
- of: kubevirt.io/v1 VirtualMachineInstance
  is: failed
  has: {status: {phase: Failed}}
- of: pool.kubevirt.io/v1beta1 VirtualMachinePool
  is: ready
  has: {spec: {replicas: 2}, status: {replicas: 2, readyReplicas: 2}}
  evidence: [status.readyReplicas]
- of: kubevirt.io/v1 VirtualMachineInstanceReplicaSet
  is: pending
  has: {status: {replicas: 1}}
- of: clone.kubevirt.io/v1beta1 VirtualMachineClone
  is: ready
  has: {status: {phase: Succeeded}}
  evidence: [status.phase]
- of: kubevirt.io/v1 VirtualMachineInstanceMigration
  is: pending
  has: {status: {phase: Running}}
- of: kubevirt.io/v1 VirtualMachineInstanceMigration
  is: failed
  has: {status: {phase: Failed}}
- of: snapshot.kubevirt.io/v1beta1 VirtualMachineSnapshot
  is: ready
  has: {status: {phase: Succeeded, readyToUse: true}}
  evidence: [status.readyToUse]
- of: snapshot.kubevirt.io/v1beta1 VirtualMachineSnapshot
  is: pending
  has: {status: {phase: Succeeded, readyToUse: false}}
- of: snapshot.kubevirt.io/v1beta1 VirtualMachineSnapshot
  is: failed
  has: {status: {phase: Failed}}
- of: snapshot.kubevirt.io/v1beta1 VirtualMachineRestore
  is: ready
  has: {status: {complete: true}}
  evidence: [status.complete]
- of: snapshot.kubevirt.io/v1beta1 VirtualMachineRestore
  is: pending
  has: {status: {complete: false}}
- of: snapshot.kubevirt.io/v1beta1 VirtualMachineRestore
  is: failed
  has: {status: {complete: false, conditions: [{type: Failure, status: "True"}]}}
- of: export.kubevirt.io/v1beta1 VirtualMachineExport
  is: ready
  has: {status: {phase: Ready}}
  evidence: [status.phase]
- of: export.kubevirt.io/v1beta1 VirtualMachineExport
  is: pending
  has: {status: {phase: Pending}}
- of: cdi.kubevirt.io/v1beta1 CDI
  is: ready
  has: {status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False"}, {type: Degraded, status: "False"}]}}
  evidence: [status.conditions.Available]
- of: kubevirt.io/v1 KubeVirt
  is: pending
  has: {status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True"}, {type: Degraded, status: "True"}]}}
- of: cdi.kubevirt.io/v1beta1 DataVolume
  is: ready
  has: {status: {phase: PendingPopulation}}
  evidence: [status.phase]
- of: cdi.kubevirt.io/v1beta1 DataVolume
  is: pending
  has: {status: {phase: ImportInProgress}}
- of: cdi.kubevirt.io/v1beta1 DataVolume
  is: failed
  has: {status: {phase: Failed}}
- of: cdi.kubevirt.io/v1beta1 DataSource
  is: ready
  has: {status: {conditions: [{type: Ready, status: "True"}]}}
  evidence: [status.conditions.Ready]
- of: cdi.kubevirt.io/v1beta1 DataSource
  is: pending
  has: {status: {conditions: [{type: Ready, status: "False"}]}}
- of: cdi.kubevirt.io/v1beta1 DataImportCron
  is: ready
  has: {status: {conditions: [{type: UpToDate, status: "True"}]}}
  evidence: [status.conditions.UpToDate]
- of: cdi.kubevirt.io/v1beta1 DataImportCron
  is: pending
  has: {status: {conditions: [{type: UpToDate, status: "False"}]}}
- of: instancetype.kubevirt.io/v1beta1 VirtualMachineInstancetype
  is: ready
  has: {}
