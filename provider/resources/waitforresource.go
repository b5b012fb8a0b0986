package resources

import (
	"cmp"
	"maps"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

type waitForResource struct{}

// CheckWait returns the problems of a WaitForResource's inputs.
func CheckWait(inputs tree) []manifest.Problem {
	return waitForResource{}.Read(inputs, ReadContext{}).Problems
}

func (waitForResource) QuietInputs() []string { return []string{"timeout", "failAfter", "settle"} }

func (waitForResource) ListsNewObjects() bool { return false }

func (waitForResource) DeleteDataInput(manifest.ID) string { return "deleteData: true" }

func (waitForResource) Recording(tree) engine.Recording { return engine.Recording{GoesByMarks: true} }

// StoredNamespace returns the namespace that was filled in, or else given.
func (waitForResource) StoredNamespace(checked tree) string {
	for _, path := range []value.Path{
		{"manifest", "metadata", "namespace"}, {"target", "namespace"}, {"secret", "namespace"},
	} {
		// The default is filled in with no mark of its own, though inside an input that may be secret as a whole.
		input, _ := value.Peel(checked[path[0].(string)])
		if namespace := value.Text(input, path[1:]...); namespace != "" {
			return namespace
		}
	}
	return ""
}

// waitInputs reads a WaitForResource. The checked form is the same, with each namespace
// filled in.
type waitInputs struct {
	spec             *Inputs
	r                *value.Reader
	defaultNamespace string

	settings dialect.Settings
	target   manifest.Target
	secret   *plan.Need
	// storeSecret is false when the Secret's data must stay out of the state.
	storeSecret bool
}

func (waitForResource) Read(inputs tree, context ReadContext) *Inputs {
	in := &waitInputs{
		spec: &Inputs{Checked: maps.Clone(inputs)},
		r:    value.NewReader(inputs), defaultNamespace: context.DefaultNamespace, storeSecret: true,
	}
	in.settings = dialect.ReadWaitSettings(in.r)
	in.spec.Timeout = value.Or(in.settings.Timeout, plan.DefaultTimeout)
	in.spec.Outputs, in.spec.KnownOutputs = in.waitOutputs, in.knownOutputs
	in.spec.Recording = waitForResource{}.Recording(inputs)
	options := plan.Options{Adopt: value.Or(in.r.Bool("adopt"), false)}
	in.settings.ForceConflicts = in.r.Bool("forceConflicts")
	if value.Or(in.r.Bool("deleteData"), false) {
		in.spec.Pruning.DeleteData = []dialect.Match{{}}
	}
	absent := value.Or(in.r.Bool("absent"), false)
	in.r.Raw("triggers")

	in.checkCombination(absent)
	in.readManifest()
	context.Ignored.keepLiveFields(in.spec.Objects, func(manifest.Object) []resource.PropertyPath {
		return []resource.PropertyPath{{"manifest"}}
	})
	minCount := in.readTarget(absent)
	in.readPatch()
	in.readSecret()
	in.r.RejectOthers()
	in.spec.Problems = append(manifest.ProblemsOf(in.r), in.spec.Problems...)
	for key, input := range inputs {
		if key != "manifest" {
			in.spec.Secrets = append(in.spec.Secrets, input)
		}
	}

	switch {
	case len(in.spec.Problems) > 0:
	case len(in.spec.Objects) == 1:
		in.spec.Plan, in.spec.Problems = plan.One(in.spec.Objects[0], in.settings, in.secret, options)
		// The object's timeout, from the input or else an annotation, is that of the whole run.
		wait := &in.spec.Plan.Items[0].Wait
		in.spec.Timeout = cmp.Or(wait.Timeout, in.spec.Timeout)
		wait.Timeout = 0
		in.spec.Managed = in.spec.Objects
		in.spec.Warnings = in.spec.Plan.Warnings
	case in.r.Has("target") && !value.HasUnknown(inputs["target"]):
		wait := plan.WaitFor(in.settings, in.target)
		wait.MinCount = minCount
		wait.Absent = absent
		wait.Secret = in.secret
		// The resource's own timeout is that of the whole run.
		wait.Timeout = 0
		in.spec.Plan = plan.Watch(wait)
	}
	return in.spec
}

// isSet is false for an unknown value, which may yet turn out to be nothing.
func isSet(r *value.Reader, key string) bool { return r.Has(key) && !value.IsUnknown(r.Raw(key)) }

func (in *waitInputs) checkCombination(absent bool) {
	switch {
	case isSet(in.r, "manifest") && isSet(in.r, "target"):
		in.r.Problemf("manifest", "cannot be set together with target; "+
			"set manifest to apply an object, or target to observe one")
	case !in.r.Has("manifest") && !in.r.Has("target"):
		in.r.Problemf("manifest", "or target must be set: manifest to apply an object, target to observe one")
	}
	for _, key := range []string{"manifest", "readyWhen", "secret", "extract", "patch", "remove"} {
		if absent && isSet(in.r, key) {
			in.r.Problemf(key, "cannot be set together with absent, which waits for a target to go")
		}
	}
}

func (in *waitInputs) readManifest() {
	if !in.r.Has("manifest") {
		return
	}
	var set source.Set
	set.Add(manifest.Origin{Source: "manifest"}, in.r.Raw("manifest"))
	set.Place(manifest.KnownScopes(nil), in.defaultNamespace)
	in.spec.Problems = set.Problems
	written, hidden := value.Peel(in.r.Raw("manifest"))
	switch {
	case value.At(written, "items") != nil && value.At(written, "metadata", "name") == nil:
		in.r.Problemf("manifest", "must be one object; use OrderedManifest for a List")
	case len(set.Objects) == 1 && set.Objects[0].IsGenerated():
		in.r.Problemf("manifest", "metadata.name is missing; generateName needs OrderedManifest")
	case len(set.Objects)+len(set.Unidentified)+len(set.Problems) == 0:
		in.r.Problemf("manifest", "is not an object that can be applied")
	case len(set.Objects) == 1:
		object := set.Objects[0]
		in.spec.Objects = set.Objects
		in.target = object.Target()
		in.spec.Checked["manifest"] = value.HideIf(hidden, object.Marked)
		in.spec.Secrets = append(in.spec.Secrets, object.Marked)
		in.spec.HidesNames = object.HasHiddenIdentity()
	case len(set.Unidentified) == 1:
		in.spec.Checked["manifest"] = value.HideIf(hidden, in.unidentifiedForm(set.Unidentified[0]))
	}
}

// unidentifiedForm returns the checked form of a manifest whose identity is unknown. Whatever Check will fill in or
// take out once it is known is unknown here, since a saved plan allows no other difference.
func (in *waitInputs) unidentifiedForm(marked any) any {
	if value.HasUnknown([]any{value.At(marked, "apiVersion"), value.At(marked, "kind")}) {
		return value.Unknown{}
	}
	if metadata := value.Fields(marked, "metadata"); metadata != nil {
		id := manifest.Identify(&unstructured.Unstructured{Object: value.Fields(value.Plain(marked))})
		switch placed := manifest.KnownScopes(nil).Place(id, in.defaultNamespace); {
		case placed.Namespace == "":
			delete(metadata, "namespace")
		case placed != id && !value.IsUnknown(metadata["namespace"]):
			metadata["namespace"] = placed.Namespace
		}
	}
	return marked
}

func (in *waitInputs) readSecret() {
	r := in.r.Object("secret")
	if r == nil {
		return
	}
	r.Require("name")
	namespace := value.Read(r, "namespace", value.Checking(manifest.CheckOptionalNamespace))
	keys := value.ReadList(r, "keys", value.Checking(manifest.CheckName))
	in.secret = &plan.Need{Keys: keys, ID: manifest.ID{
		Kind:      manifest.Secret.Kind,
		Namespace: cmp.Or(namespace, in.target.Namespace, in.defaultNamespace),
		Name:      value.Read(r, "name", value.Checking(manifest.CheckName)),
	}}
	in.storeSecret = value.Or(r.Bool("store"), true)
	r.RejectOthers()
	// A namespace that the Secret takes from its object moves with it, and may be unknown or secret there.
	switch {
	case in.target.Kind == "" || value.HasUnknown(in.r.Raw("target")):
		in.settleNamespace("secret", value.Unknown{})
	case in.target.Namespace == "" && in.target.Name != "":
		in.settleNamespace("secret", in.secret.ID.Namespace)
	}
	in.spec.HidesNames = in.spec.HidesNames || value.HasHidden([]any{r.Raw("name"), r.Raw("namespace")})
}

// settleNamespace fills in the namespace of an input that names none. The namespace is a string, or unknown.
func (in *waitInputs) settleNamespace(key string, namespace any) {
	written, hidden := value.Peel(in.r.Raw(key))
	in.spec.HidesNames = in.spec.HidesNames || (key == "target" && value.HasHidden(in.r.Raw(key)))
	if given := value.At(written, "namespace"); namespace != "" && (given == nil || given == "") {
		fields := maps.Clone(value.Fields(written))
		fields["namespace"] = namespace
		in.spec.Checked[key] = value.HideIf(hidden, fields)
	}
}
