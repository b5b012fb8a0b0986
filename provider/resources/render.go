package resources

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/chart"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// render needs no cluster, and so renders a chart as `helm template` does.
func render(ctx context.Context, arguments tree, given FunctionContext) (tree, error) {
	in := &orderedInputs{spec: &Inputs{}, r: value.NewReader(arguments), set: &source.Set{}}
	namespace := cmp.Or(
		value.Read(in.r, "namespace", value.Checking(manifest.CheckOptionalNamespace)), given.DefaultNamespace)
	_, edits := source.ReadRules(in.r)
	sources := in.readSources(ReadContext{}, namespace)
	sources.Edits, sources.Namespace = edits, namespace
	set, results := engine.Load(ctx, sources)
	in.set = set
	in.place(namespace)
	for _, key := range slices.Sorted(maps.Keys(arguments)) {
		if !slices.Contains(renderArguments, key) && !strings.HasPrefix(key, "__") {
			in.r.Problemf(key, "is not a setting; did you mean %s?", value.Nearest(key, renderArguments))
		}
	}
	in.collectSecrets()
	outlet := in.spec.NewOutlet(nil)
	for _, warning := range set.Warnings {
		given.Warn(outlet.Text(report.Own(warning)))
	}
	err := manifest.Join(slices.Concat(manifest.ProblemsOf(in.r), set.Problems, generatedValuesIn(results)))
	if err != nil {
		return nil, outlet.Error(report.OwnError(err))
	}
	if in.r.HasUnknown() {
		return tree{"objects": value.Unknown{}}, nil
	}
	objects := []any{}
	for _, object := range set.Objects {
		objects = append(objects, object.Marked)
	}
	switch size := value.Size(objects); {
	case len(objects) == 0:
		return nil, errors.New("the sources hold no object, or each one is skipped")
	case size > given.MostBytes:
		return nil, tooLarge(len(objects), size, given.MostBytes)
	}
	return tree{"objects": value.HideIf(in.spec.HidesNames, objects)}, nil
}

var renderArguments = append([]string{"namespace", "rules"}, stored.SourceKeys...)

func generatedValuesIn(results map[string]chart.Result) (problems []manifest.Problem) {
	for _, name := range slices.Sorted(maps.Keys(results)) {
		if len(results[name].Rendering.Kept) > 0 {
			problems = append(problems, manifest.Problem{
				Origin: manifest.Origin{Source: "chart " + name},
				Message: "generates random values, such as a password, which would change on each call. " +
					"Deploy it with `charts` of an OrderedManifest, which keeps them, or set those values yourself",
			})
		}
	}
	return problems
}
