- of: services.k8s.aws/v1alpha1 FieldExport
  is: ready
  has: {status: {conditions: []}}
- of: services.k8s.aws/v1alpha1 FieldExport
  is: ready
  has: {status: {conditions: [{type: ACK.Advisory, status: "True"}]}}
- of: services.k8s.aws/v1alpha1 FieldExport
  is: pending
  has: {status: {conditions: [{type: ACK.Recoverable, status: "True"}]}}
  evidence: [status.conditions.ACK.Recoverable]
- of: services.k8s.aws/v1alpha1 FieldExport
  is: failed
  has: {status: {conditions: [{type: ACK.Terminal, status: "True"}]}}
  evidence: [status.conditions.ACK.Terminal]
- of: services.k8s.aws/v1alpha1 AdoptedResource
  is: ready
  has: {status: {conditions: [{type: ACK.Adopted, status: "True"}]}}
  evidence: [status.conditions.ACK.Adopted]
- of: services.k8s.aws/v1alpha1 AdoptedResource
  is: pending
  has: {status: {conditions: [{type: ACK.Adopted, status: "False"}]}}
- of: s3.services.k8s.aws/v1alpha1 Bucket
  is: ready
  has: {status: {conditions: [{type: ACK.ResourceSynced, status: "True"}]}}
  evidence: [status.conditions.ACK.ResourceSynced]
- of: iam.services.k8s.aws/v1alpha1 Role
  is: pending
  has: {status: {conditions: [{type: ACK.Recoverable, status: "True"}, {type: ACK.ResourceSynced, status: Unknown}]}}
- of: rds.services.k8s.aws/v1alpha1 DBInstance
  is: failed
  has: {status: {conditions: [{type: ACK.Terminal, status: "True"}, {type: ACK.ResourceSynced, status: "True"}]}}
  evidence: [status.conditions.ACK.Terminal]
