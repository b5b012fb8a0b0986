import * as kubewait from "pulumi-kubewait";

// This goes to the management cluster, where Cluster API writes the new cluster's kubeconfig to a Secret.
const cluster = new kubewait.OperatorSecret("edge", {
    manifest: {
        apiVersion: "cluster.x-k8s.io/v1beta2",
        kind: "Cluster",
        metadata: { name: "edge" },
        spec: { topology: { classRef: { name: "standard" }, version: "v1.34.1", controlPlane: { replicas: 1 } } },
    },
    timeout: "30m",
});

const edge = new kubewait.Provider("edge", { kubeconfig: cluster.data["value"] });

const web = new kubewait.WaitForResource("web", {
    manifest: {
        apiVersion: "v1",
        kind: "Service",
        metadata: { name: "web" },
        spec: { type: "LoadBalancer", selector: { app: "web" }, ports: [{ port: 80 }] },
    },
    extract: { address: "loadBalancerAddress()" },
}, { provider: edge });

export const address = web.values["address"];
