package provider

import (
	"slices"

	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// toProgramValue keeps each mark on its own value. The Go SDK's decoder would lift it to the whole input.
func toProgramValue(value any) any {
	switch value := value.(type) {
	case manifest.Hidden:
		return pulumi.ToSecret(toProgramValue(value.Value))
	case manifest.Unknown:
		return pulumi.UnsafeUnknownOutput(nil)
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = toProgramValue(item)
		}
		return items
	case tree:
		fields := make(tree, len(value))
		for key, field := range value {
			fields[key] = toProgramValue(field)
		}
		return fields
	}
	return value
}

func toProgramInputs(fields tree) kubernetes.UntypedArgs { return toProgramValue(fields).(tree) }

func dependenciesOf(value property.Value) []resource.URN {
	found := slices.Clone(value.Dependencies())
	if value.IsArray() {
		for _, item := range value.AsArray().All {
			found = append(found, dependenciesOf(item)...)
		}
	} else if value.IsMap() {
		for _, field := range value.AsMap().All {
			found = append(found, dependenciesOf(field)...)
		}
	}
	return found
}
