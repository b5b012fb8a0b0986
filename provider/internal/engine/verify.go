package engine

import (
	"context"
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Verify reports whether the cluster is as the last run has left it, in one request. It does without the cluster, and
// then reports true. If the cluster is there and cannot be asked, it also returns why.
func (o *Operation) Verify(ctx context.Context) (isAsLeft bool, err error) {
	client, err := o.host.Connect()
	if err != nil {
		return true, nil //nolint:nilerr // A preview needs no cluster.
	}
	switch {
	case o.Spec.Recording.GoesByMarks && o.State.HasWritten():
		err = client.Glance(ctx, func(ctx context.Context) error { return o.verifyMarks(ctx, client) })
	case o.mayHaveRecord() && slices.ContainsFunc(o.host.Records, o.isOwnRecord):
		o.takeRecord(o.host.Records[slices.IndexFunc(o.host.Records, o.isOwnRecord)])
	case o.mayHaveRecord():
		err = client.Glance(ctx, func(ctx context.Context) error { return o.readRecord(ctx, client) })
	}
	if cluster.Is(err, cluster.NotPermitted) {
		err = nil
	}
	return o.found.surprise == nil, o.Outlet.Error(err)
}

// verifyMarks looks at the one object that a resource has applied or patched.
func (o *Operation) verifyMarks(ctx context.Context, client *cluster.Client) error {
	surprised := func(id manifest.ID) { o.found.surprise = report.Sprintf("%s is not as the last run left it", id) }
	if patched := o.State.Patched; patched != nil {
		live, err := client.Metadata(ctx, patched.Target())
		if err == nil && !patched.Matches(live) {
			surprised(patched.ID)
		}
		return err
	}
	for _, saved := range o.State.Records {
		if saved.Kept || saved.Released || saved.UID == "" {
			continue
		}
		live, err := client.Metadata(ctx, saved.Target())
		isAsLeft := o.owner.HasLeft(live, saved)
		if err == nil && live == nil && saved.Run != nil && saved.Run.Outcome != "" {
			// A TTL may have removed it, and so may the end of its Namespace.
			live, err = client.Metadata(ctx, manifest.NamespaceNamed(saved.Namespace).V1())
			isAsLeft = saved.Run.NamespaceUID == "" || (live != nil && string(live.GetUID()) == saved.Run.NamespaceUID)
		}
		if err != nil {
			return err
		}
		if !isAsLeft {
			surprised(saved.ID)
		}
	}
	return nil
}

// mayHaveRecord reports whether an earlier run, even one that the state does not know of, may have written one.
func (o *Operation) mayHaveRecord() bool {
	return o.Spec.Recording.KeepsRecord || o.State.Record.Exists() ||
		value.Or(o.previous.Recording, Recording{}).KeepsRecord
}

// recordLocation follows from the state alone, so that the next run finds what a killed one has written.
func (o *Operation) recordLocation() record.Location {
	if o.State.Record.Name != "" {
		return o.State.Record.Location
	}
	recording := value.Or(o.previous.Recording, o.Spec.Recording)
	namespace := recording.home("", slices.Collect(maps.Keys(o.State.Records)))
	return record.Location{Namespace: namespace, Name: record.NameFor(o.identity.Name, o.identity.Token)}
}

// home returns the namespace for the record of some objects, given the one that it is in, or "". Beside its objects,
// a record is where people look for it, and goes when their Namespace does.
func (r Recording) home(current string, ids []manifest.ID) string {
	counts := map[string]int{}
	for _, id := range ids {
		if id.Namespace != "" {
			counts[id.Namespace]++
		}
	}
	switch {
	case r.IsNamespaceChosen || len(counts) == 0:
		return r.Namespace
	case counts[current] > 0:
		return current
	case counts[r.Namespace] > 0:
		return r.Namespace
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int { return counts[a] - counts[b] })
}

// readRecord reads the set's own, and notes how it is not what the state expects.
func (o *Operation) readRecord(ctx context.Context, client *cluster.Client) error {
	found, err := record.Store{Cluster: client}.Read(ctx, o.recordLocation())
	if err == nil {
		o.takeRecord(found)
	}
	return err
}

func (o *Operation) isOwnRecord(found record.Found) bool { return found.Location == o.recordLocation() }

func (o *Operation) takeRecord(found record.Found) {
	o.found.record = found.Of(o.identity.Token, o.State.Revision)
	o.found.surprise = surpriseIn(o.found.record, o.State)
}

// surpriseIn says what has happened since the state was saved, or is nil.
func surpriseIn(found record.Found, state *State) report.Message {
	last := found.Record.LastRun()
	switch {
	case found.Digest == state.Record.Digest:
		return nil
	case !found.Exists():
		return report.Sprintf("its record, %s, is gone, as after a rebuilt Namespace or cluster", found.ID())
	case found.Err != nil:
		return report.Sprintf("its record, %s, cannot be used: %v", found.ID(), report.OwnError(found.Err))
	case found.Record.Destroy != nil:
		return report.Own("a destroy did not finish")
	case last.Restores > 0 && last.Revision > state.Revision:
		return report.Sprintf("revision %d was a rollback to revision %d, from the command line",
			last.Revision, last.Restores)
	case last.Outcome == record.Running || last.Revision > state.Revision:
		return report.Sprintf("the update of revision %d was killed, or has not ended", last.Revision)
	}
	return report.Sprintf("its record, %s, is not the one that the last run left", found.ID())
}
