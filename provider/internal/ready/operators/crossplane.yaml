# From the CRDs of github.com/crossplane/crossplane, and the conventions that its providers share.
- kinds: [Provider.pkg.crossplane.io, Configuration.pkg.crossplane.io, Function.pkg.crossplane.io]
  ready: [condition=Installed, condition=Healthy]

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

# A managed resource stays Ready while a change to it is refused.
- kinds: ["*.crossplane.io", "*.upbound.io"]
  when: has(spec.forProvider)
  ready: [condition=Ready, "!condition('Synced', 'False')"]

# Claims and composites have groups of their own.
- kinds: ["*"]
  secrets:
    - name: ["{spec.writeConnectionSecretToRef.name}"]
      namespace: "{spec.writeConnectionSecretToRef.namespace}"
