package operatorsecret

import (
	"slices"

	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// toProgramValue keeps each mark on its own value. The Go SDK's decoder would lift it to the whole input.
func toProgramValue(node any) any {
	switch node := node.(type) {
	case value.Hidden:
		return pulumi.ToSecret(toProgramValue(node.Value))
	case value.Unknown:
		return pulumi.UnsafeUnknownOutput(nil)
	case []any:
		items := make([]any, len(node))
		for i, item := range node {
			items[i] = toProgramValue(item)
		}
		return items
	case tree:
		fields := make(tree, len(node))
		for key, field := range node {
			fields[key] = toProgramValue(field)
		}
		return fields
	}
	return node
}

func toProgramInputs(fields tree) kubernetes.UntypedArgs { return toProgramValue(fields).(tree) }

func dependenciesOf(node property.Value) []resource.URN {
	found := slices.Clone(node.Dependencies())
	if node.IsArray() {
		for _, item := range node.AsArray().All {
			found = append(found, dependenciesOf(item)...)
		}
	} else if node.IsMap() {
		for _, field := range node.AsMap().All {
			found = append(found, dependenciesOf(field)...)
		}
	}
	return found
}
