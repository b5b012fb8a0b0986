import * as pulumi from "@pulumi/pulumi";
import * as kubewait from "pulumi-kubewait";

const es = new kubewait.WaitForResource("es", {
    manifest: {
        apiVersion: "elasticsearch.k8s.elastic.co/v1",
        kind: "Elasticsearch",
        metadata: { name: "logs" },
        spec: { version: "9.1.0", nodeSets: [{ name: "default", count: 1 }] },
    },
    readyWhen: ["status.phase in ['ApplyingChanges', 'Ready']"],
    secret: { name: "logs-es-elastic-user", keys: ["elastic"] },
});
export const password = es.secretData["elastic"];

const tag = new pulumi.Config().get("tag") ?? "v1";
new kubewait.OrderedManifest("shop", {
    charts: [{ name: "shop", chart: "../chart", values: { tag, password } }],
    rules: [{ match: { kind: "Deployment" }, failAfter: "3s" }],
});
