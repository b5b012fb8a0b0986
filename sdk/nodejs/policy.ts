import * as zlib from "zlib";

/** A Kubernetes object, as a manifest has it. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Manifest = Record<string, any>;

/**
 * Returns the objects that an OrderedManifest or a WaitForResource applies, for the `validateResource` of a policy
 * pack. They are as they will be sent, after charts, bindings and patches.
 *
 * A preview leaves out an object that is not known yet, and reading an unknown field throws as it does on any
 * resource. The update calls the policy again, with all of them.
 */
export function objectsOf(props: Manifest): Manifest[] {
    if ("stateVersion" in props) {
        throw new Error("objectsOf takes a resource's inputs, which validateResource has and validateStack has not");
    }
    if ("manifest" in props) {
        return [withIntegers(props.manifest)];
    }
    const stored: Manifest = props._knownManifests ?? props.manifests ?? {};
    return Object.entries(stored)
        .flatMap(([key, entry]): [string, Manifest][] => (key.startsWith("$") ? Object.entries(entry) : [[key, entry]]))
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([key, entry]) => ("$packed" in entry ? unpack(props._packed[key]) : withIntegers(entry)));
}

function unpack(packed: string): Manifest {
    return JSON.parse(zlib.gunzipSync(Buffer.from(packed, "base64")).toString());
}

/** An integer above 2^53 is stored as its digits. An object with an unknown field cannot be copied, and stays. */
function withIntegers(object: Manifest): Manifest {
    try {
        return JSON.parse(JSON.stringify(object), (_, node) => (node?.$int64 ? Number(node.$int64) : node));
    } catch {
        return object;
    }
}
