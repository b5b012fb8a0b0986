package engine

import (
	"context"
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// journal is the record of one run, as the state and the spec describe it.
type journal struct {
	*record.Journal
	operation *Operation
	store     record.Store
	// before has the records as the run found them, and savedRevision is the state's.
	before        inventory.Records
	savedRevision int
}

func (o *Operation) newJournal(found record.Found, slots []int, warn func(error)) *journal {
	// The record has been read with it.
	client, _ := o.host.Connect()
	store := record.Store{Cluster: client}
	j := &journal{
		Journal: store.Open(found, slots, warn), operation: o, store: store,
		before: maps.Clone(o.State.Records), savedRevision: o.State.Revision,
	}
	if o.found.unreadable != nil {
		j.TurnOff(o.found.unreadable)
	}
	stack := o.identity.Stack
	j.Record.Stack, j.Record.StackIDs, j.Record.Family = stack.Name, stack.IDs, o.family()
	j.Record.Name, j.Record.Token = o.identity.Name, o.identity.Token
	return j
}

func (o *Operation) warnOfRecord(at record.Location) func(error) {
	return func(err error) {
		if o.Spec.Recording.KeepsRecord {
			o.Outlet.Warnf("the set's record, %s, is not kept up to date: %v. The run goes on; "+
				"`record: false` does without a record, and `history: 0` without revisions", at.ID(), err)
		}
	}
}

// openJournal returns that of an Apply, or nil if the set has no record. It writes only to make room in a quota.
func (o *Operation) openJournal(ctx context.Context) *journal {
	found := o.found.record
	if found.Name == "" {
		return nil
	}
	j := o.newJournal(found, o.State.Record.Slots, o.warnOfRecord(found.Location))
	if o.Spec.Recording.KeepsRecord {
		j.plan(ctx, o.found.nextRevision(o.State), o.found.quotas)
	}
	return j
}

// plan adds the run to the history, within the room that the namespace's quotas leave.
func (j *journal) plan(ctx context.Context, revision int, live record.Quotas) {
	o, at := j.operation, j.Reference().Location
	manifests := o.manifests()
	run := record.Run{Revision: revision, Started: j.Now(), Charts: o.charts(), Changes: j.intendedChanges(manifests)}
	var parts [][]byte
	if o.Spec.Recording.History > 0 && !o.hidesNames() {
		stack := o.identity.Stack
		parts = record.Revision{
			Number: revision, Location: at, Name: o.identity.Name, Token: o.identity.Token, Stack: stack.Name,
			StackIDs: stack.IDs, Settings: o.Spec.Recording.publicSettings(), Manifests: manifests,
		}.Parts(inventory.SigningKey(o.State.Key))
	}
	records := 0
	if j.Reference().Digest != "" {
		records = 1
	}
	configMaps := o.roomFor(cluster.ConfigMaps, at.Namespace, live, records)
	secrets := o.roomFor(cluster.Secrets, at.Namespace, live, j.Slots())
	j.Plan(run, parts, record.Limits{Revisions: o.Spec.Recording.History, Slots: secrets})
	j.MakeWay(ctx, live, configMaps, secrets)
}

// roomFor returns how many ConfigMaps, or Secrets, the record may have. It has some already.
func (o *Operation) roomFor(kind cluster.Kind, namespace string, live record.Quotas, own int) int {
	quotas, demand := slices.Clone(live), record.Demand{Own: own}
	counts := func(id manifest.ID) bool { return id.Group == "" && id.Kind == kind.Name && id.Namespace == namespace }
	for _, object := range o.Spec.Objects {
		if object.ID.Group == "" && object.ID.Kind == cluster.Quotas.Name && object.ID.Namespace == namespace {
			quotas = append(quotas, object.Content)
		}
		if saved, isSaved := o.State.Records[object.ID]; counts(object.ID) {
			demand.Declared++
			if !isSaved || saved.Missing {
				demand.New++
			}
		}
	}
	if len(quotas) > 0 {
		o.host.Program.Declares(func(id manifest.ID) bool {
			if counts(id) {
				demand.Declared++
			}
			return false
		})
	}
	if kind == cluster.ConfigMaps {
		// Kubernetes puts its root certificate in every namespace.
		demand.Declared++
	}
	return quotas.Room(kind, demand)
}

// Begin comes before the run's first write.
func (j *journal) Begin(ctx context.Context) error {
	o := j.operation
	if !o.Spec.Recording.KeepsRecord && j.Record.Destroy == nil {
		return j.remove(ctx)
	}
	j.describe(o.Spec, record.Running)
	if err := j.Journal.Begin(ctx); err != nil {
		return report.Errorf("the set's record, %s, has changed: %w. Nothing was written; run again",
			j.Reference().ID(), report.OwnError(err))
	}
	// This record now has all that theirs had.
	j.removeOthers(ctx, o.found.killed)
	return nil
}

// remove deletes the record and its revisions, as far as that is permitted.
func (j *journal) remove(ctx context.Context) error {
	err := j.Remove(ctx)
	if err == nil {
		return nil
	}
	err = report.Errorf("the set's record, %s, or a revision cannot be deleted: %w", j.Reference().ID(), err)
	if !cluster.Is(err, cluster.NotPermitted, cluster.Denied) {
		return err
	}
	j.operation.Outlet.Warnf("%v", err)
	return nil
}

func (j *journal) removeOthers(ctx context.Context, others []record.Found) {
	for _, found := range others {
		// One that stays does no harm: the commands go by the latest record of a resource.
		_ = j.store.Remove(ctx, found.Location, found.Record.History.Slots())
	}
}

// endJournal says how an Apply has ended, and tells the state what to expect.
func (o *Operation) endJournal(ctx context.Context, outcome record.Outcome) {
	j := o.journal
	if j == nil {
		return
	}
	o.journal = nil
	at := j.Reference().Location
	home := o.Spec.Recording.home(at.Namespace, manifest.IDs(o.Spec.Objects))
	switch {
	case !j.HasBegun():
		if !j.Reference().Exists() && (o.State.Record.Exists() || !o.Spec.Recording.KeepsRecord) {
			o.State.Record = j.Reference()
		}
		return
	case outcome != record.Succeeded && o.previous.Recording == nil && len(o.State.Records) == 0:
		// A create that has written nothing leaves no state to destroy.
		if j.Remove(ctx) != nil {
			j.end(ctx, outcome)
		}
	case outcome == record.Succeeded && home != at.Namespace:
		j = j.moveTo(ctx, record.Location{Namespace: home, Name: at.Name})
	default:
		j.end(ctx, outcome)
	}
	o.State.Record = j.Reference()
	if outcome == record.Succeeded {
		j.removeOthers(ctx, slices.DeleteFunc(o.found.earlier, o.listsMore))
	}
}

// listsMore is false for the record of an earlier instance all of whose objects this one has taken.
func (o *Operation) listsMore(earlier record.Found) bool {
	objects := earlier.Record.Objects
	return len(objects) == 0 || slices.ContainsFunc(objects, func(object record.Object) bool {
		_, isTaken := o.State.Records.Of(object.ID)
		return !isTaken && !object.IsObserved && !object.Transient
	})
}

func (j *journal) end(ctx context.Context, outcome record.Outcome) {
	o := j.operation
	deployed := o.Spec
	if outcome == record.RolledBack {
		deployed = o.previous.Spec()
	} else {
		latest := j.Record.History.Latest().Revision
		j.Record.History = j.Record.History.With(latest, func(run *record.Run) { run.Changes = j.actualChanges() })
	}
	j.describe(deployed, outcome)
	j.End(ctx, outcome)
}

// moveTo follows a set that has left the record's namespace. Its history starts again.
func (j *journal) moveTo(ctx context.Context, at record.Location) *journal {
	o := j.operation
	moved := o.newJournal(record.Found{Location: at}, nil, o.warnOfRecord(at))
	moved.before, moved.savedRevision = j.before, j.savedRevision
	// Where they cannot be read, none is known.
	quotas, _ := j.store.Quotas(ctx, at.Namespace)
	moved.plan(ctx, o.State.Revision, quotas)
	if err := report.Join(moved.Begin(ctx), j.remove(ctx)); err != nil {
		o.Outlet.Warnf("%v", err)
	}
	moved.end(ctx, record.Succeeded)
	return moved
}

// openDestroyJournal returns that of a Delete, or nil if the set has no record.
func (o *Operation) openDestroyJournal() *journal {
	if o.found.record.Name == "" {
		return nil
	}
	// A record that cannot be written only takes from the advice after a failure.
	j := o.newJournal(o.found.record, o.State.Record.Slots, func(error) {})
	j.Record.Destroy = &record.Run{Revision: o.State.Revision, Started: j.Now(), Outcome: record.Running}
	return j
}
