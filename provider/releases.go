package provider

import (
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/chart"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// releasesKey holds, in the checked inputs, what is known of each chart. Check is given no outputs, so this is the
// only place from which it can take the last rendering. docs/reference/stored-formats.md has the format.
const releasesKey = "__releases"

// release is one chart of checked inputs.
type release struct {
	// packed is the last rendering that was made with a cluster, or "".
	packed   string
	revision int64
	// offline is set when the objects come from a rendering that had none.
	offline bool
	// objects and crds are keys of `manifests`. So is ungenerated, for the Secrets that have no generated value.
	objects, crds, ungenerated []string
	// embedded is a marked list of secrets that stand inside longer fields.
	embedded any
}

type releases map[string]release

func readReleases(checked tree) releases {
	read := releases{}
	stored, _ := value.Peel(checked[releasesKey])
	for name, fields := range value.Fields(stored) {
		texts := func(key string) (texts []string) {
			for _, item := range value.Items(fields, key) {
				texts = append(texts, value.Text(item))
			}
			return texts
		}
		revision, _ := value.At(fields, "revision").(int64)
		read[name] = release{
			packed: value.Text(value.Plain(value.At(fields, "rendering"))), revision: revision,
			offline: value.At(fields, "offline") == true, objects: texts("objects"), crds: texts("crds"),
			ungenerated: texts("ungenerated"), embedded: value.At(fields, "embedded"),
		}
	}
	return read
}

// after returns the release with a new result. An offline rendering is not remembered: if it changes no object,
// Pulumi saves these inputs with no update.
func (r release) after(result chart.Result) release {
	r.offline = result.Offline != nil
	if !result.IsKept && !r.offline {
		r.packed, r.revision = result.Rendering.Pack(), int64(result.Rendering.Revision)
	}
	r.embedded = nil
	if embedded := result.Rendering.Embedded; len(embedded) > 0 {
		r.embedded = value.Hidden{Value: value.List(embedded)}
	}
	return r
}

// stored returns the value of releasesKey, given the set's objects and their keys.
func (all releases) stored(objects []manifest.Object, keys map[manifest.ID]string) tree {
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
			"rendering": value.Hidden{Value: r.packed}, "revision": r.revision, "offline": r.offline,
			"objects": own, "crds": crds, "ungenerated": ungenerated, "embedded": r.embedded,
		}
	}
	return stored
}

// charts returns what the engine needs of each.
func (all releases) charts() map[string]engine.Release {
	charts := map[string]engine.Release{}
	for name, r := range all {
		charts[name] = engine.Release{Revision: r.revision, IsOffline: r.offline}
	}
	return charts
}
