package resources

import (
	"cmp"
	"reflect"
	"slices"
	"sync"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/chart"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// readCharts reads the `charts` input, with the last rendering of each.
func (in *orderedInputs) readCharts(context ReadContext, namespace string) (charts []engine.Chart, _ chart.Renderer) {
	for _, entry := range in.r.Objects("charts") {
		read, ok := in.readChart(entry, namespace)
		read.IsUnknown = entry.HasUnknown() || read.Namespace == "" || context.ClusterIsUnknown
		compareWithSaved(&read, entry, context.Old)
		isNamesake := func(other engine.Chart) bool { return !other.IsUnknown && other.Name == read.Name }
		switch {
		case !ok:
		case !read.IsUnknown && slices.ContainsFunc(charts, isNamesake):
			entry.Problemf("name", "is that of an earlier chart; each needs its own")
		default:
			charts = append(charts, read)
		}
	}
	if len(charts) == 0 {
		return nil, chart.Renderer{}
	}
	renderer, err := in.renderer(context)
	if err != nil {
		in.r.Problemf("charts", "%v", err)
		return nil, renderer
	}
	return charts, renderer
}

// compareWithSaved tells a chart how its entry differs from that of the last update.
func compareWithSaved(read *engine.Chart, entry *value.Reader, old tree) {
	charts, hidden := value.Peel(stored.UnwrapSources(tree{"charts": old["charts"]})["charts"])
	for _, saved := range value.Items(charts) {
		saved = value.HideFields(value.HideIf(hidden, saved))
		if value.Text(value.Plain(saved), "name") != read.Name {
			continue
		}
		read.SavedValues = chart.AsInValuesFile(value.At(saved, "values"))
		for _, key := range []string{"chart", "repo", "version", "namespace", "skipCrds", "test", "regenerate"} {
			was, is := value.Plain(value.At(saved, key)), entry.Raw(key)
			if !value.HasUnknown(is) && !reflect.DeepEqual(was, value.Plain(is)) {
				read.ChangedSettings = append(read.ChangedSettings, key)
			}
		}
	}
}

// renderer returns one that knows of the last successful update.
func (in *orderedInputs) renderer(context ReadContext) (renderer chart.Renderer, err error) {
	renderer = chart.Renderer{
		Connect: context.Connect, Triggers: in.r.Raw("triggers"), Adopt: value.Or(in.r.Bool("adopt"), false),
		IsReplacement: len(context.Old) == 0,
	}
	saved := context.Old
	if renderer.IsReplacement {
		saved = context.Replaced
	}
	renderer.Applied = sync.OnceValue(func() []manifest.Object { return stored.ObjectsOf(saved) })
	if installs := context.Installs; installs != nil {
		installs.Recording, installs.Applied = orderedManifest{}.Recording(saved), renderer.Applied
		renderer.IsInstall, renderer.IsOfStack = installs.IsInstall, installs.Identity.Stack.Holds
	}
	releases := stored.ReadReleases(saved)
	for name, release := range releases {
		if release.IsOutdated {
			renderer.Outdated = append(renderer.Outdated, name)
		}
	}
	renderer.Previous, err = releases.Renderings()
	return renderer, err
}

// readChart reads one entry of `charts`. Its namespace is "" while that is not known.
func (in *orderedInputs) readChart(r *value.Reader, namespace string) (_ engine.Chart, ok bool) {
	problems := len(r.Problems())
	r.Require("name", "chart")
	if value.HasHidden(r.Raw("name")) {
		r.Problemf("name", "cannot be a secret; mark only the values that are")
	}
	if in.hasUnknown("namespace") {
		namespace = ""
	}
	release := chart.Release{
		Name:       value.Read(r, "name", value.Checking(source.CheckReleaseName)),
		Namespace:  cmp.Or(value.Read(r, "namespace", value.Checking(manifest.CheckOptionalNamespace)), namespace),
		Chart:      value.Read(r, "chart", value.Checking(source.CheckPath)),
		Repo:       value.Read(r, "repo", value.AnyText),
		Version:    value.Read(r, "version", value.AnyText),
		Username:   value.Read(r, "username", value.AnyText),
		Password:   value.Read(r, "password", value.AnyText),
		SkipCRDs:   value.Or(r.Bool("skipCrds"), false),
		CAFile:     value.Read(r, "caFile", value.Checking(source.CheckPath)),
		Keyring:    value.Read(r, "keyring", value.Checking(source.CheckPath)),
		Test:       value.Or(r.Bool("test"), false),
		Regenerate: value.ReadMap(r, "regenerate", value.AnyText),
	}
	release.HasSecretLocation = value.HasHidden([]any{r.Raw("chart"), r.Raw("repo")})
	files := value.ReadList(r, "valueFiles", source.ParseLocation)
	r.Object("values")
	r.RejectOthers()
	return engine.Chart{
		Release: release, ValueFiles: files, ValueFilesInput: r.Path().With("valueFiles").String(),
		InlineValues: chart.AsInValuesFile(r.Raw("values")),
	}, len(r.Problems()) == problems
}

// markReleases tells each stored object which chart it came from.
func (in *orderedInputs) markReleases(context ReadContext) {
	in.spec.releases = stored.ReadReleases(in.spec.Checked)
	for name, release := range in.spec.releases {
		// A Check that ignoreChanges has given the old objects has rendered nothing.
		release.IsInstall = release.IsInstall && context.Old == nil
		in.spec.releases[name] = release
	}
	origins := in.spec.releases.Origins()
	keys := manifest.Keys(manifest.IDs(in.set.Objects))
	for i, object := range in.set.Objects {
		origin := origins[keys[object.ID]]
		origin.Source, origin.Document, origin.Line = object.Origin.Source, object.Origin.Document, object.Origin.Line
		in.set.Objects[i].Origin = origin
	}
}
