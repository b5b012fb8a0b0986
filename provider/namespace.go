package provider

import (
	"cmp"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// defaultNamespaceKey holds, in the checked inputs, the default namespace that a resource was created with. That of
// the kubeconfig's context is the user's habit of the moment, and a change to it must move no object.
const defaultNamespaceKey = "__defaultNamespace"

// defaultNamespaceOf returns the namespace for a resource's objects that name none. It is not settled if it is only a
// guess, for a preview with no kubeconfig. Nothing is written on that guess, since such a process reaches no cluster.
func (pr *provider) defaultNamespaceOf(
	urn resource.URN, kind resourceType, old, inputs tree,
) (namespace string, isSettled bool) {
	// The second Check of a replacement is given no old inputs.
	firstCheck, _ := pr.registrations.get(urn)
	chosen := cmp.Or(
		pr.connection.config.namespace, value.Text(old, defaultNamespaceKey), firstCheck.defaultNamespace,
		olderDefaultNamespace(kind, old, inputs),
	)
	if chosen != "" {
		return chosen, true
	}
	_, err := pr.connection.endpoint()
	return pr.connection.defaultNamespace(), err == nil
}
