# From apis/projectcontour and internal/status of github.com/projectcontour/contour.
# Invalid is not final: a Service, a Secret or a root proxy that arrives later mends it.
- kinds: [HTTPProxy.projectcontour.io]
  ready: ["has(status.currentStatus) ? status.currentStatus == 'valid' : condition('Valid')"]

- kinds: [ExtensionService.projectcontour.io]
  ready: [condition=Valid]

# Nothing writes the status of these.
- kinds: [ContourConfiguration.projectcontour.io, ContourDeployment.projectcontour.io, TLSCertificateDelegation.projectcontour.io]
  passive: true
