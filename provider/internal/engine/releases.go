package engine

import (
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// Release is one chart of a spec, as it has been rendered.
type Release struct {
	Revision int64
	// Version is that of the chart, or "".
	Version string
	// IsInstall is set when it was rendered as one. Its install hooks then run, whatever the state remembers.
	IsInstall bool
	// IsOffline is set when the objects come from a rendering that had no cluster.
	IsOffline bool
}

// checkOnline refuses to apply what was rendered without the cluster.
func (s *Spec) checkOnline() (err error) {
	for _, name := range slices.Sorted(maps.Keys(s.Charts)) {
		if s.Charts[name].IsOffline {
			err = report.Join(err, report.Errorf("chart %s was rendered offline, for the reason in the warning above, "+
				"and may differ from what the cluster needs. Nothing was written", report.Own(name)))
		}
	}
	return err
}

// releaseDigests returns a digest for each chart, which changes when that chart is upgraded.
func (o *Operation) releaseDigests() map[string]string {
	contents := map[string][]any{}
	for _, object := range o.Spec.Objects {
		contents[object.Origin.Release] = append(contents[object.Origin.Release], object.Content.Object)
	}
	digests := map[string]string{}
	for name, r := range o.Spec.Charts {
		digests[name] = o.owner.Digest([]any{r.Revision, contents[name]})
	}
	return digests
}

// forgetUninstalled makes the state agree with each chart that is rendered as an install.
func (o *Operation) forgetUninstalled() {
	for id, saved := range o.State.Records {
		_, wasInstalled := o.State.Releases[saved.Chart]
		if wasInstalled && o.Spec.Charts[saved.Chart].IsInstall && saved.Transient && saved.Run != nil {
			saved.Run, saved.Digests = &inventory.Run{IsObsolete: true}, inventory.Digests{}
			o.State.Records[id] = saved
		}
	}
	maps.DeleteFunc(o.State.Releases, func(name, _ string) bool { return o.Spec.Charts[name].IsInstall })
}

// installing names the charts whose install has yet to succeed.
func (o *Operation) installing() (names []string) {
	for _, name := range slices.Sorted(maps.Keys(o.Spec.Charts)) {
		if _, isInstalled := o.State.Releases[name]; !isInstalled && o.Spec.Charts[name].IsInstall {
			names = append(names, name)
		}
	}
	return names
}

// releaseEvents says which hooks each chart runs in this update.
func (o *Operation) releaseEvents() map[string]dialect.Event {
	events := map[string]dialect.Event{}
	for name, digest := range o.releaseDigests() {
		switch applied, isInstalled := o.State.Releases[name]; {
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
func (o *Operation) recordReleases(events map[string]dialect.Event) {
	if o.State.Complete {
		o.State.Releases = o.releaseDigests()
		return
	}
	for name, event := range events {
		if event == dialect.Upgrade {
			o.State.Releases[name] = ""
		}
	}
}

// losesCharts reports whether the previous update had a chart that is gone.
func (o *Operation) losesCharts() bool {
	return slices.ContainsFunc(o.previous.Charts, func(name string) bool {
		_, stays := o.Spec.Charts[name]
		return !stays
	})
}
