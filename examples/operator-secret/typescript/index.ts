import * as kubewait from "pulumi-kubewait";

const manifest = {
    apiVersion: "external-secrets.io/v1",
    kind: "ExternalSecret",
    metadata: { name: "web" },
    spec: { secretStoreRef: { name: "fake" }, data: [{ secretKey: "token", remoteRef: { key: "token" } }] },
};

export const token = new kubewait.OperatorSecret("web", { manifest }).data["token"];
