{ apiVersion: v1, kind: ConfigMap, metadata: { name: kept-dns, labels: { recorded: "true" } }, data: { Corefile: original } }
