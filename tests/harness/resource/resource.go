// Package resource builds the resources of a Pulumi YAML program.
package resource

import "github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"

// WaitFor returns a kubewait:WaitForResource.
func WaitFor(properties tree.M) tree.M {
	return tree.M{"type": "kubewait:WaitForResource", "properties": properties}
}

// Ordered returns a kubewait:OrderedManifest.
func Ordered(properties tree.M) tree.M {
	return tree.M{"type": "kubewait:OrderedManifest", "properties": properties}
}

// Provider returns an explicit kubewait provider.
func Provider(properties tree.M) tree.M {
	return tree.M{"type": "pulumi:providers:kubewait", "properties": properties}
}

// WithOption returns a copy of a resource with a resource option, such as "provider".
func WithOption(resource tree.M, name string, value any) tree.M {
	return tree.With(resource, value, "options", name)
}

// Secret marks a value as a Pulumi secret.
func Secret(value any) tree.M { return tree.M{"fn::secret": value} }
