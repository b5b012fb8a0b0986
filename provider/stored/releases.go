package stored

import (
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/chart"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// ReleasesKey holds, in the checked inputs, what is known of each chart. Check is given no outputs, so this is the
// only place from which it can take the last rendering. docs/reference/stored-formats.md has the format.
const ReleasesKey = "__releases"

// Release is one chart of checked inputs.
type Release struct {
	// Packed is the last rendering that was made with a cluster, or "".
	Packed   string
	revision int64
	version  string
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
			version: value.Text(fields, "version"),
			offline: value.At(fields, "offline") == true, objects: texts("objects"), crds: texts("crds"),
			ungenerated: texts("ungenerated"), Embedded: value.At(fields, "embedded"),
		}
	}
	return read
}

// After returns the release with a new result. An offline rendering is not remembered: if it changes no object,
// Pulumi saves these inputs with no update.
func (r Release) After(result chart.Result) Release {
	r.offline = result.Offline != nil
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
				if !object.Origin.MayBeGenerated {
					ungenerated = append(ungenerated, keys[object.ID])
				}
			}
		}
		stored[name] = tree{
			"rendering": value.Hidden{Value: r.Packed}, "revision": r.revision, "offline": r.offline,
			"objects": own, "crds": crds, "ungenerated": ungenerated, "embedded": r.Embedded,
		}
		if r.version != "" {
			value.Fields(stored, name)["version"] = r.version
		}
	}
	return stored
}

// Charts returns what the engine needs of each.
func (all Releases) Charts() map[string]engine.Release {
	charts := map[string]engine.Release{}
	for name, r := range all {
		charts[name] = engine.Release{Revision: r.revision, Version: r.version, IsOffline: r.offline}
	}
	return charts
}

// Origins tells, by its key in `manifests`, which chart each object came from.
func (all Releases) Origins() map[string]manifest.Origin {
	origins := map[string]manifest.Origin{}
	for name, release := range all {
		for _, key := range release.objects {
			origins[key] = manifest.Origin{Release: name, MayBeGenerated: !slices.Contains(release.ungenerated, key)}
		}
		for _, key := range release.crds {
			origins[key] = manifest.Origin{Release: name, InCRDs: true}
		}
	}
	return origins
}
