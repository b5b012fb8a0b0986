package provider

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// In the checked inputs the sources give way to the objects that they hold, so that an edited file is
// a diff by object and field, and a Secret in a file is a secret in the state.
const (
	manifestsKey = "manifests"
	// unknownKey holds, in a preview, the objects that have no identity yet.
	unknownKey = "unknownObjects"
)

var sourceKeys = []string{"files", "yaml", "objects", "kustomize", "bindings"}

type orderedManifest struct{}

func (orderedManifest) quietInputs() []string { return []string{"timeout"} }

type orderedInputs struct {
	*work
	*value.Reader
	set        source.Set
	allowEmpty bool
}

func (orderedManifest) read(inputs tree, context readContext) *work {
	in := &orderedInputs{work: &work{checked: maps.Clone(inputs)}, Reader: value.NewReader(inputs)}
	in.outputs = in.orderedOutputs
	in.options.Prune, in.options.Validate = value.Or(in.Bool("prune"), true), value.Or(in.Bool("validate"), true)
	in.protected = value.ReadList(in.Reader, "protectedNamespaces", value.Checking(manifest.CheckNamespace))
	in.set.Selector = manifest.ReadLabels(in.Reader, "selector")
	in.timeout = value.Or(in.Timeout("timeout"), 0)
	in.allowEmpty = value.Or(in.Bool("allowEmpty"), false) || value.IsUnknown(inputs["allowEmpty"])
	in.Raw("triggers")
	options := plan.Options{
		Namespace:      cmp.Or(value.Read(in.Reader, "namespace", value.Checking(checkOptionalNamespace)), context.defaultNamespace),
		NoPhases:       value.Read(in.Reader, "ordering", value.OneOf("phases", "dependencies")) == "dependencies",
		NoInference:    !value.Or(in.Bool("inferDependencies"), true),
		NoWait:         !value.Or(in.Bool("wait"), true),
		Adopt:          value.Or(in.Bool("adopt"), false),
		ForceConflicts: value.Or(in.Bool("forceConflicts"), false),
		IgnoreDialects: value.ReadList(in.Reader, "ignoreDialects", value.OneOf(dialect.Names()...)),
	}
	var rules []dialect.Rule
	for _, rule := range in.Objects("rules") {
		rules = append(rules, dialect.ReadRule(rule))
	}
	if in.Has(manifestsKey) {
		in.readChecked(context)
	} else {
		in.readSources()
	}
	in.selectObjects()
	in.RejectOthers()
	in.place(options.Namespace)
	in.writeChecked(options.Namespace)

	in.problems, in.warnings = slices.Concat(manifest.ProblemsOf(in.Reader), in.set.Problems), in.set.Warnings
	in.build(rules, options)
	return in.work
}

func (in *orderedInputs) build(rules []dialect.Rule, options plan.Options) {
	if value.HasUnknown(in.Raw("ignoreDialects")) {
		options.IgnoreDialects = dialect.Names()
	}
	if len(in.problems) > 0 || !in.orderIsKnown() {
		declared, problems := plan.CheckEach(in.objects, options)
		in.managed, in.problems = declared.Managed(), append(in.problems, problems...)
		return
	}
	in.plan, in.problems = plan.Build(in.objects, rules, options)
	if in.plan == nil && in.Has(manifestsKey) {
		// A release that read fewer annotations has stored these inputs, and they must still refresh.
		options.IgnoreDialects = dialect.Names()
		in.plan, in.problems = plan.Build(in.objects, rules, options)
	}
	if in.plan != nil {
		in.managed, in.warnings = in.plan.Managed(), append(in.warnings, in.plan.Warnings...)
		in.problems = in.plan.CheckEvents()
	}
	if len(in.objects) == 0 && !in.allowEmpty {
		in.problems = append(in.problems, manifest.Problem{
			Message: "files, yaml and objects hold no object; set allowEmpty if that is intended, as it prunes everything",
		})
	}
}

func (in *orderedInputs) selectObjects() {
	asFilter := value.Or(in.Bool("selectorAsFilter"), false)
	switch {
	case value.HasUnknown([]any{in.Raw("selector"), in.Raw("selectorAsFilter")}):
	case asFilter && len(in.set.Selector) == 0:
		in.Problemf("selectorAsFilter", "needs a selector")
	default:
		in.set.Select(asFilter)
	}
}

func (in *orderedInputs) readSources() {
	value.ReadMap(in.Reader, "bindings", value.AnyText)
	bindings, hidden := value.Peel(in.Raw("bindings"))
	in.set.Bindings = tree{}
	for name, node := range value.Fields(bindings) {
		in.set.Bindings[name] = value.HideIf(hidden, node)
	}
	if value.IsUnknown(bindings) {
		// Any ${name} may be bound, so no source can be read yet.
		in.set.Unidentified = append(in.set.Unidentified, bindings)
		for _, key := range sourceKeys {
			in.Raw(key)
		}
		return
	}

	in.set.AddFiles(value.ReadList(in.Reader, "files", value.Checking(checkPath)), in.allowEmpty)
	in.set.AddYAML("yaml", value.Read(in.Reader, "yaml", value.AnyText), value.HasHidden(in.Raw("yaml")))
	for i, object := range in.Items("objects") {
		in.set.Add(manifest.Origin{Source: fmt.Sprintf("objects[%d]", i)}, object)
	}
	if folder := value.Read(in.Reader, "kustomize", value.Checking(checkPath)); folder != "" {
		in.set.AddKustomization(folder, value.HasHidden(in.Raw("kustomize")))
	}
	if value.HasUnknown([]any{in.Raw("files"), in.Raw("kustomize")}) || value.IsUnknown(in.Raw("yaml")) || value.IsUnknown(in.Raw("objects")) {
		in.set.Unidentified = append(in.set.Unidentified, value.Unknown{})
	}
}

func checkPath(path string) error {
	if path == "" {
		return errors.New("is empty")
	}
	return nil
}

func (in *orderedInputs) readChecked(context readContext) {
	in.Raw("bindings")
	manifests, hidden := value.Peel(in.Raw(manifestsKey))
	in.hideNames = hidden
	for _, key := range slices.Sorted(maps.Keys(value.Fields(manifests))) {
		in.set.Add(manifest.Origin{Source: key}, value.At(manifests, key))
	}
	for i, object := range in.set.Objects {
		if origin, ok := context.origin(object.ID); ok {
			in.set.Objects[i].Origin = origin
		}
	}
	in.set.Unidentified = append(in.set.Unidentified, in.Items(unknownKey)...)
}

func (in *orderedInputs) place(namespace string) {
	scopes := manifest.KnownScopes(in.set.Objects)
	if value.IsUnknown(in.Raw("namespace")) {
		in.set.Objects = slices.DeleteFunc(in.set.Objects, func(object manifest.Object) bool {
			homeless := scopes.Place(object.ID, namespace) != scopes.Place(object.ID, "")
			if homeless {
				in.set.Unidentified = append(in.set.Unidentified, object.Marked)
			}
			return homeless
		})
	}
	in.set.Place(scopes, namespace)
	in.objects = in.set.Objects
}

func (in *orderedInputs) writeChecked(namespace string) {
	bindings := in.checked["bindings"]
	for _, key := range sourceKeys {
		delete(in.checked, key)
	}
	// Secret bindings stay, so that a message which echoes one by itself can be redacted.
	if secret := onlyHidden(bindings); secret != nil {
		in.checked["bindings"] = secret
	}
	if !in.Has("namespace") {
		in.checked["namespace"] = namespace
	}
	for _, key := range []string{"files", "kustomize", "namespace", "rules", "selector", "protectedNamespaces"} {
		in.secretSettings = append(in.secretSettings, in.Raw(key))
	}
	in.secrets = append([]any{in.checked["bindings"], in.checked["triggers"]}, in.secretSettings...)
	in.hideNames = in.hideNames || value.HasHidden(in.checked["namespace"])

	manifests, keys := tree{}, manifest.Keys(manifest.IDs(in.objects))
	for _, object := range in.objects {
		manifests[keys[object.ID]] = object.Marked
		in.secrets = append(in.secrets, object.Marked)
		in.hideNames = in.hideNames || object.HasHiddenIdentity()
	}
	// The keys spell out each name.
	in.checked[manifestsKey] = value.HideIf(in.hideNames, manifests)
	if len(in.set.Unidentified) > 0 {
		in.checked[unknownKey] = in.set.Unidentified
	}
}

func onlyHidden(bindings any) any {
	if !value.HasHidden(bindings) {
		return nil
	}
	fields, isMap := bindings.(tree)
	if !isMap {
		return bindings
	}
	fields = maps.Clone(fields)
	maps.DeleteFunc(fields, func(_ string, node any) bool { return !value.HasHidden(node) })
	return fields
}

// orderIsKnown is false when an unknown value could turn a false cycle or a missing dependency into none.
func (in *orderedInputs) orderIsKnown() bool {
	return len(in.set.Unidentified) == 0 && !value.HasUnknown([]any{in.Raw("rules"), in.Raw("namespace"), in.Raw("selector"), in.Raw("selectorAsFilter")}) &&
		!slices.ContainsFunc(in.objects, dialect.HasUnknownSettings)
}
