package stored

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/chart"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// ReleasesKey holds, in the checked inputs, what is known of each chart. Check is given no outputs, so this is the
// only place from which it can take the last rendering. docs/contributing/stored-formats.md has the format.
const ReleasesKey = "__releases"

// Release is one chart of checked inputs.
type Release struct {
	// Packed is the last rendering that was made with a cluster, or "".
	Packed              string
	revision            int64
	version, appVersion string
	// notes is a marked text, or nil.
	notes any
	// IsInstall is what the Check that made these inputs has found. It does not hold for any later run.
	IsInstall bool
	// runsTests and wasHelms are as in manifest.Origin.
	runsTests, wasHelms bool
	// IsOutdated is set by a refresh, for the next Check.
	IsOutdated bool
	// offline is set when the objects come from a rendering that had none.
	offline bool
	// objects and crds are keys of `manifests`. So is ungenerated, for the Secrets that have no generated value.
	objects, crds, ungenerated []string
	// Embedded is a marked list of secrets that stand inside longer fields.
	Embedded any
}

// Releases are by name.
type Releases map[string]Release

// ReadReleases returns those of checked inputs.
func ReadReleases(checked tree) Releases {
	read := Releases{}
	stored, _ := value.Peel(checked[ReleasesKey])
	for name, fields := range value.Fields(stored) {
		texts := func(key string) (texts []string) {
			for _, item := range value.Items(fields, key) {
				texts = append(texts, value.Text(item))
			}
			return texts
		}
		revision, _ := value.At(fields, "revision").(int64)
		read[name] = Release{
			Packed: value.Text(value.Plain(value.At(fields, "rendering"))), revision: revision,
			version: value.Text(fields, "version"), appVersion: value.Text(fields, "appVersion"),
			notes:     value.At(fields, "notes"),
			runsTests: value.At(fields, "test") == true, wasHelms: value.At(fields, "wasHelms") == true,
			IsInstall: value.At(fields, "install") == true, IsOutdated: value.At(fields, "outdated") == true,
			offline: value.At(fields, "offline") == true, objects: texts("objects"), crds: texts("crds"),
			ungenerated: texts("ungenerated"), Embedded: value.At(fields, "embedded"),
		}
	}
	return read
}

// Renderings returns the last of each release that has one.
func (all Releases) Renderings() (map[string]*chart.Rendering, error) {
	renderings := map[string]*chart.Rendering{}
	for name, r := range all {
		if r.Packed == "" {
			continue
		}
		var err error
		if renderings[name], err = chart.Unpack(r.Packed); err != nil {
			return nil, fmt.Errorf("the stored rendering of %s cannot be read: %w", name, err)
		}
	}
	return renderings, nil
}

// After returns the release with a new result. An offline rendering is not remembered: if it changes no object,
// Pulumi saves these inputs with no update.
func (r Release) After(result chart.Result) Release {
	r.offline, r.IsInstall = result.Offline != nil, result.IsInstall
	r.IsOutdated = r.IsOutdated && (result.IsKept || r.offline)
	r.appVersion, r.notes = result.Rendering.AppVersion, result.Rendering.Notes
	if !result.IsKept && !r.offline {
		r.Packed, r.revision = result.Rendering.Pack(), int64(result.Rendering.Revision)
	}
	r.version, r.Embedded = result.Rendering.Version, nil
	if embedded := result.Rendering.Embedded; len(embedded) > 0 {
		r.Embedded = value.Hidden{Value: value.List(embedded)}
	}
	return r
}

// stored returns the value of ReleasesKey, given the set's objects and their keys.
func (all Releases) stored(objects []manifest.Object, keys map[manifest.ID]string) tree {
	stored := tree{}
	for name, r := range all {
		var own, crds, ungenerated []any
		for _, object := range objects {
			switch {
			case object.Origin.Release != name:
			case object.Origin.InCRDs:
				crds = append(crds, keys[object.ID])
			default:
				own = append(own, keys[object.ID])
				r.runsTests, r.wasHelms = object.Origin.RunsTests, object.Origin.WasHelms
				if !object.Origin.MayBeGenerated {
					ungenerated = append(ungenerated, keys[object.ID])
				}
			}
		}
		stored[name] = tree{
			"rendering": value.Hidden{Value: r.Packed}, "revision": r.revision, "offline": r.offline,
			"objects": own, "crds": crds, "ungenerated": ungenerated, "embedded": r.Embedded,
		}
		optional := tree{
			"version": r.version, "appVersion": r.appVersion, "notes": r.notes,
			"install": r.IsInstall, "outdated": r.IsOutdated, "test": r.runsTests, "wasHelms": r.wasHelms,
		}
		for key, field := range optional {
			if field != nil && field != "" && field != false {
				value.Fields(stored, name)[key] = field
			}
		}
	}
	return stored
}

// Charts returns what the engine needs of each.
func (all Releases) Charts() map[string]engine.Release {
	charts := map[string]engine.Release{}
	for name, r := range all {
		charts[name] = engine.Release{
			Revision: r.revision, Version: r.version, IsInstall: r.IsInstall, IsOffline: r.offline,
		}
	}
	return charts
}

// Outputs returns the value of the output `charts`.
func (all Releases) Outputs() map[string]any {
	outputs := tree{}
	for name, r := range all {
		outputs[name] = tree{
			"version": r.version, "appVersion": r.appVersion, "revision": r.revision, "notes": cmp.Or[any](r.notes, ""),
		}
	}
	return outputs
}

// HasUpgradeOf reports whether a chart has another revision than in earlier inputs.
func (all Releases) HasUpgradeOf(earlier Releases) bool {
	for name, r := range all {
		if was, existed := earlier[name]; existed && was.revision != r.revision {
			return true
		}
	}
	return false
}

// WithOutdated returns a copy of checked inputs in which a release is marked so.
func WithOutdated(checked tree, name string) map[string]any {
	checked = maps.Clone(checked)
	checked[ReleasesKey] = value.Copy(checked[ReleasesKey])
	releases, _ := value.Peel(checked[ReleasesKey])
	value.Fields(releases, name)["outdated"] = true
	return checked
}

// Origins tells, by its key in `manifests`, which chart each object came from.
func (all Releases) Origins() map[string]manifest.Origin {
	origins := map[string]manifest.Origin{}
	for name, release := range all {
		for _, key := range release.objects {
			origins[key] = manifest.Origin{
				Release: name, MayBeGenerated: !slices.Contains(release.ungenerated, key),
				RunsTests: release.runsTests, WasHelms: release.wasHelms,
			}
		}
		for _, key := range release.crds {
			origins[key] = manifest.Origin{Release: name, InCRDs: true}
		}
	}
	return origins
}
