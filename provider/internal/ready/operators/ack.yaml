# From apis/core and pkg/runtime of github.com/aws-controllers-k8s/runtime, which the controller of every service shares.
# A FieldExport has conditions only for what is amiss. The Secret that it names must exist already.
- kinds: [FieldExport.services.k8s.aws]
  when: size(status.conditions) > 0
  ready: ["!condition('ACK.Recoverable')"]
  failed: &terminal [condition=ACK.Terminal]

- kinds: [FieldExport.services.k8s.aws, IAMRoleSelector.services.k8s.aws]
  passive: true

- kinds: [AdoptedResource.services.k8s.aws]
  ready: [condition=ACK.Adopted]

# Only recent releases have a Ready condition. A terminal error waits for a new spec, and may be marked as synced.
- kinds: ["*.services.k8s.aws"]
  ready: [condition=ACK.ResourceSynced, "!condition('ACK.Recoverable')"]
  failed: *terminal
