# From pkg/apis/workflow of github.com/argoproj/argo-workflows. A Workflow has a status, but no subresource for it.
- kinds: [Workflow.argoproj.io]
  ready: ["status.phase == 'Succeeded'"]
  failed: ["status.phase in ['Failed', 'Error']"]

# Like a CronJob or a PodTemplate, these only describe what will run later.
- kinds:
    - ClusterWorkflowTemplate.argoproj.io
    - CronWorkflow.argoproj.io
    - WorkflowEventBinding.argoproj.io
    - WorkflowTemplate.argoproj.io
  passive: true
