package engine

import (
	"cmp"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// This file reads a set's settings. The plugin takes them from a resource's inputs, and the command from a record.

// SettingKeys name the inputs that a record and a revision keep. `adopt` is not among them: a rollback takes nothing.
var SettingKeys = []string{
	"namespace", "rules", "liveBindings", "ordering", "inferDependencies", "wait", "forceConflicts", "ignoreDialects",
	"prune", "protectedNamespaces", "yieldAfter",
}

// ReadPruning reads the inputs that bear on deleting.
func ReadPruning(r *value.Reader, ignoreDialects []string) plan.Pruning {
	pruning := plan.Pruning{
		NoPrune:             !value.Or(r.Bool("prune"), true),
		ProtectedNamespaces: value.ReadList(r, "protectedNamespaces", value.Checking(manifest.CheckNamespace)),
		IgnoreDialects:      ignoreDialects,
	}
	for _, match := range r.Objects("deleteData") {
		pruning.DeleteData = append(pruning.DeleteData, dialect.ReadMatch(match))
	}
	for _, chart := range value.Items(value.Plain(r.Raw("charts"))) {
		pruning.Charts = append(pruning.Charts, value.Text(chart, "name"))
	}
	return pruning
}

// ReadOptions reads the inputs that shape a plan, but for the rules.
func ReadOptions(r *value.Reader, defaultNamespace string) plan.Options {
	namespace := value.Read(r, "namespace", value.Checking(manifest.CheckOptionalNamespace))
	ordering := value.Read(r, "ordering", value.OneOf("auto", "phases", "dependencies"))
	return plan.Options{
		Namespace:      cmp.Or(namespace, defaultNamespace),
		NoPhases:       ordering == "dependencies",
		Strict:         ordering == "phases" || ordering == "dependencies",
		NoInference:    !value.Or(r.Bool("inferDependencies"), true),
		NoWait:         !value.Or(r.Bool("wait"), true),
		Adopt:          value.Or(r.Bool("adopt"), false),
		ForceConflicts: value.Or(r.Bool("forceConflicts"), false),
		RollsBack:      value.Read(r, "onFailure", value.OneOf("keep", "rollback")) == "rollback",
		LiveBindings:   dialect.ReadLiveBindings(r),
		BoundNames:     slices.Collect(maps.Keys(value.Fields(value.Plain(r.Raw("bindings"))))),
		IgnoreDialects: value.ReadList(r, "ignoreDialects", value.OneOf(dialect.Names()...)),
	}
}

// specOf returns the spec of recorded settings, with no objects yet, and what Order needs.
func specOf(settings map[string]any) (*Spec, []dialect.Rule, plan.Options) {
	kept := map[string]any{}
	for _, key := range SettingKeys {
		kept[key] = settings[key]
	}
	r := value.NewReader(kept)
	options := ReadOptions(r, metav1.NamespaceDefault)
	rules, _ := source.ReadRules(r)
	spec := &Spec{Pruning: ReadPruning(r, options.IgnoreDialects), YieldAfter: value.Or(r.Timeout("yieldAfter"), 0)}
	spec.Problems = manifest.ProblemsOf(r)
	return spec, rules, options
}
