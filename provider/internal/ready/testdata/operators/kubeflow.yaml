- of: kubeflow.org/v1 PyTorchJob
  is: ready
  has: {status: {conditions: [{type: Created, status: "True"}, {type: Running, status: "False"}, {type: Succeeded, status: "True"}]}}
  evidence: [status.conditions.Succeeded]
- of: kubeflow.org/v1 TFJob
  is: pending
  has: {status: {conditions: [{type: Created, status: "True"}, {type: Running, status: "True"}]}}
- of: kubeflow.org/v1 MPIJob
  is: failed
  has: {status: {conditions: [{type: Created, status: "True"}, {type: Failed, status: "True"}]}}
- of: trainer.kubeflow.org/v1alpha1 TrainJob
  is: ready
  has: {status: {conditions: [{type: Complete, status: "True"}]}}
  evidence: [status.conditions.Complete]
- of: trainer.kubeflow.org/v1alpha1 TrainJob
  is: pending
  has: {status: {conditions: [{type: Suspended, status: "True"}]}}
- of: trainer.kubeflow.org/v1alpha1 TrainJob
  is: failed
  has: {status: {conditions: [{type: Failed, status: "True"}]}}
- of: trainer.kubeflow.org/v1alpha1 TrainingRuntime
  is: ready
  has: {}
