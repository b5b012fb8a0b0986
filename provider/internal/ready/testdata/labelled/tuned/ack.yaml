# AWS Controllers for Kubernetes: model-labelled objects, written from the source that each names.

# Synced, under a runtime without a Ready condition.
- of: s3.services.k8s.aws/v1alpha1 Bucket
  ready: true
  from: aws-controllers-k8s/runtime pkg/runtime/reconciler.go
  has:
    status:
      ackResourceMetadata: {ownerAccountID: "111122223333", region: eu-west-1, arn: "arn:aws:s3:::x"}
      location: "http://x.s3.amazonaws.com/"
      conditions: [{type: ACK.ResourceSynced, status: "True", message: synced, lastTransitionTime: "2026-03-02T10:00:00Z"}]

# The name is taken, under the same runtime.
- of: s3.services.k8s.aws/v1alpha1 Bucket
  ready: false
  from: aws-controllers-k8s/runtime pkg/runtime/reconciler.go
  has:
    status:
      ackResourceMetadata: {ownerAccountID: "111122223333", region: eu-west-1}
      conditions:
        - {type: ACK.Terminal, status: "True", message: BucketAlreadyExists, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: ACK.ResourceSynced, status: "False", reason: resource is in terminal condition, message: not synced, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Synced.
- of: iam.services.k8s.aws/v1alpha1 Role
  ready: true
  from: aws-controllers-k8s/runtime pkg/runtime/reconciler.go
  has:
    status:
      ackResourceMetadata: {ownerAccountID: "111122223333", region: eu-west-1, arn: "arn:aws:iam::111122223333:role/x"}
      roleID: AROAEXAMPLE
      createDate: "2026-03-02T10:00:00Z"
      conditions:
        - {type: ACK.ReferencesResolved, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: ACK.LateInitialized, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: ACK.ResourceSynced, status: "True", message: synced, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: "True", message: synced, lastTransitionTime: "2026-03-02T10:00:00Z"}

# The controller lacks a permission.
- of: iam.services.k8s.aws/v1alpha1 Role
  ready: false
  from: aws-controllers-k8s/runtime pkg/runtime/reconciler.go
  has:
    status:
      ackResourceMetadata: {ownerAccountID: "111122223333", region: eu-west-1}
      conditions:
        - {type: ACK.Recoverable, status: "True", message: AccessDenied, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: ACK.ResourceSynced, status: Unknown, reason: AccessDenied, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: "False", reason: ACK.Recoverable, message: AccessDenied, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Synced.
- of: rds.services.k8s.aws/v1alpha1 DBSubnetGroup
  ready: true
  from: aws-controllers-k8s/runtime pkg/runtime/reconciler.go
  has:
    status:
      ackResourceMetadata: {ownerAccountID: "111122223333", region: eu-west-1, arn: "arn:aws:rds:eu-west-1:111122223333:subgrp:x"}
      subnetGroupStatus: Complete
      vpcID: vpc-0a1
      subnets: [{subnetIdentifier: subnet-0b2, subnetStatus: Active}]
      conditions:
        - {type: ACK.ResourceSynced, status: "True", message: synced, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: "True", message: synced, lastTransitionTime: "2026-03-02T10:00:00Z"}

# A referenced Subnet is not synced.
- of: rds.services.k8s.aws/v1alpha1 DBSubnetGroup
  ready: false
  from: aws-controllers-k8s/runtime pkg/runtime/reconciler.go
  has:
    status:
      conditions:
        - {type: ACK.ReferencesResolved, status: Unknown, reason: Subnet ns/a is not synced, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Available.
- of: rds.services.k8s.aws/v1alpha1 DBInstance
  ready: true
  from: aws-controllers-k8s/rds-controller pkg/resource/db_instance/sdk.go
  columns: &DBInstance
    STATUS: .status.dbInstanceStatus
  has:
    status:
      ackResourceMetadata: {ownerAccountID: "111122223333", region: eu-west-1, arn: "arn:aws:rds:eu-west-1:111122223333:db:x"}
      dbInstanceStatus: available
      dbInstancePort: 0
      dbParameterGroups: [{dbParameterGroupName: default.postgres16, parameterApplyStatus: in-sync}]
      pendingModifiedValues: {}
      endpoint: {address: x.example.com, port: 5432}
      conditions:
        - {type: ACK.ResourceSynced, status: "True", message: synced, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: "True", message: synced, lastTransitionTime: "2026-03-02T10:00:00Z"}

# Being created.
- of: rds.services.k8s.aws/v1alpha1 DBInstance
  ready: false
  from: aws-controllers-k8s/rds-controller pkg/resource/db_instance/sdk.go
  columns: *DBInstance
  has:
    status:
      ackResourceMetadata: {ownerAccountID: "111122223333", region: eu-west-1, arn: "arn:aws:rds:eu-west-1:111122223333:db:x"}
      dbInstanceStatus: creating
      dbInstancePort: 0
      dbParameterGroups: [{dbParameterGroupName: default.postgres16, parameterApplyStatus: in-sync}]
      pendingModifiedValues: {}
      conditions:
        - {type: ACK.ResourceSynced, status: "False", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: "False", lastTransitionTime: "2026-03-02T10:00:00Z"}

# Broken for good, and marked as synced so that it is not retried.
- of: rds.services.k8s.aws/v1alpha1 DBInstance
  ready: false
  from: aws-controllers-k8s/rds-controller pkg/resource/db_instance/sdk.go
  columns: *DBInstance
  has:
    status:
      ackResourceMetadata: {ownerAccountID: "111122223333", region: eu-west-1, arn: "arn:aws:rds:eu-west-1:111122223333:db:x"}
      dbInstanceStatus: incompatible-network
      dbInstancePort: 0
      dbParameterGroups: [{dbParameterGroupName: default.postgres16, parameterApplyStatus: in-sync}]
      pendingModifiedValues: {}
      endpoint: {address: x.example.com, port: 5432}
      conditions:
        - {type: ACK.Terminal, status: "True", message: the instance is incompatible-network, lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: ACK.ResourceSynced, status: "True", lastTransitionTime: "2026-03-02T10:00:00Z"}
        - {type: Ready, status: "False", reason: ACK.Terminal, message: the instance is incompatible-network, lastTransitionTime: "2026-03-02T10:00:00Z"}
