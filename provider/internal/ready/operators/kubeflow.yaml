# From pkg/apis of github.com/kubeflow/trainer. Its 1.x releases, the training operator, have a kind for each framework.
- kinds:
    - JAXJob.kubeflow.org
    - MPIJob.kubeflow.org
    - PaddleJob.kubeflow.org
    - PyTorchJob.kubeflow.org
    - TFJob.kubeflow.org
    - XGBoostJob.kubeflow.org
  ready: [condition=Succeeded]
  failed: [condition=Failed]

- kinds: [TrainJob.trainer.kubeflow.org]
  ready: [condition=Complete]
  failed: [condition=Failed]

- kinds: [ClusterTrainingRuntime.trainer.kubeflow.org, TrainingRuntime.trainer.kubeflow.org]
  passive: true
