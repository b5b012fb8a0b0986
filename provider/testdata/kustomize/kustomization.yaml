labels: [{ pairs: { app: shop } }]
configMapGenerator: [{ name: settings, literals: [colour=green] }]
