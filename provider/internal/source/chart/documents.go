package chart

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sort"
	"strings"

	"golang.org/x/sync/errgroup"
	releaseutil "helm.sh/helm/v4/pkg/release/v1/util"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Document is one object of a rendering.
type Document struct {
	// Template is the path of the file that gave it.
	Template string
	// InCRDs is set for a file in a crds/ folder.
	InCRDs bool `json:",omitempty"`
	// NothingGenerated is set for a Secret that is known to have no generated value.
	NothingGenerated bool `json:",omitempty"`
	// Tree is plain until the secrets have been traced, and marked after that. Runs share it, so it never changes.
	Tree any
}

// target points at a plain document's object. It has the release's namespace even if its kind takes none.
func (d Document) target(namespace string) manifest.Target {
	object := &unstructured.Unstructured{Object: value.Fields(d.Tree)}
	id := manifest.Identify(object)
	return manifest.Target{ID: id.In(cmp.Or(id.Namespace, namespace)), Version: object.GroupVersionKind().Version}
}

// unmarked returns a finished document's plain tree, and its identity in the namespace of its release.
func (d Document) unmarked() (manifest.ID, any) {
	d.Tree = value.Plain(d.Tree)
	return d.target(value.Text(d.Tree, "metadata", "annotations", manifest.ReleaseNamespaceAnnotation)).ID, d.Tree
}

// parser reads rendered text as Helm does, which is more lenient than kubewait is with files: a repeated key is no
// error. It remembers each text, since most are the same from run to run.
type parser map[string][]any

func (p parser) documents(texts map[string]string) (documents []Document, err error) {
	templates := slices.Sorted(maps.Keys(texts))
	trees, faults := make([][]any, len(templates)), make([]error, len(templates))
	var parsers errgroup.Group
	parsers.SetLimit(runtime.GOMAXPROCS(0))
	for i, template := range templates {
		var known bool
		if trees[i], known = p[texts[template]]; !known {
			parsers.Go(func() error {
				defer panics.Recover(context.Background(), &faults[i])
				trees[i], faults[i] = treesIn(texts[template])
				return nil
			})
		}
	}
	// Each fault is in its place, so that the first by name is the one reported.
	_ = parsers.Wait()
	for i, template := range templates {
		if faults[i] != nil {
			return nil, fmt.Errorf("%s: %w", template, faults[i])
		}
		p[texts[template]] = trees[i]
		for _, tree := range trees[i] {
			documents = append(documents, Document{Template: template, Tree: tree})
		}
	}
	return documents, nil
}

func treesIn(text string) ([]any, error) {
	parts := releaseutil.SplitManifests(text)
	names := slices.Collect(maps.Keys(parts))
	sort.Sort(releaseutil.BySplitManifestsOrder(names))
	var trees []any
	for i, name := range names {
		var tree any
		// Helm ends each document with a newline, which a block of text at its end keeps.
		encoded, err := yaml.YAMLToJSON([]byte(parts[name] + "\n"))
		if err != nil || utiljson.Unmarshal(encoded, &tree) != nil {
			return nil, fmt.Errorf("document %d of what it renders is not valid YAML%s", i+1, faultIn(parts[name]))
		}
		trees = append(trees, objectsIn(tree)...)
	}
	return trees, nil
}

// faultIn says where a text goes wrong. The parser's own error may quote a Secret.
func faultIn(text string) string {
	_, problems := manifest.Documents("", text)
	if len(problems) == 0 {
		return ""
	}
	return fmt.Sprintf(", at its line %d: %s", problems[0].Origin.Line, problems[0].Message)
}

// objectsIn returns the items of a List, nothing for an empty document, and any other tree as it is.
func objectsIn(tree any) (objects []any) {
	list := value.Fields(tree)
	switch {
	case tree == nil:
		return nil
	case !manifest.IsList(list):
		return []any{tree}
	}
	for _, item := range value.Items(list, "items") {
		objects = append(objects, objectsIn(manifest.ItemOf(list, item))...)
	}
	return objects
}

// APIsOf returns what a CRD adds to .Capabilities.APIVersions. It returns nothing for any other marked tree.
func APIsOf(tree any) (apis []string) {
	if value.Plain(value.At(tree, "kind")) != manifest.CRD.Kind {
		return nil
	}
	spec := value.At(tree, "spec")
	if value.HasHidden(spec) {
		spec = value.Plain(spec)
	}
	for _, version := range value.Items(spec, "versions") {
		if value.At(version, "served") != false {
			groupVersion := value.Text(spec, "group") + "/" + value.Text(version, "name")
			apis = append(apis, groupVersion, groupVersion+"/"+value.Text(spec, "names", "kind"))
		}
	}
	return apis
}

func apisIn(documents []Document) (apis []string) {
	for _, document := range documents {
		apis = append(apis, APIsOf(document.Tree)...)
	}
	return apis
}

// The marks that Helm gives each object of a release.
const (
	managedByLabel = "app.kubernetes.io/managed-by"
)

// withHelmMarks returns a copy of a marked tree that says which release it is of.
func withHelmMarks(tree any, release Release) any {
	marks := map[string]any{
		"annotations": map[string]any{
			manifest.ReleaseAnnotation: release.Name, manifest.ReleaseNamespaceAnnotation: release.Namespace,
		},
		"labels": map[string]any{managedByLabel: "Helm"},
	}
	return merged(tree, map[string]any{"metadata": marks})
}

// merged copies a marked tree with the fields of a plain one set in it.
// It leaves alone what should be a map and is not.
func merged(tree, added any) any {
	bare, hidden := value.Peel(tree)
	additions := value.Fields(added)
	if additions == nil {
		return added
	}
	if bare != nil && value.Fields(bare) == nil {
		return tree
	}
	fields := map[string]any{}
	maps.Copy(fields, value.Fields(bare))
	for key, addition := range additions {
		fields[key] = merged(fields[key], addition)
	}
	return value.HideIf(hidden, fields)
}

// isOf reports whether a live object has the marks of a release.
func isOf(release Release, live any) bool {
	annotations := value.Texts(live, "metadata", "annotations")
	return annotations[manifest.ReleaseAnnotation] == release.Name &&
		annotations[manifest.ReleaseNamespaceAnnotation] == release.Namespace
}

// hookEvents returns what a plain document's helm.sh/hook says, or "".
func (d Document) hookEvents() string {
	return strings.TrimSpace(value.Text(d.Tree, "metadata", "annotations", manifest.HookAnnotation))
}

// outlivesRelease reports whether a plain document's object may be there although its release is not.
func (d Document) outlivesRelease() bool {
	isKept := value.Text(d.Tree, "metadata", "annotations", manifest.ResourcePolicyAnnotation) != ""
	return isKept || d.hookEvents() != "" || d.target("").IsContainer()
}

// ShowsRelease reports whether an object of a chart is there just as long as its release is.
func ShowsRelease(object manifest.Object) bool {
	mayEnd := object.ID.Is(manifest.Job) || object.ID.Is(manifest.Pod) || object.IsGenerated()
	return !mayEnd && !Document{Tree: object.Content.Object}.outlivesRelease()
}
