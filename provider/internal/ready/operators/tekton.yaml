# From pkg/apis of github.com/tektoncd/pipeline and github.com/tektoncd/triggers.
# Succeeded is Unknown while a run goes on, retries included.
- kinds: [PipelineRun.tekton.dev, TaskRun.tekton.dev, CustomRun.tekton.dev]
  ready: [condition=Succeeded]
  failed: [condition=Succeeded=False]

# Ready is True for a moment before the listener's Deployment has any condition to copy. Older releases lack it.
- kinds: [EventListener.triggers.tekton.dev]
  ready:
    - condition('Available') || condition('Ready') && !condition('Deployment')
    - "!status.conditions.exists(c, c.type in ['Ready', 'Service', 'Deployment', 'Progressing'] && c.status != 'True')"

- kinds:
    - ClusterTask.tekton.dev
    - Pipeline.tekton.dev
    - StepAction.tekton.dev
    - Task.tekton.dev
    - VerificationPolicy.tekton.dev
    - ClusterInterceptor.triggers.tekton.dev
    - ClusterTriggerBinding.triggers.tekton.dev
    - Interceptor.triggers.tekton.dev
    - Trigger.triggers.tekton.dev
    - TriggerBinding.triggers.tekton.dev
    - TriggerTemplate.triggers.tekton.dev
  passive: true
