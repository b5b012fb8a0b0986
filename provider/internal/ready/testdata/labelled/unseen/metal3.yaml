# Model-labelled, and written from the source that each entry names.
- of: metal3.io/v1alpha1 BareMetalHost
  ready: true
  from: metal3-io/baremetal-operator internal/controller/metal3.io/baremetalhost_controller.go
  columns: &BareMetalHost
    Status: ".status.operationalStatus"
    State: ".status.provisioning.state"
    Consumer: ".spec.consumerRef.name"
    BMC: ".spec.bmc.address"
    Online: ".spec.online"
    Error: ".status.errorType"
    Age: ".metadata.creationTimestamp"
  has:
    spec:
      online: true
      bmc: {address: "redfish://192.0.2.9/redfish/v1/Systems/1", credentialsName: bmc}
      image: {url: "http://images.example.com/os.qcow2", checksum: "http://images.example.com/os.sha256"}
    status:
      operationalStatus: OK
      errorCount: 0
      errorMessage: ""
      poweredOn: true
      provisioningFailCount: 0
      lastUpdated: "2026-03-01T10:04:00Z"
      provisioning:
        ID: "8a3c"
        state: provisioned
        bootMode: UEFI
        image: {url: "http://images.example.com/os.qcow2", checksum: "http://images.example.com/os.sha256"}
      triedCredentials: {credentials: {name: bmc, namespace: ns}, credentialsVersion: "812"}
      goodCredentials: {credentials: {name: bmc, namespace: ns}, credentialsVersion: "812"}
      operationHistory: {register: {start: "2026-03-01T10:00:00Z", end: "2026-03-01T10:04:00Z"}}
      hardware: {hostname: x, ramMebibytes: 65536, cpu: {arch: x86_64, count: 16}}
      conditions:
        - {type: Manageable, status: "True", reason: Manageable, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: AvailableForProvisioning, status: "False", reason: NotAvailable, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Provisioned, status: "True", reason: Provisioned, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "True", reason: Provisioned, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Progressing, status: "False", reason: NotProgressing, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Healthy, status: "True", reason: Healthy, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: metal3.io/v1alpha1 BareMetalHost
  ready: true
  from: metal3-io/baremetal-operator internal/controller/metal3.io/baremetalhost_controller.go
  columns: *BareMetalHost
  has:
    spec: {online: true, bmc: {address: "redfish://192.0.2.9/redfish/v1/Systems/1", credentialsName: bmc}}
    status:
      operationalStatus: OK
      errorCount: 0
      errorMessage: ""
      poweredOn: true
      provisioningFailCount: 0
      lastUpdated: "2026-03-01T10:04:00Z"
      provisioning: {ID: "8a3c", state: available, bootMode: UEFI, image: {url: ""}}
      triedCredentials: {credentials: {name: bmc, namespace: ns}, credentialsVersion: "812"}
      goodCredentials: {credentials: {name: bmc, namespace: ns}, credentialsVersion: "812"}
      operationHistory: {register: {start: "2026-03-01T10:00:00Z", end: "2026-03-01T10:04:00Z"}}
      hardware: {hostname: x, ramMebibytes: 65536, cpu: {arch: x86_64, count: 16}}
      conditions:
        - {type: Manageable, status: "True", reason: Manageable, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: AvailableForProvisioning, status: "True", reason: Available, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Provisioned, status: "False", reason: NotProvisioned, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "False", reason: NotProvisioned, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Progressing, status: "False", reason: NotProgressing, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Healthy, status: "True", reason: Healthy, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: metal3.io/v1alpha1 BareMetalHost
  ready: true
  from: metal3-io/baremetal-operator internal/controller/metal3.io/baremetalhost_controller.go
  columns: *BareMetalHost
  has:
    spec:
      online: true
      bmc: {address: "redfish://192.0.2.9/redfish/v1/Systems/1", credentialsName: bmc}
      externallyProvisioned: true
    status:
      operationalStatus: OK
      errorCount: 0
      errorMessage: ""
      poweredOn: true
      provisioningFailCount: 0
      lastUpdated: "2026-03-01T10:04:00Z"
      provisioning: {ID: "8a3c", state: externally provisioned, bootMode: UEFI, image: {url: ""}}
      triedCredentials: {credentials: {name: bmc, namespace: ns}, credentialsVersion: "812"}
      goodCredentials: {credentials: {name: bmc, namespace: ns}, credentialsVersion: "812"}
      operationHistory: {register: {start: "2026-03-01T10:00:00Z", end: "2026-03-01T10:04:00Z"}}
      conditions:
        - {type: Manageable, status: "True", reason: Manageable, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: AvailableForProvisioning, status: "False", reason: NotAvailable, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Provisioned, status: "True", reason: Provisioned, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "True", reason: Provisioned, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Progressing, status: "False", reason: NotProgressing, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Healthy, status: "True", reason: Healthy, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: metal3.io/v1alpha1 BareMetalHost
  ready: false
  from: metal3-io/baremetal-operator internal/controller/metal3.io/baremetalhost_controller.go
  columns: *BareMetalHost
  has:
    spec: {online: true, bmc: {address: "redfish://192.0.2.9/redfish/v1/Systems/1", credentialsName: bmc}}
    status:
      operationalStatus: OK
      errorCount: 0
      errorMessage: ""
      poweredOn: false
      provisioningFailCount: 0
      lastUpdated: "2026-03-01T10:04:00Z"
      provisioning: {ID: "8a3c", state: registering, bootMode: UEFI, image: {url: ""}}
      triedCredentials: {credentials: {name: bmc, namespace: ns}, credentialsVersion: "812"}
      goodCredentials: {}
      operationHistory: {register: {start: "2026-03-01T10:00:00Z"}}
      conditions:
        - {type: Manageable, status: "False", reason: Registering, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: AvailableForProvisioning, status: "False", reason: NotAvailable, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Provisioned, status: "False", reason: NotProvisioned, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "False", reason: NotProvisioned, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Progressing, status: "True", reason: Registering, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Healthy, status: Unknown, reason: Unknown, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: metal3.io/v1alpha1 BareMetalHost
  ready: false
  from: metal3-io/baremetal-operator internal/controller/metal3.io/baremetalhost_controller.go
  columns: *BareMetalHost
  has:
    spec: {online: true, bmc: {address: "redfish://192.0.2.9/redfish/v1/Systems/1", credentialsName: bmc}}
    status:
      operationalStatus: OK
      errorCount: 0
      errorMessage: ""
      poweredOn: true
      provisioningFailCount: 0
      lastUpdated: "2026-03-01T10:04:00Z"
      provisioning: {ID: "8a3c", state: inspecting, bootMode: UEFI, image: {url: ""}}
      triedCredentials: {credentials: {name: bmc, namespace: ns}, credentialsVersion: "812"}
      goodCredentials: {credentials: {name: bmc, namespace: ns}, credentialsVersion: "812"}
      operationHistory: {register: {start: "2026-03-01T10:00:00Z", end: "2026-03-01T10:04:00Z"}}
      conditions:
        - {type: Manageable, status: "True", reason: Manageable, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: AvailableForProvisioning, status: "False", reason: NotAvailable, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Provisioned, status: "False", reason: NotProvisioned, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "False", reason: NotProvisioned, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Progressing, status: "True", reason: Inspecting, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Healthy, status: "True", reason: Healthy, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: metal3.io/v1alpha1 BareMetalHost
  ready: false
  from: metal3-io/baremetal-operator internal/controller/metal3.io/baremetalhost_controller.go
  columns: *BareMetalHost
  has:
    spec:
      online: true
      bmc: {address: "redfish://192.0.2.9/redfish/v1/Systems/1", credentialsName: bmc}
      image: {url: "http://images.example.com/os.qcow2", checksum: "http://images.example.com/os.sha256"}
    status:
      operationalStatus: OK
      errorCount: 0
      errorMessage: ""
      poweredOn: true
      provisioningFailCount: 0
      lastUpdated: "2026-03-01T10:04:00Z"
      provisioning: {ID: "8a3c", state: provisioning, bootMode: UEFI, image: {url: ""}}
      triedCredentials: {credentials: {name: bmc, namespace: ns}, credentialsVersion: "812"}
      goodCredentials: {credentials: {name: bmc, namespace: ns}, credentialsVersion: "812"}
      operationHistory: {register: {start: "2026-03-01T10:00:00Z", end: "2026-03-01T10:04:00Z"}}
      hardware: {hostname: x, ramMebibytes: 65536, cpu: {arch: x86_64, count: 16}}
      conditions:
        - {type: Manageable, status: "True", reason: Manageable, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: AvailableForProvisioning, status: "False", reason: NotAvailable, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Provisioned, status: "False", reason: NotProvisioned, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "False", reason: NotProvisioned, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Progressing, status: "True", reason: Provisioning, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Healthy, status: "True", reason: Healthy, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: metal3.io/v1alpha1 BareMetalHost
  ready: false
  from: metal3-io/baremetal-operator internal/controller/metal3.io/baremetalhost_controller.go
  columns: *BareMetalHost
  has:
    spec: {online: true, bmc: {address: "redfish://192.0.2.9/redfish/v1/Systems/1", credentialsName: bmc}}
    status:
      operationalStatus: error
      errorCount: 2
      errorMessage: the BMC refused the login
      poweredOn: false
      provisioningFailCount: 0
      lastUpdated: "2026-03-01T10:04:00Z"
      provisioning: {ID: "8a3c", state: registering, bootMode: UEFI, image: {url: ""}}
      triedCredentials: {credentials: {name: bmc, namespace: ns}, credentialsVersion: "812"}
      goodCredentials: {}
      operationHistory: {register: {start: "2026-03-01T10:00:00Z"}}
      errorType: registration error
      conditions:
        - {type: Manageable, status: "False", reason: RegistrationFailed, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: AvailableForProvisioning, status: "False", reason: NotAvailable, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Provisioned, status: "False", reason: NotProvisioned, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "False", reason: Error, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Progressing, status: "True", reason: Registering, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Healthy, status: Unknown, reason: Unknown, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: metal3.io/v1alpha1 BareMetalHost
  ready: false
  from: metal3-io/baremetal-operator internal/controller/metal3.io/baremetalhost_controller.go
  columns: *BareMetalHost
  has:
    spec:
      online: true
      bmc: {address: "redfish://192.0.2.9/redfish/v1/Systems/1", credentialsName: bmc}
      image: {url: "http://images.example.com/os.qcow2", checksum: "http://images.example.com/os.sha256"}
    status:
      operationalStatus: error
      errorCount: 2
      errorMessage: the BMC does not answer
      poweredOn: true
      provisioningFailCount: 0
      lastUpdated: "2026-03-01T10:04:00Z"
      provisioning:
        ID: "8a3c"
        state: provisioned
        bootMode: UEFI
        image: {url: "http://images.example.com/os.qcow2", checksum: "http://images.example.com/os.sha256"}
      triedCredentials: {credentials: {name: bmc, namespace: ns}, credentialsVersion: "812"}
      goodCredentials: {credentials: {name: bmc, namespace: ns}, credentialsVersion: "812"}
      operationHistory: {register: {start: "2026-03-01T10:00:00Z", end: "2026-03-01T10:04:00Z"}}
      errorType: power management error
      hardware: {hostname: x, ramMebibytes: 65536, cpu: {arch: x86_64, count: 16}}
      conditions:
        - {type: Manageable, status: "True", reason: Manageable, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: AvailableForProvisioning, status: "False", reason: NotAvailable, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Provisioned, status: "True", reason: Provisioned, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Ready, status: "False", reason: Error, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Progressing, status: "False", reason: NotProgressing, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
        - {type: Healthy, status: "True", reason: Healthy, message: "", observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
