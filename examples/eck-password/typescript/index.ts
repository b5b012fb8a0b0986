import * as k8s from "@pulumi/kubernetes";
import * as kubewait from "pulumi-kubewait";

const es = new kubewait.WaitForResource("es", {
    manifest: {
        apiVersion: "elasticsearch.k8s.elastic.co/v1",
        kind: "Elasticsearch",
        metadata: { name: "logs" },
        spec: { version: "9.1.0", nodeSets: [{ name: "default", count: 1 }] },
    },
    // The password exists before the nodes start. To wait for those too, leave readyWhen out.
    readyWhen: ["status.phase in ['ApplyingChanges', 'Ready']"],
    failWhen: ["status.phase == 'Invalid'"],
    secret: { name: "logs-es-elastic-user", keys: ["elastic"] },
});

// secretId is unknown in the preview, so Pulumi skips this read there. A literal id would fail it.
const user = k8s.core.v1.Secret.get("elastic-user", es.secretId, { dependsOn: es });

new k8s.core.v1.Secret("app-credentials", {
    metadata: { name: "app-credentials" },
    data: { password: user.data["elastic"] },
});

export const password = es.secretData["elastic"];
