package provider

import (
	"encoding/base64"
	"maps"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
)

func (waitForResource) outputNames() []string {
	return []string{
		"ready", "readyId", "name", "namespace", "uid", "status", "values",
		"secretId", "secretName", "secretRevision", "secretData", "secretBinaryData",
	}
}

func (in *waitInputs) waitOutputs(state state, passed []rollout.Evidence) tree {
	// With no new version to show, as for a Job that its TTL has removed, the last one that passed stands.
	if passed == nil || (passed[0].Object == nil && len(in.objects) == 1) {
		outputs := maps.Clone(state.outputs)
		if !in.storeSecret {
			maps.Copy(outputs, secretData(nil))
		}
		return outputs
	}
	evidence := passed[0]
	named := func(text string) any { return manifest.HideIf(in.hideNames, text) }
	outputs := secretData(nil)
	outputs["name"], outputs["namespace"], outputs["uid"] = named(evidence.ID.Name), named(evidence.ID.Namespace), ""
	if evidence.ID.Name != "" {
		outputs["readyId"] = named(evidence.ID.Path())
	}

	secret, status := evidence.Secret, tree{}
	if evidence.Object != nil {
		outputs["uid"] = string(evidence.Object.GetUID())
		maps.Copy(status, manifest.Fields(evidence.Object.Object, "status"))
		if secret == nil && evidence.ID.Is(manifest.Secret) {
			secret = evidence.Object
		}
	}
	inSecret := manifest.NewRedactor(in.secrets...)
	if secret != nil {
		outputs["secretId"], outputs["secretName"] = named(manifest.Identify(secret).Path()), named(secret.GetName())
		outputs["secretRevision"] = rollout.Owner{Key: state.key}.Digest(manifest.Texts(secret.Object, "data"))
		inSecret.Learn(manifest.Hidden{Value: secret.Object["data"]})
		if in.storeSecret {
			maps.Copy(outputs, secretData(secret))
		}
	}

	confidential := evidence.ID.Is(manifest.Secret) || manifest.HasHidden(in.checked["manifest"])
	values := tree{}
	maps.Copy(values, evidence.Values)
	outputs["status"] = manifest.HideIf(len(status) > 0 && (confidential || inSecret.Finds(status)), status)
	outputs["values"] = manifest.HideIf(len(values) > 0 && (confidential || inSecret.Finds(values) || manifest.HasHidden(in.checked["extract"])), values)
	return outputs
}

func secretData(secret *unstructured.Unstructured) tree {
	text, binary := tree{}, tree{}
	if secret != nil {
		for key, encoded := range manifest.Texts(secret.Object, "data") {
			if decoded, err := base64.StdEncoding.DecodeString(encoded); err == nil && utf8.Valid(decoded) {
				text[key] = string(decoded)
			} else {
				binary[key] = encoded
			}
		}
	}
	return tree{"secretData": manifest.Hidden{Value: text}, "secretBinaryData": manifest.Hidden{Value: binary}}
}
