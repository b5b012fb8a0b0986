"""Reads the Secret that an ExternalSecret makes, in the update that creates it."""

import pulumi
import pulumi_kubewait as kubewait

web = kubewait.OperatorSecret(
    "web",
    manifest={
        "apiVersion": "external-secrets.io/v1",
        "kind": "ExternalSecret",
        "metadata": {"name": "web"},
        "spec": {
            "secretStoreRef": {"name": "fake"},
            "data": [{"secretKey": "token", "remoteRef": {"key": "token"}}],
        },
    },
)

pulumi.export("token", web.data["token"])
