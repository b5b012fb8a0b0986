"""A Deployment that is applied only after its ExternalSecret has made the Secret."""

import pulumi
import pulumi_kubewait as kubewait

# No rule is needed: the Deployment names the Secret that the ExternalSecret produces.
app = kubewait.OrderedManifest("app", files=["k8s/"])

pulumi.export("objects", app.ready_ids)
