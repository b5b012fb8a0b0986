# From the CRDs of github.com/crossplane/crossplane, and the conventions that its providers share.
- kinds: [Provider.pkg.crossplane.io, Configuration.pkg.crossplane.io, Function.pkg.crossplane.io]
  ready:
    - condition=Installed
    - condition=Healthy
    # In older releases both have no generation, and stay True while a new package cannot be pulled.
    - >-
      !has(status.currentIdentifier) ||
      status.currentIdentifier == self.?spec[?'package'].orValue(status.currentIdentifier)

- kinds: [CompositeResourceDefinition.apiextensions.crossplane.io]
  ready: [condition=Established, "!self.?spec.claimNames.hasValue() || condition('Offered')"]

- kinds:
    - Composition.apiextensions.crossplane.io
    - EnvironmentConfig.apiextensions.crossplane.io
    - DeploymentRuntimeConfig.pkg.crossplane.io
    - ImageConfig.pkg.crossplane.io
    - ProviderConfig.*.crossplane.io
    - ProviderConfig.*.upbound.io
    - ClusterProviderConfig.*.crossplane.io
    - ClusterProviderConfig.*.upbound.io
  passive: true

# A managed resource stays Ready while a change to it is refused or under way.
# LastAsyncOperation is not asked: it can stay False after a later success.
- kinds: ["*.crossplane.io", "*.upbound.io"]
  when: has(spec.forProvider)
  ready: [condition=Ready, "!condition('Synced', 'False')", "!condition('AsyncOperation', 'False')"]

# Claims and composites have groups of their own.
- kinds: ["*"]
  secrets:
    - name: ["{spec.writeConnectionSecretToRef.name}"]
      namespace: "{spec.writeConnectionSecretToRef.namespace}"
