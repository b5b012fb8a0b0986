# Model-labelled, and written from the source that each entry names.
- of: resources.azure.com/v1api20200601 ResourceGroup
  ready: true
  from: Azure/azure-service-operator v2/pkg/genruntime/conditions/ready_condition_builder.go
  columns: &ResourceGroup
    Ready: ".status.conditions[?(@.type=='Ready')].ready"
    Severity: ".status.conditions[?(@.type=='Ready')].severity"
    Reason: ".status.conditions[?(@.type=='Ready')].reason"
    Message: ".status.conditions[?(@.type=='Ready')].message"
  has:
    spec: {azureName: x, location: westeurope}
    status:
      id: "/subscriptions/0000/resourceGroups/x"
      name: x
      location: westeurope
      type: Microsoft.Resources/resourceGroups
      properties: {provisioningState: Succeeded}
      conditions:
        - {type: Ready, status: "True", reason: Succeeded, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: resources.azure.com/v1api20200601 ResourceGroup
  ready: false
  from: Azure/azure-service-operator v2/pkg/genruntime/conditions/ready_condition_builder.go
  columns: *ResourceGroup
  has:
    spec: {azureName: x, location: westeurope}
    status:
      conditions:
        - {type: Ready, status: "False", reason: Reconciling, message: the request is with Azure, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z", severity: Info}
- of: resources.azure.com/v1api20200601 ResourceGroup
  ready: false
  from: Azure/azure-service-operator v2/pkg/genruntime/conditions/ready_condition_builder.go
  columns: *ResourceGroup
  has:
    spec: {azureName: x, location: westeurope, tags: {team: a}}
    status:
      id: "/subscriptions/0000/resourceGroups/x"
      name: x
      location: westeurope
      type: Microsoft.Resources/resourceGroups
      properties: {provisioningState: Succeeded}
      conditions:
        - {type: Ready, status: "True", reason: Succeeded, observedGeneration: 1, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: storage.azure.com/v1api20230101 StorageAccount
  ready: true
  from: Azure/azure-service-operator v2/pkg/genruntime/conditions/ready_condition_builder.go
  columns: *ResourceGroup
  has:
    spec: {owner: {name: rg}, azureName: xstore, kind: StorageV2, sku: {name: Standard_LRS}}
    status:
      id: "/subscriptions/0000/resourceGroups/x/providers/Microsoft.Storage/storageAccounts/xstore"
      name: xstore
      kind: StorageV2
      location: westeurope
      accessTier: Hot
      creationTime: "2026-03-01T10:00:00Z"
      provisioningState: Succeeded
      statusOfPrimary: available
      sku: {name: Standard_LRS, tier: Standard}
      primaryEndpoints: {blob: "https://xstore.blob.core.windows.net/"}
      conditions:
        - {type: Ready, status: "True", reason: Succeeded, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: storage.azure.com/v1api20230101 StorageAccount
  ready: false
  from: Azure/azure-service-operator v2/pkg/genruntime/conditions/ready_condition_builder.go
  columns: *ResourceGroup
  has:
    spec: {owner: {name: rg}, azureName: xstore, kind: StorageV2, sku: {name: Standard_LRS}}
    status:
      conditions:
        - {type: Ready, status: "False", reason: WaitingForOwner, message: the owner rg does not exist yet, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z", severity: Warning}
- of: storage.azure.com/v1api20230101 StorageAccount
  ready: false
  from: Azure/azure-service-operator v2/pkg/genruntime/conditions/ready_condition_builder.go
  columns: *ResourceGroup
  has:
    spec: {owner: {name: rg}, azureName: xstore, kind: StorageV2, sku: {name: Standard_LRS}}
    status:
      conditions:
        - {type: Ready, status: "False", reason: StorageAccountAlreadyTaken, message: the name xstore is in use, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z", severity: Error}
- of: dbforpostgresql.azure.com/v1api20221201 FlexibleServer
  ready: true
  from: Azure/azure-service-operator v2/pkg/genruntime/conditions/ready_condition_builder.go
  columns: *ResourceGroup
  has:
    spec: {owner: {name: rg}, version: "14"}
    status:
      id: "/subscriptions/0000/resourceGroups/x/providers/Microsoft.DBforPostgreSQL/flexibleServers/x"
      name: x
      state: Ready
      version: "14"
      fullyQualifiedDomainName: x.postgres.database.azure.com
      highAvailability: {mode: Disabled, state: NotEnabled}
      storage: {storageSizeGB: 128}
      conditions:
        - {type: Ready, status: "True", reason: Succeeded, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
- of: dbforpostgresql.azure.com/v1api20221201 FlexibleServer
  ready: false
  from: Azure/azure-service-operator v2/pkg/genruntime/conditions/ready_condition_builder.go
  columns: *ResourceGroup
  has:
    spec: {owner: {name: rg}, version: "14"}
    status:
      conditions:
        - {type: Ready, status: "False", reason: SecretNotFound, message: the secret ns/admin is missing, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z", severity: Warning}
- of: containerservice.azure.com/v1api20231001 ManagedCluster
  ready: true
  from: Azure/azure-service-operator v2/pkg/genruntime/conditions/ready_condition_builder.go
  columns: *ResourceGroup
  has:
    spec: {owner: {name: rg}}
    status:
      id: "/subscriptions/0000/resourceGroups/x/providers/Microsoft.ContainerService/managedClusters/x"
      name: x
      provisioningState: Succeeded
      powerState: {code: Running}
      currentKubernetesVersion: "1.30.4"
      agentPoolProfiles: [{name: pool1, count: 3, mode: System, provisioningState: Succeeded, powerState: {code: Running}}]
      conditions:
        - {type: Ready, status: "True", reason: Succeeded, observedGeneration: 2, lastTransitionTime: "2026-03-01T10:04:00Z"}
