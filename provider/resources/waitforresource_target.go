package resources

import (
	"k8s.io/apimachinery/pkg/labels"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// readTarget reads what is observed, and returns how many objects that must be.
func (in *waitInputs) readTarget(absent bool) (minCount int) {
	r := in.r.Object("target")
	if r == nil {
		return 1
	}
	in.target = readKind(r)
	in.target.AnyVersion = absent
	in.target.Name = value.Read(r, "name", value.Checking(manifest.CheckName))
	in.target.Selector = readSelector(r)
	if in.target.Selector != nil {
		// A message has it in the server's spelling.
		isSecret := value.HasHidden([]any{r.Raw("selector"), r.Raw("labelSelector")})
		in.spec.Secrets = append(in.spec.Secrets, value.HideIf(isSecret, in.target.SelectorText()))
	}
	minCount = value.Or(r.Int("minCount", 1), 1)
	allNamespaces := readAllNamespaces(r)
	checkSelection(r, absent, allNamespaces)
	r.RejectOthers()

	switch {
	case value.HasUnknown([]any{r.Raw("apiVersion"), r.Raw("kind"), r.Raw("allNamespaces")}):
		in.settleNamespace("target", value.Unknown{})
	case allNamespaces:
		in.settleNamespace("target", "")
	default:
		in.target.ID = manifest.KnownScopes(nil).Place(in.target.ID, in.defaultNamespace)
		in.settleNamespace("target", in.target.Namespace)
	}
	return minCount
}

// readKind reads apiVersion, kind and namespace.
func readKind(r *value.Reader) manifest.Target {
	r.Require("apiVersion", "kind")
	version := value.Read(r, "apiVersion", value.Parsing(manifest.ParseAPIVersion))
	return manifest.Target{Version: version.Version, ID: manifest.ID{
		Group:     version.Group,
		Kind:      value.Read(r, "kind", value.Checking(manifest.CheckKind)),
		Namespace: value.Read(r, "namespace", value.Checking(manifest.CheckOptionalNamespace)),
	}}
}

// readSelector returns nil if neither form is set.
func readSelector(r *value.Reader) labels.Selector {
	selector := value.Read(r, "labelSelector", value.Parsing(manifest.ParseSelector))
	if set := manifest.ReadLabels(r, "selector"); set != nil {
		return manifest.SelectorOf(set)
	}
	return selector
}

func readAllNamespaces(r *value.Reader) bool {
	allNamespaces := value.Or(r.Bool("allNamespaces"), false)
	if allNamespaces && value.Text(value.Plain(r.Raw("namespace"))) != "" {
		r.Problemf("allNamespaces", "cannot be set together with namespace")
	}
	return allNamespaces
}

func checkSelection(r *value.Reader, absent, allNamespaces bool) {
	maySelect := r.Has("selector") || r.Has("labelSelector")
	switch {
	case isSet(r, "selector") && isSet(r, "labelSelector"):
		r.Problemf("selector", "cannot be set together with labelSelector")
	case isSet(r, "name") && (isSet(r, "selector") || isSet(r, "labelSelector")):
		r.Problemf("name", "cannot be set together with selector or labelSelector")
	case !r.Has("name") && !maySelect:
		r.Problemf("name", "is missing; set it, or selector or labelSelector")
	case isSet(r, "minCount") && (!maySelect || absent):
		r.Problemf("minCount", "needs selector or labelSelector, and cannot be set together with absent")
	case allNamespaces && !maySelect:
		r.Problemf("allNamespaces", "needs selector or labelSelector")
	case isSet(r, "selector") && len(value.Fields(value.Plain(r.Raw("selector")))) == 0:
		r.Problemf("selector", `is empty, and would match every object; if that is intended, set labelSelector to ""`)
	}
}
