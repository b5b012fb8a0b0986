name: released-chart
runtime: yaml
resources:
  app:
    type: kubewait:OrderedManifest
    properties:
      charts: [{ name: shop, chart: shop, values: { storage: false } }]
      rules: [{ readyWhen: ["true"] }]
