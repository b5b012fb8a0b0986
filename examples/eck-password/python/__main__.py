"""Creates an Elasticsearch cluster with ECK and reads its password in the same update."""

import pulumi
import pulumi_kubernetes as k8s
import pulumi_kubewait as kubewait

es = kubewait.WaitForResource(
    "es",
    manifest={
        "apiVersion": "elasticsearch.k8s.elastic.co/v1",
        "kind": "Elasticsearch",
        "metadata": {"name": "logs"},
        "spec": {"version": "9.1.0", "nodeSets": [{"name": "default", "count": 1}]},
    },
    # The password exists before the nodes start. To wait for those too, leave ready_when out.
    ready_when=["status.phase in ['ApplyingChanges', 'Ready']"],
    fail_when=["status.phase == 'Invalid'"],
    secret={"name": "logs-es-elastic-user", "keys": ["elastic"]},
)

# secret_id is unknown in the preview, so Pulumi skips this read there. A literal id would fail it.
user = k8s.core.v1.Secret.get("elastic-user", es.secret_id, pulumi.ResourceOptions(depends_on=[es]))

k8s.core.v1.Secret(
    "app-credentials",
    metadata={"name": "app-credentials"},
    data={"password": user.data["elastic"]},
)

pulumi.export("password", es.secret_data["elastic"])
