package provider

import (
	"cmp"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/chart"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// readCharts renders the `charts` input, and notes each release for the checked inputs.
func (in *orderedInputs) readCharts(context readContext, namespace string) {
	stored := readReleases(context.old)
	renderer := chart.Renderer{
		Connect:  context.connect,
		Previous: map[string]*chart.Rendering{},
		Triggers: in.r.Raw("triggers"),
		Adopt:    value.Or(in.r.Bool("adopt"), false),
	}
	var releases []chart.Release
	for _, entry := range in.r.Objects("charts") {
		release, ok := in.readRelease(context, entry, namespace)
		isNamesake := func(other chart.Release) bool { return other.Name == release.Name }
		switch {
		case !ok:
		case entry.HasUnknown() || value.HasUnknown(release.Values) || release.Namespace == "" ||
			context.clusterIsUnknown:
			in.set.Unidentified = append(in.set.Unidentified, value.Unknown{})
		case slices.ContainsFunc(releases, isNamesake):
			entry.Problemf("name", "is that of an earlier chart; each needs its own")
		default:
			releases = append(releases, release)
		}
	}
	for _, release := range releases {
		packed := stored[release.Name].packed
		if packed == "" {
			continue
		}
		var err error
		if renderer.Previous[release.Name], err = chart.Unpack(packed); err != nil {
			in.r.Problemf("charts", "the stored rendering of %s cannot be read: %v", release.Name, err)
			return
		}
	}

	for i, result := range in.set.AddCharts(context.ctx, renderer, releases) {
		if result.Rendering != nil {
			in.spec.releases[releases[i].Name] = stored[releases[i].Name].after(result)
		}
	}
}

// readRelease reads one entry of `charts`. Its namespace is "" while that is not known.
func (in *orderedInputs) readRelease(context readContext, r *value.Reader, namespace string) (chart.Release, bool) {
	problems := len(r.Problems())
	r.Require("name", "chart")
	if value.HasHidden(r.Raw("name")) {
		r.Problemf("name", "cannot be a secret; mark only the values that are")
	}
	if in.hasUnknown("namespace") {
		namespace = ""
	}
	release := chart.Release{
		Name:      value.Read(r, "name", value.Checking(source.CheckReleaseName)),
		Namespace: cmp.Or(value.Read(r, "namespace", value.Checking(checkOptionalNamespace)), namespace),
		Chart:     value.Read(r, "chart", value.Checking(source.CheckPath)),
		Repo:      value.Read(r, "repo", value.AnyText),
		Version:   value.Read(r, "version", value.AnyText),
		Username:  value.Read(r, "username", value.AnyText),
		Password:  value.Read(r, "password", value.AnyText),
		SkipCRDs:  value.Or(r.Bool("skipCrds"), false),
	}
	release.HasSecretLocation = value.HasHidden([]any{r.Raw("chart"), r.Raw("repo")})
	files := value.ReadList(r, "valueFiles", source.ParseLocation)
	r.Object("values")
	r.RejectOthers()
	if len(r.Problems()) > problems {
		return release, false
	}
	var err error
	if release.Values, err = in.set.Values(context.ctx, files, chart.AsInValuesFile(r.Raw("values"))); err != nil {
		r.Problemf("valueFiles", "%v", err)
	}
	return release, err == nil
}

// markReleases tells each stored object which chart it came from.
func (in *orderedInputs) markReleases() {
	in.spec.releases = readReleases(in.spec.checked)
	origins := map[string]manifest.Origin{}
	for name, release := range in.spec.releases {
		for _, key := range release.objects {
			origins[key] = manifest.Origin{Release: name, MayBeGenerated: !slices.Contains(release.ungenerated, key)}
		}
		for _, key := range release.crds {
			origins[key] = manifest.Origin{Release: name, InCRDs: true}
		}
	}
	keys := manifest.Keys(manifest.IDs(in.set.Objects))
	for i, object := range in.set.Objects {
		origin := origins[keys[object.ID]]
		origin.Source, origin.Document, origin.Line = object.Origin.Source, object.Origin.Document, object.Origin.Line
		in.set.Objects[i].Origin = origin
	}
}
