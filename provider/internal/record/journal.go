package record

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Journal keeps a record up to date through one run. A write that fails does not stop the run: it warns once.
type Journal struct {
	store Store
	warn  func(error)
	// Record is what the next write says. Its owner edits it between the calls.
	Record Record

	mu    sync.Mutex
	found Found
	// slots are all that may hold something.
	slots sets.Set[int]
	// parts are the manifests of the run's revision, until they are stored.
	parts [][]byte
	// isPending is set from Begin until the record has been written.
	isPending, hasBegun, hasWritten bool
	// isOff is set once the record has been refused, or has had to make way.
	isOff bool
	// lastDigest is that of the record which the run has meant to leave.
	lastDigest string
	// installing has the charts that the record in the cluster may have as Installing.
	installing sets.Set[string]

	background sync.WaitGroup
	// revisionErr is valid once the background has ended.
	revisionErr error
}

// Open returns the journal of a record that has just been read. The slots are those that the state knows of.
func (s Store) Open(found Found, slots []int, warn func(error)) *Journal {
	var once sync.Once
	j := &Journal{
		store: s, warn: func(err error) { once.Do(func() { warn(err) }) }, Record: found.Record,
		found: found, slots: sets.New(slots...).Insert(found.Record.History.Slots()...), lastDigest: found.Digest,
		installing: sets.New(found.Record.Installing...),
	}
	if errors.Is(found.Err, ErrNewer) {
		j.TurnOff(found.Err)
	}
	return j
}

// TurnOff makes the journal write nothing.
func (j *Journal) TurnOff(why error) {
	j.isOff, j.isPending = true, false
	j.warn(why)
}

// Slots counts those that may hold something.
func (j *Journal) Slots() int { return j.slots.Len() }

// Plan adds a run to the history, with the parts of its manifests. Nothing is written before Begin.
func (j *Journal) Plan(run Run, parts [][]byte, limits Limits) {
	j.Record.History = j.Record.History.Begin(run, len(parts), limits)
	j.Record.Limit, j.Record.Destroy, j.parts = limits.Revisions, nil, parts
	if len(parts) > limits.Slots {
		j.warn(errors.New("the namespace's quota of Secrets has no room to spare for a revision"))
	}
}

var errNoRoom = errors.New("the namespace's quota of ConfigMaps has no room to spare")

// MakeWay gives back at once what is over the room that some quotas leave.
func (j *Journal) MakeWay(ctx context.Context, quotas Quotas, configMaps, secrets int) {
	removed, before := 0, j.slots.Len()
	switch {
	case j.isOff:
	case configMaps == 0:
		if j.found.Exists() && j.Remove(ctx) == nil {
			removed = before + 1
		}
		j.TurnOff(errNoRoom)
	case before > secrets:
		j.removeUnusedSlots(ctx, j.Record.History.Slots())
		removed = before - j.slots.Len()
	}
	if removed > 0 {
		j.store.awaitQuotas(ctx, j.found.Namespace, quotas, removed)
	}
}

// Begin says that the run is under way. It fails only with ErrChanged.
func (j *Journal) Begin(ctx context.Context) error {
	if err := j.BeginOrFail(ctx); errors.Is(err, ErrChanged) {
		j.isOff, j.isPending, j.hasBegun = true, false, false
		return err
	}
	return nil
}

// BeginOrFail is Begin for a run that no state will know of, and that so must not go unrecorded.
func (j *Journal) BeginOrFail(ctx context.Context) error {
	j.hasBegun, j.isPending = true, !j.isOff
	return j.publish(ctx)
}

// Wrote hears of each object that is in place. If the record's namespace was missing, it may be there now.
func (j *Journal) Wrote(ctx context.Context, id manifest.ID) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if id == manifest.NamespaceNamed(j.found.Namespace) || id.Namespace == j.found.Namespace {
		// The end of the run tries again, and warns.
		_ = j.publish(ctx)
	}
}

// publish writes the record if that is pending, and then its revision, beside the run.
func (j *Journal) publish(ctx context.Context) error {
	if !j.isPending {
		return nil
	}
	err := j.write(ctx, j.Record)
	j.isPending = cluster.Is(err, cluster.NotFound)
	if err != nil {
		return err
	}
	at, family, run, parts := j.found.Location, j.Record.Family, j.Record.History.Latest(), j.parts
	if len(parts) > 0 && len(run.Slots) > 0 {
		j.slots.Insert(run.Slots...)
		j.background.Go(func() { j.revisionErr = j.writeRevision(ctx, at, family, run, parts) })
	}
	j.parts = nil
	return nil
}

func (j *Journal) write(ctx context.Context, r Record) error {
	configMap, isWhole := configMapOf(j.found.Location, r)
	if !isWhole {
		j.warn(errors.New("its list of objects is too large for a ConfigMap, and is left out"))
	}
	err := j.store.retry(ctx, func() (err error) {
		j.found, err = j.store.replace(ctx, j.found, configMap)
		return err
	})
	if err == nil {
		j.installing.Clear()
	}
	if err == nil || cluster.MayHaveLanded(err) {
		j.lastDigest, j.hasWritten = digestOf(configMap), true
		j.installing.Insert(r.Installing...)
	}
	return err
}

func (j *Journal) writeRevision(ctx context.Context, at Location, family string, run Run, parts [][]byte) error {
	// A run that is cut short still leaves its revision.
	ctx, cancel := lastMoments(ctx)
	defer cancel()
	var group errgroup.Group
	for i, slot := range run.Slots {
		group.Go(func() error {
			return j.store.retry(ctx, func() error {
				secret := secretOf(at.slot(slot), family, run.Revision, parts[i])
				_, err := j.store.Cluster.Put(ctx, cluster.Secrets, secret)
				return err
			})
		})
	}
	return group.Wait()
}

// lastMoments returns a context that has a few seconds of its own, even after a timeout or Ctrl-C.
func lastMoments(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), 2*retryLimit)
}

// noDigest is that of no record. A state that expects it makes the next run look again.
const noDigest = "none"

// End says how the run has ended, if it has begun.
func (j *Journal) End(ctx context.Context, outcome Outcome) {
	if !j.hasBegun || j.isOff {
		return
	}
	ctx, cancel := lastMoments(ctx)
	defer cancel()
	// What fails here fails again below.
	_ = j.publish(ctx)
	j.awaitRevision()
	revision := j.Record.History.Latest().Revision
	end := func(run *Run) { run.Outcome, run.Ended = outcome, j.Now() }
	if j.Record.Destroy != nil {
		end(j.Record.Destroy)
	} else {
		j.Record.History = j.Record.History.With(revision, end).Trimmed(j.Record.Limit)
	}
	err := j.write(ctx, j.Record)
	switch {
	case errors.Is(err, ErrChanged):
		j.endBesideAnotherRun(ctx, revision, end)
	case err == nil:
		j.removeUnusedSlots(ctx, j.Record.History.Slots())
		return
	}
	if j.hasWritten {
		j.lastDigest = noDigest
	}
	j.warn(err)
}

// endBesideAnotherRun edits the other run's record. Then it is as neither run expects, and the next one looks again.
func (j *Journal) endBesideAnotherRun(ctx context.Context, revision int, end func(*Run)) {
	if theirs := j.found.Record; j.found.Err == nil {
		theirs.History = theirs.History.With(revision, end)
		// The caller warns in any case.
		_ = j.write(ctx, theirs)
	}
}

// awaitRevision takes a revision that could not be stored out of the history.
func (j *Journal) awaitRevision() {
	j.background.Wait()
	if j.revisionErr == nil && j.parts == nil {
		return
	}
	run := j.Record.History.Latest()
	if j.revisionErr != nil {
		j.warn(fmt.Errorf("its revision is not kept: %w", j.revisionErr))
	}
	if j.revisionErr != nil && len(run.Slots) == 1 && !cluster.MayHaveLanded(j.revisionErr) {
		j.slots.Delete(run.Slots...)
	}
	j.Record.History = j.Record.History.With(run.Revision, func(run *Run) { run.Slots, run.Manifests = nil, 0 })
}

func (j *Journal) removeUnusedSlots(ctx context.Context, used []int) {
	unused := sets.List(j.slots.Clone().Delete(used...))
	// The state remembers those that stay, for the next run.
	if j.store.removeSlots(ctx, j.found.Location, unused) == nil {
		j.slots.Delete(unused...)
	}
}

// Remove deletes the record and its revisions.
func (j *Journal) Remove(ctx context.Context) error {
	j.background.Wait()
	if !j.Reference().Exists() {
		return nil
	}
	ctx, cancel := lastMoments(ctx)
	defer cancel()
	if err := j.store.Remove(ctx, j.found.Location, sets.List(j.slots)); err != nil {
		return err
	}
	j.found, j.slots, j.lastDigest = Found{Location: j.found.Location}, sets.New[int](), ""
	j.installing.Clear()
	return nil
}

// MaySayInstalling reports whether the record in the cluster may have a chart as yet to be installed.
func (j *Journal) MaySayInstalling(chart string) bool { return j.installing.Has(chart) }

// Now returns the time on the cluster's clock.
func (j *Journal) Now() time.Time {
	return time.Now().Add(j.store.Cluster.Skew()).UTC().Round(time.Second)
}

// HasBegun reports whether Begin has been called.
func (j *Journal) HasBegun() bool { return j.hasBegun }

// Reference is what the state is to expect from now on.
func (j *Journal) Reference() Reference {
	return Reference{Location: j.found.Location, Digest: j.lastDigest, Slots: sets.List(j.slots)}
}
