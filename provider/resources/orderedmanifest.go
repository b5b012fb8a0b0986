package resources

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

type orderedManifest struct{}

func (orderedManifest) QuietInputs() []string { return []string{"timeout", "yieldAfter", "onFailure"} }

func (orderedManifest) ListsNewObjects() bool { return true }

func (orderedManifest) DeleteDataInput(id manifest.ID) string {
	if id.Namespace == "" {
		return fmt.Sprintf("deleteData: [{ kind: %q, name: %q }]", id.Kind, id.Name)
	}
	return fmt.Sprintf("deleteData: [{ kind: %q, namespace: %q, name: %q }]", id.Kind, id.Namespace, id.Name)
}

// orderedInputs reads the inputs of an OrderedManifest into a spec.
type orderedInputs struct {
	spec *Inputs
	r    *value.Reader
	set  *source.Set
	// filters is set when the selector leaves objects out.
	filters bool
}

func (orderedManifest) Read(inputs tree, context ReadContext) *Inputs {
	inputs = stored.UnwrapSources(inputs)
	in := &orderedInputs{
		spec: &Inputs{Checked: maps.Clone(inputs), releases: stored.Releases{}}, r: value.NewReader(inputs),
	}
	in.spec.Outputs, in.spec.KnownOutputs = in.orderedOutputs, in.knownOutputs
	in.spec.YieldAfter = value.Or(in.r.Timeout("yieldAfter"), 0)
	in.spec.Validate = value.Or(in.r.Bool("validate"), true)
	in.set = &source.Set{Selector: manifest.ReadLabels(in.r, "selector")}
	in.spec.Timeout = value.Or(in.r.Timeout("timeout"), 0)
	in.spec.AllowEmpty = value.Or(in.r.Bool("allowEmpty"), false) || value.IsUnknown(inputs["allowEmpty"])
	in.r.Raw("triggers")
	options := engine.ReadOptions(in.r, context.DefaultNamespace)
	in.spec.RollsBack = options.RollsBack
	in.spec.Pruning = engine.ReadPruning(in.r, options.IgnoreDialects)
	rules, edits := source.ReadRules(in.r)

	if in.r.Has(stored.ManifestsKey) {
		in.readChecked(context)
	} else {
		in.load(context, edits, options.Namespace)
	}
	in.spec.Recording = readRecording(in.r, context.DefaultNamespace)
	in.readNamespaces(options.Namespace)
	in.selectObjects()
	in.r.RejectOthers()
	in.place(options.Namespace)
	in.collectSecrets()
	in.writeChecked(context, options.Namespace)
	context.Ignored.keepLiveFields(in.spec.Objects, in.pathsTo)

	in.spec.Problems = slices.Concat(manifest.ProblemsOf(in.r), in.set.Problems)
	in.spec.Warnings, in.spec.Unrendered = in.set.Warnings, in.set.Unrendered
	in.spec.Charts = in.spec.releases.Charts()
	in.build(rules, options)
	if len(in.spec.Problems) > 0 && stored.PredatesSources(context.Old) && !stored.HasSource(inputs) {
		in.spec.Problems = append(in.spec.Problems, manifest.Problem{
			Message: "if ignoreChanges names a source, Pulumi has dropped it: " + stored.SourceNotStored,
		})
	}
	return in.spec
}

// readNamespaces lists those that `createNamespace` asks for: the set's own, and each chart's.
func (in *orderedInputs) readNamespaces(own string) {
	if !value.Or(in.r.Bool("createNamespace"), false) {
		return
	}
	names := sets.New(own)
	for _, entry := range value.Items(value.Plain(in.r.Raw("charts"))) {
		names.Insert(cmp.Or(value.Text(entry, "namespace"), own))
	}
	in.spec.Namespaces = sets.List(names)
}

// build makes the plan or, where that cannot be done yet, checks each object by itself.
func (in *orderedInputs) build(rules []dialect.Rule, options plan.Options) {
	s := in.spec
	if value.HasUnknown(in.r.Raw("ignoreDialects")) {
		options.IgnoreDialects = dialect.Names()
	}
	if len(s.Problems) > 0 || !in.orderIsKnown() {
		s.CheckEach(options)
		return
	}
	s.Order(rules, options)
	if s.Plan == nil && in.r.Has(stored.ManifestsKey) {
		s.FallbackWarning = stored.OrderWithoutDialects(&s.Spec, rules, options)
	}
	if s.Plan != nil {
		s.Problems = s.Plan.CheckEvents()
	}
	if len(s.Objects) == 0 && !in.spec.AllowEmpty {
		s.Problems = append(s.Problems, manifest.Problem{
			Message: "files, yaml and objects hold no object; " +
				"set allowEmpty if that is intended, as it prunes everything",
		})
	}
}

// orderIsKnown is false when an unknown value could turn a false cycle or a missing dependency into none.
func (in *orderedInputs) orderIsKnown() bool {
	return len(in.set.Unidentified)+len(in.set.Unrendered) == 0 &&
		!in.hasUnknown("rules", "liveBindings", "namespace", "selector", "selectorAsFilter") &&
		!slices.ContainsFunc(in.spec.Objects, dialect.HasUnknownSettings)
}

// hasUnknown reports whether any part of some inputs is unknown.
func (in *orderedInputs) hasUnknown(keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return value.HasUnknown(in.r.Raw(key)) })
}
