# From apis/keda of github.com/kedacore/keda. Active says only whether there is load.
- kinds: [ScaledObject.keda.sh, ScaledJob.keda.sh]
  ready: [condition=Ready, "!condition('Fallback')"]

- kinds: [TriggerAuthentication.keda.sh, ClusterTriggerAuthentication.keda.sh]
  passive: true
