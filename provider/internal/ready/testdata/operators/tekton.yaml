- of: tekton.dev/v1 PipelineRun
  is: ready
  has: {status: {conditions: [{type: Succeeded, status: "True"}]}}
  evidence: [status.conditions.Succeeded]
- of: tekton.dev/v1 TaskRun
  is: pending
  has: {status: {conditions: [{type: Succeeded, status: "Unknown"}]}}
- of: tekton.dev/v1 TaskRun
  is: failed
  has: {status: {conditions: [{type: Succeeded, status: "False", message: step build exited with 2}]}}
  says: step build exited with 2
- of: tekton.dev/v1 Task
  is: ready
  has: {}
- of: triggers.tekton.dev/v1beta1 EventListener
  is: ready
  has: {status: {conditions: [{type: Deployment, status: "True"}, {type: Available, status: "True"}, {type: Ready, status: "True"}]}}
  evidence: [status.conditions.Available]
- of: triggers.tekton.dev/v1beta1 EventListener
  is: pending
  has: {status: {conditions: [{type: Deployment, status: "True"}, {type: Ready, status: "True"}]}}
  evidence: [status.conditions.Deployment]
- of: triggers.tekton.dev/v1beta1 TriggerBinding
  is: ready
  has: {}
- of: triggers.tekton.dev/v1alpha1 EventListener
  is: ready
  has: {status: {conditions: [{type: Available, status: "True"}, {type: Deployment, status: "True"}, {type: Progressing, status: "True"}, {type: Service, status: "True"}]}}
  evidence: [status.conditions.Available]
- of: triggers.tekton.dev/v1alpha1 EventListener
  is: pending
  has: {status: {conditions: [{type: Available, status: "True"}, {type: Deployment, status: "True"}, {type: Progressing, status: "False"}, {type: Service, status: "True"}]}}
  evidence: [status.conditions.Progressing]
