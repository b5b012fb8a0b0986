# From apis of github.com/open-policy-agent/gatekeeper. Each of its Pods reports apart, in status.byPod.
# `created` says that the constraint's CRD exists, and stays true when a later edit does not compile.
- kinds: [ConstraintTemplate.templates.gatekeeper.sh]
  ready:
    - status.created
    - &loaded >-
      size(status.byPod) > 0 && status.byPod.all(pod, size(pod.?errors.orValue([])) == 0 &&
        pod.?observedGeneration.orValue(1e18) >= metadata.?generation.orValue(0))
  failed:
    - >-
      size(status.byPod) > 0 && status.byPod.all(pod, size(pod.errors) > 0 &&
        pod.?observedGeneration.orValue(1e18) >= metadata.?generation.orValue(0))
  failAfter: 25s

# In the first releases a constraint has one flag for all Pods.
- kinds: ["*.constraints.gatekeeper.sh"]
  when: has(status.enforced) && !has(status.byPod)
  ready: [status.enforced]

# Violations are about other objects, and do not count.
- kinds: ["*.constraints.gatekeeper.sh", "*.mutations.gatekeeper.sh"]
  ready: [*loaded, "status.byPod.all(pod, pod.?enforced.orValue(false))"]

- kinds: [ExpansionTemplate.expansion.gatekeeper.sh]
  ready: [*loaded]

# These have no status, or one that only some releases and settings write.
- kinds:
    - Config.config.gatekeeper.sh
    - Connection.connection.gatekeeper.sh
    - Provider.externaldata.gatekeeper.sh
    - SyncSet.syncset.gatekeeper.sh
  passive: true
