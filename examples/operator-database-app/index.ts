import * as kubewait from "pulumi-kubewait";

// The files say nothing about order. The one thing that cannot be inferred is that the migration goes first.
const shop = new kubewait.OrderedManifest("shop", {
    namespace: "shop",
    files: ["k8s/"],
    bindings: { version: "1.4.2" },
    rules: [
        { match: { kind: "Job", name: "migrate" }, predeploy: true, dependsOn: [{ kind: "Database", name: "orders" }] },
        { match: { kind: "Database" }, extract: { databaseHost: "status.host" } },
    ],
});

export const databaseHost = shop.values["databaseHost"];
