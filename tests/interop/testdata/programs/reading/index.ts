// Each function, and a selector's items, through the Node SDK.
import * as kubewait from "pulumi-kubewait";

const service = { apiVersion: "v1", kind: "Service" };
const web = kubewait.getObjectOutput({ apiVersion: "v1", kind: "Service", name: "web" });
const login = kubewait.getObjectOutput({ apiVersion: "v1", kind: "Secret", name: "login" });
const front = kubewait.listObjectsOutput({ apiVersion: "v1", kind: "Service", labelSelector: "tier=front" });
const values = { replicas: 2 };
const rendered = kubewait.renderOutput({ charts: [{ name: "shop", chart: "./shop", values }] });
const wait = new kubewait.WaitForResource("wait", {
    target: { ...service, labelSelector: "tier" },
    extract: { port: "spec.ports[0].port" },
});

export const port = web.apply((result) => `${result.object?.spec.ports[0].port}`);
export const found = kubewait.getObject({ ...service, name: "none", optional: true }).then((result) => result.found);
export const password = login.apply((result) => result.object?.data.password);
export const listed = front.items.apply((items) => items.map((item) => item.metadata.name));
export const replicas = rendered.objects.apply((objects) => `${objects[0].spec.replicas}`);
export const item = wait.items.apply((items) => `${items?.[1].name}:${items?.[1].values.port}`);
