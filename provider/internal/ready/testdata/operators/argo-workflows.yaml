- of: argoproj.io/v1alpha1 CronWorkflow
  is: ready
  has: {}
