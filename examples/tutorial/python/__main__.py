"""Reads an operator's password, and gives it to a chart."""

import pulumi
import pulumi_kubewait as kubewait

es = kubewait.WaitForResource(
    "es",
    manifest={
        "apiVersion": "elasticsearch.k8s.elastic.co/v1",
        "kind": "Elasticsearch",
        "metadata": {"name": "logs"},
        "spec": {"version": "9.1.0", "nodeSets": [{"name": "default", "count": 1}]},
    },
    ready_when=["status.phase in ['ApplyingChanges', 'Ready']"],
    secret={"name": "logs-es-elastic-user", "keys": ["elastic"]},
)
password = es.secret_data["elastic"]
pulumi.export("password", password)

tag = pulumi.Config().get("tag") or "v1"
kubewait.OrderedManifest(
    "shop",
    charts=[{"name": "shop", "chart": "../chart", "values": {"tag": tag, "password": password}}],
    rules=[{"match": {"kind": "Deployment"}, "fail_after": "3s"}],
)
