package provider

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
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

// checkOnline refuses to apply what was rendered without the cluster.
func (all releases) checkOnline() (err error) {
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if all[name].offline {
			err = errors.Join(err, fmt.Errorf("chart %s was rendered offline, for the reason in the warning above, "+
				"and may differ from what the cluster needs. Nothing was written", name))
		}
	}
	return err
}

// releaseDigests returns a digest for each chart, which changes when that chart is upgraded.
func (o *operation) releaseDigests() map[string]string {
	contents := map[string][]any{}
	for _, object := range o.spec.objects {
		contents[object.Origin.Release] = append(contents[object.Origin.Release], object.Content.Object)
	}
	digests := map[string]string{}
	for name, r := range o.spec.releases {
		digests[name] = o.owner.Digest([]any{r.revision, contents[name]})
	}
	return digests
}

// releaseEvents says which hooks each chart runs in this update.
func (o *operation) releaseEvents() map[string]dialect.Event {
	events := map[string]dialect.Event{}
	for name, digest := range o.releaseDigests() {
		switch applied, isInstalled := o.state.releases[name]; {
		case !isInstalled:
			events[name] = dialect.Install
		case applied != digest:
			events[name] = dialect.Upgrade
		default:
			events[name] = dialect.NoHooks
		}
	}
	return events
}

// recordReleases notes how a run has left each chart. After a failure, an upgrade is still to be done.
func (o *operation) recordReleases(events map[string]dialect.Event) {
	if o.state.complete {
		o.state.releases = o.releaseDigests()
		return
	}
	for name, event := range events {
		if event == dialect.Upgrade {
			o.state.releases[name] = ""
		}
	}
}

// losesCharts reports whether old checked inputs have a chart that is gone.
func (o *operation) losesCharts(before tree) bool {
	for name := range readReleases(before) {
		if _, stays := o.spec.releases[name]; !stays {
			return true
		}
	}
	return false
}
