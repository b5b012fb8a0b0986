# Like a CronJob or a PodTemplate, these only describe what will run later.
- kinds: [CronWorkflow.argoproj.io, WorkflowTemplate.argoproj.io, ClusterWorkflowTemplate.argoproj.io]
  passive: true
