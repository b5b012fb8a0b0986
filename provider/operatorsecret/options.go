package operatorsecret

import (
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// sharedOptions returns the options that mean the same for both children. Pulumi itself hands down aliases and
// transforms, and only a recent engine hands down retainOnDelete and deletedWith.
func sharedOptions(given *pulumi.ResourceOptions, parent pulumi.Resource) []pulumi.ResourceOption {
	options := []pulumi.ResourceOption{pulumi.Parent(parent), pulumi.Timeouts(given.CustomTimeouts)}
	if given.Protect {
		options = append(options, pulumi.Protect(true))
	}
	if given.RetainOnDelete {
		options = append(options, pulumi.RetainOnDelete(true))
	}
	if given.DeletedWith != nil {
		options = append(options, pulumi.DeletedWith(given.DeletedWith))
	}
	return options
}

// objectOptions returns the options of the custom resource, which is what a replacement of the component means.
func objectOptions(given *pulumi.ResourceOptions, parent pulumi.Resource) []pulumi.ResourceOption {
	options := append(sharedOptions(given, parent),
		pulumi.DependsOn(given.DependsOn),
		pulumi.IgnoreChanges(objectPaths(given.IgnoreChanges)),
		pulumi.ReplaceOnChanges(objectPaths(given.ReplaceOnChanges)),
		pulumi.ReplaceWith(given.ReplaceWith),
	)
	if given.ReplacementTrigger != nil {
		options = append(options, pulumi.ReplacementTrigger(given.ReplacementTrigger))
	}
	// False would override the choice of pulumi-kubernetes, which deletes an object with a fixed name first.
	if given.DeleteBeforeReplace {
		options = append(options, pulumi.DeleteBeforeReplace(true))
	}
	return options
}

// waitOptions returns the options of the wait. uid is that of the custom resource.
func waitOptions(given *pulumi.ResourceOptions, parent pulumi.Resource, uid pulumi.Input) []pulumi.ResourceOption {
	ignored := waitPaths(given.IgnoreChanges)
	options := append(sharedOptions(given, parent),
		pulumi.IgnoreChanges(ignored),
		pulumi.ReplaceOnChanges(waitPaths(given.ReplaceOnChanges)),
		pulumi.AdditionalSecretOutputs(given.AdditionalSecretOutputs),
	)
	// failWhen ends with a test of the UID, which must follow the object even while the rest is ignored.
	if slices.Contains(ignored, "failWhen") || slices.Contains(ignored, `failWhen["*"]`) {
		options = append(options, pulumi.ReplacementTrigger(uid))
	}
	return options
}

// objectPaths turns paths into the component's inputs into paths into the custom resource's.
func objectPaths(texts []string) (paths []string) {
	for _, text := range texts {
		path, err := resource.ParsePropertyPath(text)
		switch {
		case err != nil || len(path) == 0 || (path[0] != "manifest" && path[0] != "*"):
		case len(path) == 1:
			paths = append(paths, "*")
		default:
			paths = append(paths, path[1:].String())
		}
	}
	return paths
}

// inWait says where each input of the component is among those of the wait.
var inWait = map[string]resource.PropertyPath{
	"manifest":   {"triggers", "manifest"},
	"secretName": {"secret", "name"},
	"keys":       {"secret", "keys"},
	"readyWhen":  {"readyWhen"},
	"failWhen":   {"failWhen"},
	"timeout":    {"timeout"},
}

// waitPaths turns paths into the component's inputs into paths into the wait's.
func waitPaths(texts []string) (paths []string) {
	for _, text := range texts {
		path, err := resource.ParsePropertyPath(text)
		if err != nil || len(path) == 0 {
			continue
		}
		for _, input := range slices.Sorted(maps.Keys(inWait)) {
			if path[0] == input || path[0] == "*" {
				paths = append(paths, slices.Concat(inWait[input], path[1:]).String())
			}
		}
	}
	return paths
}
