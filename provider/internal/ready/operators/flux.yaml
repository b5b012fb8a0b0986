# From the api folders of Flux's controllers, which follow kstatus.
# Older releases do report on an OCI repository. Later ones clear its status.
- kinds: [HelmRepository.source.toolkit.fluxcd.io]
  when: spec.type == 'oci' && size(self.?status.conditions.orValue([])) == 0
  passive: true

# These have had no status since v1beta3.
- kinds: [Alert.notification.toolkit.fluxcd.io, Provider.notification.toolkit.fluxcd.io]
  when: "!(apiVersion.endsWith('v1beta1') || apiVersion.endsWith('v1beta2'))"
  passive: true

- kinds: ["*.toolkit.fluxcd.io"]
  ready: [condition=Ready, "!condition('Reconciling')"]
  failed: [condition=Stalled]
