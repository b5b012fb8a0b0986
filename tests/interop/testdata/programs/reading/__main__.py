"""Each function, and a selector's items, through the Python SDK."""

import pulumi
import pulumi_kubewait as kubewait

web = kubewait.get_object_output(api_version="v1", kind="Service", name="web")
none = kubewait.get_object(api_version="v1", kind="Service", name="none", optional=True)
login = kubewait.get_object_output(api_version="v1", kind="Secret", name="login")
services = kubewait.list_objects_output(
    api_version="v1", kind="Service", label_selector="tier in (front)"
)
rendered = kubewait.render_output(
    charts=[{"name": "shop", "chart": "./shop", "values": {"replicas": 2}}]
)
wait = kubewait.WaitForResource(
    "wait",
    target={"api_version": "v1", "kind": "Service", "label_selector": "tier"},
    extract={"port": "spec.ports[0].port"},
)

pulumi.export(
    "port",
    web.apply(lambda result: result.object and str(result.object["spec"]["ports"][0]["port"])),
)
pulumi.export("found", none.found)
pulumi.export(
    "password", login.apply(lambda result: result.object and result.object["data"]["password"])
)
pulumi.export(
    "listed", services.apply(lambda result: [item["metadata"]["name"] for item in result.items])
)
pulumi.export("replicas", rendered.apply(lambda result: str(result.objects[0]["spec"]["replicas"])))
pulumi.export(
    "item", wait.items.apply(lambda items: items and f"{items[1].name}:{items[1].values['port']}")
)
