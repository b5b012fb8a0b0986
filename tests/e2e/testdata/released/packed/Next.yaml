name: released-packed
runtime: yaml
resources:
  app:
    type: kubewait:OrderedManifest
    properties:
      charts: [{ name: many, chart: many }]
      triggers: [1]
