package resources

import (
	"encoding/base64"
	"maps"
	"slices"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

func (waitForResource) OutputNames() []string {
	return []string{
		"ready", "readyId", "name", "namespace", "uid", "status", "values", "items",
		"secretId", "secretName", "secretRevision", "secretData", "secretBinaryData", RunIDOutput,
	}
}

func (in *waitInputs) waitOutputs(state stored.State, passed []engine.Evidence) tree {
	// With no new version to show, as for a Job that its TTL has removed, the last one that passed stands.
	if passed == nil || (passed[0].Object == nil && len(in.spec.Objects) == 1) {
		outputs := maps.Clone(state.Outputs)
		if !in.storeSecret {
			maps.Copy(outputs, secretData(nil))
		}
		return outputs
	}
	evidence := passed[0]
	named := func(text string) any { return value.HideIf(state.HidesNames, text) }
	outputs := secretData(nil)
	outputs["name"] = named(evidence.ID.Name)
	outputs["namespace"] = named(evidence.ID.Namespace)
	outputs["uid"] = ""
	if id, hasRun := state.Outputs[RunIDOutput]; hasRun {
		outputs[RunIDOutput] = id
	}
	if evidence.ID.Name != "" {
		outputs["readyId"] = named(evidence.ID.Path())
	}

	secret, status := evidence.Secret, tree{}
	if evidence.Object != nil {
		outputs["uid"] = string(evidence.Object.GetUID())
		maps.Copy(status, value.Fields(evidence.Object.Object, "status"))
		if secret == nil && evidence.ID.Is(manifest.Secret) {
			secret = evidence.Object
		}
	}
	inSecret := redact.New(in.spec.Secrets...)
	if secret != nil {
		outputs["secretId"] = named(manifest.Identify(secret).Path())
		outputs["secretName"] = named(secret.GetName())
		outputs["secretRevision"] = inventory.Owner{Key: state.Key}.Digest(value.Texts(secret.Object, "data"))
		inSecret.Learn(value.Hidden{Value: secret.Object["data"]})
		if in.storeSecret {
			maps.Copy(outputs, secretData(secret))
		}
	}

	confidential := evidence.ID.Is(manifest.Secret) ||
		value.HasHidden([]any{in.spec.Checked["manifest"], in.spec.Checked["patch"]})
	values := tree{}
	maps.Copy(values, evidence.Values)
	outputs["status"] = value.HideIf(len(status) > 0 && (confidential || inSecret.Finds(status)), status)
	areSecret := func(values tree) bool {
		return len(values) > 0 &&
			(confidential || inSecret.Finds(values) || value.HasHidden([]any{in.spec.Checked["extract"], values}))
	}
	outputs["values"] = value.HideIf(areSecret(values), value.Plain(values))
	if in.target.Name == "" {
		outputs["items"] = itemsOf(evidence, state.HidesNames, areSecret)
	}
	return outputs
}

// itemsOf lists what a selector has matched. The list is secret as a whole, if any part of it is.
func itemsOf(evidence engine.Evidence, hidesNames bool, areSecret func(values tree) bool) any {
	items, isSecret := []any{}, hidesNames
	for _, match := range evidence.Matches {
		isSecret = isSecret || areSecret(match.Values)
		items = append(items, tree{
			"namespace": match.ID.Namespace, "name": match.ID.Name, "uid": string(match.Object.GetUID()),
			"values": value.Plain(match.Values),
		})
	}
	return value.HideIf(isSecret, items)
}

// knownOutputs returns those that an update is known to leave as they are. The ids are never among them: that they are
// unknown keeps Pulumi from reading an object before the wait.
func (in *waitInputs) knownOutputs(state stored.State, _ []diff.Change, untouched []engine.Evidence) tree {
	if len(untouched) == 0 || in.spec.HasUnknown {
		return nil
	}
	known := tree{}
	for name, current := range in.waitOutputs(state, untouched) {
		isID := slices.Contains([]string{"ready", "readyId", "secretId", RunIDOutput}, name)
		if !isID && slices.Contains(waitForResource{}.OutputNames(), name) {
			known[name] = ifSame(state.Outputs[name], current)
		}
	}
	return known
}

func secretData(secret *unstructured.Unstructured) tree {
	text, binary := tree{}, tree{}
	if secret != nil {
		for key, encoded := range value.Texts(secret.Object, "data") {
			if decoded, err := base64.StdEncoding.DecodeString(encoded); err == nil && utf8.Valid(decoded) {
				text[key] = string(decoded)
			} else {
				binary[key] = encoded
			}
		}
	}
	return tree{"secretData": value.Hidden{Value: text}, "secretBinaryData": value.Hidden{Value: binary}}
}
