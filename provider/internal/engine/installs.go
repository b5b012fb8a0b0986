package engine

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/chart"
)

// Installs asks the cluster whether a chart that the state has is installed. It serves a rendering, which is made
// before the state is at hand.
type Installs struct {
	Connect func() (*cluster.Client, error)
	// Identity needs no token.
	Identity Identity
	// Recording and Applied are those of the saved inputs.
	Recording Recording
	Applied   func() []manifest.Object

	once    sync.Once
	records []record.Found
}

// IsInstall is as in chart.Renderer: an install has begun and not succeeded, or none of the chart's objects is left.
// It is false where the cluster does not say. For an unchanged chart, a record stands for the objects.
func (in *Installs) IsInstall(ctx context.Context, release string, isUnchanged bool) bool {
	client, err := in.Connect()
	if err != nil {
		return false
	}
	in.once.Do(func() { in.readRecords(ctx, client) })
	hasInstalled := func(found record.Found) bool { return !slices.Contains(found.Record.Installing, release) }
	switch {
	case len(in.records) > 0 && !slices.ContainsFunc(in.records, hasInstalled):
		return true
	case len(in.records) > 0 && isUnchanged && in.records[0].Record.Destroy == nil:
		return false
	}
	objects := showing(release, in.Applied())
	if len(objects) == 0 {
		return false
	}
	var isLeft bool
	err = client.Glance(ctx, func(ctx context.Context) (err error) {
		// The first nearly always tells.
		if isLeft, err = anyExists(ctx, client, objects[:1]); !isLeft && err == nil {
			isLeft, err = anyExists(ctx, client, objects[1:])
		}
		return err
	})
	return !isLeft && err == nil
}

// anyExists asks about all the objects at once.
func anyExists(ctx context.Context, client *cluster.Client, objects []manifest.Object) (bool, error) {
	var exists atomic.Bool
	var reads errgroup.Group
	for _, object := range objects {
		reads.Go(func() (err error) {
			defer panics.Recover(ctx, &err)
			live, err := client.Metadata(ctx, object.Target())
			if live != nil {
				exists.Store(true)
			}
			return err
		})
	}
	err := reads.Wait()
	return exists.Load(), err
}

func (in *Installs) readRecords(ctx context.Context, client *cluster.Client) {
	if !in.Recording.KeepsRecord {
		return
	}
	namespace := in.Recording.home("", manifest.IDs(in.Applied()))
	family := record.FamilyOf(in.Identity.Stack.Name, in.Identity.Path)
	// Without them, the objects tell.
	_ = client.Glance(ctx, func(ctx context.Context) (err error) {
		in.records, err = record.Store{Cluster: client}.List(ctx, namespace, family)
		return err
	})
	in.records = slices.DeleteFunc(in.records, func(found record.Found) bool {
		return found.Err != nil || !in.Identity.Stack.Is(found.Record.Stack, found.Record.StackIDs)
	})
}

// Records returns those that it has read, so that Verify need not read them again.
func (in *Installs) Records() []record.Found { return in.records }

// showing returns the objects of a chart that are there just as long as it is installed.
func showing(release string, objects []manifest.Object) []manifest.Object {
	return slices.DeleteFunc(slices.Clone(objects), func(object manifest.Object) bool {
		return object.Origin.Release != release || object.Origin.InCRDs || !chart.ShowsRelease(object)
	})
}

// checkInstalls refuses to run install hooks again on the word of a record alone, which others can write.
func (o *Operation) checkInstalls() error {
	found := o.found.record
	if _, isProven := found.Record.Proven(o.State.Key, o.State.Revision); isProven || o.found.surprise == nil {
		return nil
	}
	for _, name := range found.Record.Installing {
		if _, isInstalled := o.State.Releases[name]; isInstalled && o.Spec.Charts[name].IsInstall {
			return report.Errorf("the set's record, %s, says that chart %s has yet to be installed, and no run of "+
				"this stack has written that. Nothing was written; delete the record, and run again",
				found.ID(), report.Own(name))
		}
	}
	return nil
}

// checkEnded follows a run that has installed some charts. An install has not succeeded until the record says so, since
// the next rendering asks the record, and has no state to go by. The journal may be nil.
func (j *journal) checkEnded(installs []string) error {
	for _, name := range installs {
		if j != nil && j.MaySayInstalling(name) {
			return report.Errorf("chart %s is in place, but the set's record, %s, could not be told so. "+
				"Run again, which repeats the install; if the record can no longer be written, delete it first",
				report.Own(name), j.Reference().ID())
		}
	}
	return nil
}

// IsOutdated follows Refresh. It reports whether a chart may now be rendered otherwise: the cluster answers its
// questions differently, or none of its objects is left.
func (o *Operation) IsOutdated(ctx context.Context, release string, rendering *chart.Rendering) (bool, error) {
	objects := showing(release, o.Spec.Objects)
	isLeft := func(object manifest.Object) bool {
		saved, isSaved := o.State.Records.Of(object.ID)
		return isSaved && !saved.Missing
	}
	if len(objects) > 0 && !slices.ContainsFunc(objects, isLeft) {
		return true, nil
	}
	client, err := o.host.Connect()
	if err != nil {
		return false, o.Outlet.Error(err)
	}
	isOutdated, err := rendering.HasOtherAnswers(ctx, client)
	if cluster.Is(err, cluster.NotPermitted) {
		o.Outlet.Warnf("chart %s: what it has looked up cannot be looked up again: %v", report.Own(release), err)
		return false, nil
	}
	return isOutdated, o.Outlet.Error(err)
}
