package provider

import (
	"cmp"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// defaultNamespaceOf returns the namespace for a resource's objects that name none. It is not settled if it is only a
// guess, for a preview with no kubeconfig. Nothing is written on that guess, since such a process reaches no cluster.
func (pr *provider) defaultNamespaceOf(
	urn resource.URN, kind resources.Type, old, inputs tree,
) (namespace string, isSettled bool) {
	// The second Check of a replacement is given no old inputs.
	firstCheck, _ := pr.registrations.get(urn)
	chosen := cmp.Or(
		pr.connection.config.namespace, value.Text(old, stored.DefaultNamespaceKey), firstCheck.defaultNamespace,
		stored.OlderDefaultNamespace(kind.StoredNamespace, old, inputs),
	)
	if chosen != "" {
		return chosen, true
	}
	_, err := pr.connection.endpoint()
	return pr.connection.defaultNamespace(), err == nil
}
