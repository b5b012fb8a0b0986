# From api of github.com/Kong/kubernetes-configuration, and the controllers of Kong/kubernetes-ingress-controller.
# A plugin's schema has a Programmed condition, which nothing writes. The others get no status, or only an address,
# or one that waits for another object to use them.
- kinds:
    - IngressClassParameters.configuration.konghq.com
    - KongClusterPlugin.configuration.konghq.com
    - KongIngress.configuration.konghq.com
    - KongLicense.configuration.konghq.com
    - KongPlugin.configuration.konghq.com
    - KongUpstreamPolicy.configuration.konghq.com
    - TCPIngress.configuration.konghq.com
    - UDPIngress.configuration.konghq.com
    - KongServiceFacade.incubator.ingress-controller.konghq.com
    - DataPlaneMetricsExtension.gateway-operator.konghq.com
    - GatewayConfiguration.gateway-operator.konghq.com
    - WatchNamespaceGrant.gateway-operator.konghq.com
  passive: true

- kinds:
    - ControlPlane.gateway-operator.konghq.com
    - DataPlane.gateway-operator.konghq.com
    - KonnectExtension.konnect.konghq.com
  ready: [condition=Ready]

- kinds: [KongPluginInstallation.gateway-operator.konghq.com]
  ready: [condition=Accepted]

- kinds: [KonnectAPIAuthConfiguration.konnect.konghq.com]
  ready: [condition=APIAuthValid]

# Consumers, vaults and the entities of Konnect.
- kinds: ["*.configuration.konghq.com", "*.konnect.konghq.com"]
  when: status.conditions.exists(c, c.type == 'Programmed')
  ready: [condition=Programmed]
