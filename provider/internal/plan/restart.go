package plan

import (
	"cmp"
	"path"
	"reflect"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// rollingKinds are the built-in kinds that replace their Pods when the template changes.
var rollingKinds = []string{"DaemonSet", "Deployment", "StatefulSet"}

// volumeSources has the kind that each field of a volume names.
var volumeSources = map[string]string{"configMap": manifest.ConfigMap.Kind, "secret": manifest.Secret.Kind}

// Configuration lists the Secrets and ConfigMaps that a rolling workload's Pods read.
// A need with no keys is read whole.
// A custom resource counts if it has a Pod template where a Deployment has.
func (i *Item) Configuration() (needs []Need) {
	if !i.isCustom() && !slices.Contains(rollingKinds, i.ID.Kind) {
		return nil
	}
	spec := value.Fields(i.Content.Object, "spec", "template", "spec")
	for _, use := range uses(spec, i.ID.Namespace) {
		if !use.isPullSecret {
			needs = append(needs, use.Need)
		}
	}
	return needs
}

// RestartsFor lists the part of the configuration for which the Pods are restarted. By default that is what they read
// only as they start, in a kind that is known to roll.
func (i *Item) RestartsFor() (needs []Need) {
	switch {
	case value.Or(i.RestartOnChange, false):
		return i.Configuration()
	case i.RestartOnChange != nil || i.isCustom() || !slices.Contains(rollingKinds, i.ID.Kind) || i.Observed:
		return nil
	}
	spec := value.Fields(i.Content.Object, "spec", "template", "spec")
	// With no volumes, the environment is left.
	environment := map[string]any{"initContainers": spec["initContainers"], "containers": spec["containers"]}
	for _, use := range uses(environment, i.ID.Namespace) {
		needs = append(needs, use.Need)
	}
	for _, container := range slices.Concat(value.Items(spec, "initContainers"), value.Items(spec, "containers")) {
		for _, mount := range value.Items(container, "volumeMounts") {
			needs = append(needs, readBySubPath(mount, value.Items(spec, "volumes"), i.ID.Namespace)...)
		}
	}
	return needs
}

// readBySubPath lists what a mount with a subPath shows of its volume. The kubelet never updates such a file.
func readBySubPath(mount any, volumes []any, namespace string) (needs []Need) {
	subPath := value.Text(mount, "subPath")
	isMounted := func(volume any) bool { return value.Text(volume, "name") == value.Text(mount, "name") }
	index := slices.IndexFunc(volumes, isMounted)
	if index < 0 || subPath+value.Text(mount, "subPathExpr") == "" {
		return nil
	}
	for _, holder := range append([]any{volumes[index]}, value.Items(volumes[index], "projected", "sources")...) {
		for field, kind := range volumeSources {
			source := value.At(holder, field)
			name := cmp.Or(value.Text(source, "name"), value.Text(source, "secretName"))
			if keys, isAny := keysUnder(subPath, value.Items(source, "items")); name != "" && isAny {
				needs = append(needs, Need{ID: manifest.ID{Kind: kind, Namespace: namespace, Name: name}, Keys: keys})
			}
		}
	}
	return needs
}

// keysUnder returns the keys whose files lie at or under a path, given a volume's items. Nil stands for all keys.
func keysUnder(subPath string, items []any) (keys []string, isAny bool) {
	subPath = path.Clean(subPath)
	switch {
	case len(items) == 0 && subPath == ".":
		return nil, true
	case len(items) == 0:
		return []string{subPath}, true
	}
	for _, item := range items {
		if file := path.Clean(value.Text(item, "path")); subPath == "." || strings.HasPrefix(file+"/", subPath+"/") {
			keys = append(keys, value.Text(item, "key"))
		}
	}
	return keys, len(keys) > 0
}

// ReadsAny reports whether a need is for any of some keys.
func (n Need) ReadsAny(keys []string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return len(n.Keys) == 0 || slices.Contains(n.Keys, key) })
}

// Reads returns the part of a Secret or a ConfigMap that a need is for. It is empty for an object that is missing.
func (n Need) Reads(object map[string]any) map[string]any {
	read := map[string]any{}
	for _, field := range []string{"data", "binaryData"} {
		for key, entry := range value.Fields(object, field) {
			if len(n.Keys) == 0 || slices.Contains(n.Keys, key) {
				read[key] = entry
			}
		}
	}
	return read
}

// KeysThatDiffer compares two versions of a Secret or a ConfigMap. Either may be nil.
func KeysThatDiffer(one, other *unstructured.Unstructured) (keys []string) {
	entries := func(object *unstructured.Unstructured) map[string]any {
		return Need{}.Reads(value.Or(object, unstructured.Unstructured{}).Object)
	}
	was, is := entries(one), entries(other)
	for key := range sets.KeySet(was).Union(sets.KeySet(is)) {
		if !reflect.DeepEqual(was[key], is[key]) {
			keys = append(keys, key)
		}
	}
	return keys
}

// linkRestarts puts a workload after the configuration that restarts it, even where nothing is inferred.
func (b *builder) linkRestarts() {
	producers := sync.OnceValue(b.secretProducers)
	for _, item := range b.plan.Items {
		if item.RestartOnChange == nil && !b.options.NoInference {
			continue // That it uses them has put it after them.
		}
		for _, need := range item.RestartsFor() {
			b.infer(predecessor{item: b.byID[need.ID], required: true}, item, "restarts when it changes")
			for _, producer := range producers()[need.ID] {
				b.infer(predecessor{item: producer}, item, "produces "+need.ID.String())
			}
		}
	}
}
