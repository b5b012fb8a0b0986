package harness

import (
	"encoding/json"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// State returns what the backend holds, with secrets encrypted.
func (f *Fixture) State() string { return f.Pulumi("stack", "export") }

// StackOutputs returns the stack's outputs, with secrets in plain text.
func (f *Fixture) StackOutputs() (outputs tree.M) {
	f.NoError(json.Unmarshal([]byte(f.Pulumi("stack", "output", "--json", "--show-secrets")), &outputs))
	return outputs
}

// ShownSecret is how OutputsOf returns a secret.
type ShownSecret struct{ Value any }

// OutputsOf returns a resource's outputs from the state, or nil if it is not there.
func (f *Fixture) OutputsOf(name string) tree.M {
	var export tree.M
	f.NoError(json.Unmarshal([]byte(f.Pulumi("stack", "export", "--show-secrets")), &export))
	resources, _ := tree.At(export, "deployment", "resources").(tree.L)
	for _, resource := range resources {
		if strings.HasSuffix(tree.At(resource, "urn").(string), "::"+name) {
			return f.showSecrets(tree.At(resource, "outputs")).(tree.M)
		}
	}
	return nil
}

func (f *Fixture) showSecrets(value any) any {
	fields, ok := value.(tree.M)
	if !ok {
		return value
	}
	if plaintext, isSecret := fields["plaintext"].(string); isSecret {
		var decoded any
		f.NoError(json.Unmarshal([]byte(plaintext), &decoded))
		return ShownSecret{Value: decoded}
	}
	for key, field := range fields {
		fields[key] = f.showSecrets(field)
	}
	return fields
}
