package engine

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
)

// Restore is a rollback from the command line, worked out and not yet begun.
type Restore struct {
	// Revision is the one that it goes back to.
	Revision int
	// Changes are all that Run will write, and what it must leave as it is.
	Changes []ObjectDiff

	set       Set
	operation *Operation
	target    record.Revision
	prepared  *rollout.PreparedRestoration
}

// ErrRefused is in the chain of the error of a rollback that has been asked for rightly, and cannot be done.
var ErrRefused = errors.New("nothing was written")

func refusef(format string, args ...any) error {
	return fmt.Errorf("%s; %w", fmt.Sprintf(format, args...), ErrRefused)
}

// PrepareRestore works out the rollback to a revision. Advice after a failure names the commands.
func (s Set) PrepareRestore(ctx context.Context, number int, commands report.Commands) (*Restore, error) {
	s.host.Commands = commands
	target, err := s.Revision(ctx, number)
	if err != nil {
		return nil, err
	}
	c := &census{set: s, target: target, revisions: s.revisionsBeside(ctx, target)}
	latest := c.revisions[0]
	if latest.Name != s.Record.Name {
		return nil, refusef("the record in %s is not that of its revisions", s.ID())
	}
	spec, rules, options := specOf(target.Settings)
	// What may be deleted goes by the latest settings, as in any update.
	latestSpec, _, _ := specOf(latest.Settings)
	spec.Pruning = latestSpec.Pruning
	o := s.begin(spec, inventory.Stack{Name: latest.Stack, IDs: latest.StackIDs})
	o.owner.PublicKey = target.PublicKey
	r := &Restore{Revision: number, set: s, operation: o, target: target}
	if err := c.take(ctx, o); err != nil {
		return nil, o.Outlet.Error(report.OwnError(err))
	}
	spec.Objects = c.objects
	if spec.Order(rules, options); spec.Err() != nil {
		return nil, refusef("revision %d cannot be ordered: %v", number, o.Outlet.Error(spec.Err()))
	}
	run, err := o.newRollout()
	if err == nil {
		r.prepared, err = run.PrepareRestoration(ctx, c.restoration(spec))
	}
	if err != nil {
		return nil, o.Outlet.Error(err)
	}
	r.Changes = c.changes(r.prepared)
	return r, c.checkPossible(r.prepared)
}

// revisionsBeside returns a revision with all others that its key has signed, the latest first.
func (s Set) revisionsBeside(ctx context.Context, target record.Revision) []record.Revision {
	revisions := make([]record.Revision, len(s.Record.History))
	var reading sync.WaitGroup
	for i, run := range s.Record.History {
		if run.Manifests != target.Number {
			// Without one that cannot be read, fewer objects are known to be the set's.
			reading.Go(func() { revisions[i], _ = s.Revision(ctx, run.Revision) })
		}
	}
	reading.Wait()
	isOthers := func(revision record.Revision) bool { return revision.PublicKey != target.PublicKey }
	revisions = append(slices.DeleteFunc(revisions, isOthers), target)
	slices.SortFunc(revisions, func(a, b record.Revision) int { return b.Number - a.Number })
	return revisions
}

// Writes reports whether there is anything to do.
func (r *Restore) Writes() bool {
	return slices.ContainsFunc(r.Changes, func(change ObjectDiff) bool { return change.Action != Leave })
}

// IsSameAs reports whether two rollbacks do the same, to a set that no run has touched in between.
func (r *Restore) IsSameAs(other *Restore) bool {
	return r.set.Digest == other.set.Digest && reflect.DeepEqual(r.target, other.target) &&
		reflect.DeepEqual(r.Changes, other.Changes)
}

// Run carries the rollback out, and waits for what it has restored. It returns the number of the revision that this
// has made. It writes nothing unless the record is still the one that was read, and can say what is under way.
func (r *Restore) Run(ctx context.Context) (revision int, err error) {
	o, found := r.operation, r.set.Found
	defer func() { err = o.Outlet.Error(err) }()
	j := r.set.store.Open(found, nil, func(err error) {
		o.Outlet.Warnf("the set's record, %s, does not say how this rollback has ended: %v", found.ID(), err)
	})
	source, _ := found.Record.History.Find(r.Revision)
	revision = found.Record.History.Latest().Revision + 1
	j.Plan(record.Run{
		Revision: revision, Started: j.Now(), Restores: r.Revision, Charts: source.Charts, Changes: r.summary(),
		Slots: source.Slots, Manifests: source.Manifests,
	}, nil, record.Limits{Revisions: found.Record.Limit, Slots: math.MaxInt})
	j.Record.Settings, j.Record.Objects = r.target.Settings, r.objects()
	if err := j.BeginOrFail(ctx); cluster.Is(err, cluster.NotPermitted) {
		return 0, report.Errorf("%w: %w. Nothing was written", report.OwnError(report.ErrNoAccess), err)
	} else if err != nil {
		return 0, report.Errorf("the set's record, %s, cannot be written: %w. Nothing was written", found.ID(), err)
	}
	outcome := record.Succeeded
	if _, err = r.prepared.Run(ctx); err != nil {
		outcome = record.Failed
	}
	j.End(ctx, outcome)
	return revision, err
}

func (r *Restore) summary() record.Changes {
	ids := map[Action][]manifest.ID{}
	for _, change := range r.Changes {
		ids[change.Action] = append(ids[change.Action], change.ID)
	}
	return record.Changes{
		Created: record.NamesOf(ids[Create]), Updated: record.NamesOf(ids[Update]),
		Removed: record.NamesOf(ids[Remove]),
	}
}

// objects adds to the record's those that the rollback creates. It keeps all others as the proof has them.
func (r *Restore) objects() []record.Object {
	objects := slices.Clone(r.set.Record.Objects)
	items := map[manifest.ID]*plan.Item{}
	for _, item := range r.operation.Spec.Plan.All() {
		items[item.ID] = item
	}
	for i, object := range objects {
		item, isDeclared := items[object.ID]
		objects[i].IsUndeclared = !isDeclared
		if isDeclared {
			objects[i].SecretFields = sets.List(sets.New(object.SecretFields...).Insert(record.SecretFields(item)...))
		}
		delete(items, object.ID)
	}
	for _, change := range r.Changes {
		if item := items[change.ID]; item != nil && change.Action != Leave {
			saved := inventory.Record{ID: item.ID, Version: item.Version, Level: item.Level}
			item.SetPolicy(&saved)
			objects = append(objects, record.Object{Record: saved, SecretFields: record.SecretFields(item)})
		}
	}
	return objects
}
