package fields

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Normalize rewrites, in place, what a client-side `kubectl apply` takes and server-side apply refuses or misreads.
// It changes only built-in kinds, whose schemas are known, and never what the object means.
func Normalize(desired *unstructured.Unstructured) {
	if isCustom(desired) || manifest.Identify(desired).Is(manifest.CRD) {
		return
	}
	// A null is an unset field. Sent as it is, it would conflict with whoever has set one.
	dropNulls(desired.Object)
	dropRepeats(value.Fields(desired.Object, "metadata"), "finalizers")
	dropRepeats(desired.Object, "imagePullSecrets", "secrets")
	path := podSpecPath(desired)
	if path == nil {
		return
	}
	pod := value.Fields(desired.Object, path...)
	dropRepeats(pod, "imagePullSecrets", "volumes", "topologySpreadConstraints")
	mergeHostAliases(pod)
	for _, container := range slices.Concat(value.Items(pod, "initContainers"), value.Items(pod, "containers")) {
		dropRepeats(value.Fields(container), "ports", "volumeMounts")
		dropShadowedVariables(value.Fields(container))
	}
}

func dropNulls(tree any) {
	switch tree := tree.(type) {
	case map[string]any:
		for key, field := range tree {
			if field == nil {
				delete(tree, key)
			}
			dropNulls(field)
		}
	case []any:
		for _, item := range tree {
			dropNulls(item)
		}
	}
}

// DropRefusedNulls removes, in place, the nulls that a custom resource's schema has refused, and reports whether
// there were any. Other nulls stay: where a schema allows one it is a value, as in a HelmRelease's values.
// The fields are named as in the causes of a server's error.
func DropRefusedNulls(desired *unstructured.Unstructured, refusedFields []string) (dropped bool) {
	walk(desired.Object, nil, func(path value.Path, node any) {
		fields := value.Fields(node)
		for key, field := range fields {
			if field == nil && slices.Contains(refusedFields, causeField(path.With(key))) {
				delete(fields, key)
				dropped = true
			}
		}
	})
	return dropped
}

// causeField writes a path as schema validation does, with no quotes around a key.
func causeField(path value.Path) string {
	var text strings.Builder
	for _, step := range path {
		if index, isIndex := step.(int); isIndex {
			fmt.Fprintf(&text, "[%d]", index)
		} else {
			fmt.Fprintf(&text, ".%s", step)
		}
	}
	return strings.TrimPrefix(text.String(), ".")
}

// dropRepeats keeps the first of identical items, in lists whose items must be distinct.
func dropRepeats(holder map[string]any, lists ...string) {
	for _, name := range lists {
		var distinct []any
		for _, item := range value.Items(holder, name) {
			if !slices.ContainsFunc(distinct, func(other any) bool { return reflect.DeepEqual(item, other) }) {
				distinct = append(distinct, item)
			}
		}
		if distinct != nil {
			holder[name] = distinct
		}
	}
}

// mergeHostAliases leaves one entry for each address.
func mergeHostAliases(pod map[string]any) {
	var merged []any
	for _, alias := range value.Items(pod, "hostAliases") {
		ip := value.Text(alias, "ip")
		first := slices.IndexFunc(merged, func(other any) bool { return value.Text(other, "ip") == ip })
		if first < 0 || ip == "" {
			merged = append(merged, alias)
			continue
		}
		hostnames := slices.Concat(value.Items(merged[first], "hostnames"), value.Items(alias, "hostnames"))
		value.Fields(merged[first])["hostnames"] = hostnames
	}
	if merged != nil {
		pod["hostAliases"] = merged
	}
}

// dropShadowedVariables keeps the last of the variables that share a name, which is the one that a container gets.
// An earlier one that a later value expands, as in PATH=$(PATH):/opt, stays under another name.
func dropShadowedVariables(container map[string]any) {
	env := value.Items(container, "env")
	var kept []any
	for i, variable := range env {
		name := value.Text(variable, "name")
		next := slices.IndexFunc(env[i+1:], func(later any) bool { return value.Text(later, "name") == name })
		if next < 0 || name == "" {
			kept = append(kept, variable)
			continue
		}
		alias := fmt.Sprintf("%s__%d", name, i)
		if renameReferences(env[i+1:i+2+next], name, alias) {
			value.Fields(variable)["name"] = alias
			kept = append(kept, variable)
		}
	}
	if kept != nil {
		container["env"] = kept
	}
}

// reference matches $(NAME), and the $$ that escapes one.
var reference = regexp.MustCompile(`\$\$|\$\([^)]*\)`)

func renameReferences(variables []any, name, alias string) (renamed bool) {
	for _, variable := range variables {
		text := value.Text(variable, "value")
		rewritten := reference.ReplaceAllStringFunc(text, func(match string) string {
			if match == "$("+name+")" {
				return "$(" + alias + ")"
			}
			return match
		})
		if rewritten != text {
			value.Fields(variable)["value"] = rewritten
			renamed = true
		}
	}
	return renamed
}
