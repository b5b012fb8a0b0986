import { PolicyPack } from "@pulumi/policy";
import { objectsOf } from "pulumi-kubewait";

new PolicyPack("kubewait-images", {
    policies: [
        {
            name: "pinned-images",
            description: "Each container of a Deployment names a version of its image.",
            enforcementLevel: "mandatory",
            validateResource: (resource, reportViolation) => {
                if (!resource.type.startsWith("kubewait:index:")) {
                    return;
                }
                for (const object of objectsOf(resource.props).filter((object) => object.kind === "Deployment")) {
                    for (const { image } of object.spec.template.spec.containers) {
                        if (!/:[^/]+$/.test(image) || image.endsWith(":latest")) {
                            reportViolation(`Deployment ${object.metadata.name} runs ${image}, which is not pinned.`);
                        }
                    }
                }
            },
        },
    ],
});
