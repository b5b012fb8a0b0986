package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// discovery is what the cluster has said of earlier runs, before this one writes anything.
type discovery struct {
	// record has no name until it has been read. unreadable is set if that was not permitted.
	record     record.Found
	unreadable error
	// surprise is nil while the cluster is as the state has it.
	surprise report.Message
	// recovered are the objects that the state did not have.
	recovered sets.Set[manifest.ID]
	quotas    record.Quotas
	// earlier are the records of the resource's other instances, and killed those of them whose create never returned.
	earlier, killed []record.Found
}

func (d discovery) nextRevision(state *State) int {
	return max(state.Revision, d.record.Record.History.Latest().Revision) + 1
}

// Recover comes first in an update. If the cluster is not as the state has it, it adds the objects of the runs that the
// state has missed, and looks at every object as Refresh does. A preview does without the cluster.
func (o *Operation) Recover(ctx context.Context, isPreview bool) error {
	if isPreview {
		o.recoverIfThere(ctx)
	} else if err := o.Spec.checkOnline(); err != nil {
		return o.Outlet.Error(err)
	} else if err := o.recover(ctx, cluster.UntilTimeout, true); err != nil {
		return o.Outlet.Error(err)
	}
	if err := o.checkInstalls(); err != nil {
		return o.Outlet.Error(err)
	}
	if o.found.surprise != nil && o.previous.Spec().Plan != nil {
		o.lookAgain(ctx)
	}
	o.forgetUninstalled()
	return nil
}

// Surprise says how the cluster is not as the state has it, or is "". It is safe to show.
func (o *Operation) Surprise() string {
	if o.found.surprise == nil {
		return ""
	}
	return o.Outlet.Text(o.found.surprise)
}

func (o *Operation) recoverIfThere(ctx context.Context) {
	if !o.mayHaveRecord() {
		return
	}
	if isAsLeft, _ := o.Verify(ctx); !isAsLeft && !o.Spec.Recording.GoesByMarks {
		// The update will fail on it, or get past it.
		_ = o.recoverObjects(ctx, o.found.record, o.State.Key, o.State.Revision)
	}
}

// recover reads the record, and recovers the objects that only it lists.
func (o *Operation) recover(ctx context.Context, maxRetry time.Duration, willApply bool) error {
	if !o.mayHaveRecord() {
		return nil
	}
	at := o.recordLocation()
	err := o.askAbout(ctx, at, maxRetry, willApply, o.readRecord)
	switch {
	case cluster.Is(err, cluster.NotPermitted):
		o.found.record, o.found.unreadable = record.Found{Location: at, Digest: o.State.Record.Digest}, err
		return nil
	case err != nil || o.found.surprise == nil:
		return err
	}
	o.State.Record.Location = at
	return o.recoverObjects(ctx, o.found.record, o.State.Key, o.State.Revision)
}

// recoverCreate goes on from the creates of the same resource that were killed.
func (o *Operation) recoverCreate(ctx context.Context) error {
	if !o.Spec.Recording.KeepsRecord {
		return nil
	}
	at := record.Location{
		Namespace: o.Spec.Recording.home("", manifest.IDs(o.Spec.Objects)),
		Name:      record.NameFor(o.identity.Name, o.identity.Token),
	}
	o.found.record = record.Found{Location: at}
	var family []record.Found
	list := func(ctx context.Context, client *cluster.Client) (err error) {
		family, err = record.Store{Cluster: client}.List(ctx, at.Namespace, o.family())
		return err
	}
	err := o.askAbout(ctx, at, cluster.UntilTimeout, true, list)
	if err != nil && !cluster.Is(err, cluster.NotPermitted) {
		return err
	}
	for _, found := range family {
		unsaved, isKilled := found.Record.Proven(o.identity.Stack.Secret, 0)
		switch {
		case isKilled:
			o.found.killed = append(o.found.killed, found)
			o.State.FormerTokens = append(append(o.State.FormerTokens, unsaved.FormerTokens...), found.Record.Token)
			o.owner.FormerTokens = o.State.FormerTokens
			if err := o.recoverObjects(ctx, found, o.identity.Stack.Secret, 0); err != nil {
				return err
			}
		case found.Err == nil && o.identity.Stack.Is(found.Record.Stack, found.Record.StackIDs):
			o.found.earlier = append(o.found.earlier, found)
		}
	}
	return nil
}

func (o *Operation) family() string { return record.FamilyOf(o.identity.Stack.Name, o.identity.Path) }

// askAbout makes the first request of a run. Beside it, it asks for the set's kinds, and may read the quotas of the
// record's namespace.
func (o *Operation) askAbout(
	ctx context.Context, at record.Location, maxRetry time.Duration, withQuotas bool,
	ask func(context.Context, *cluster.Client) error,
) error {
	client, err := o.host.Connect()
	if err != nil {
		return err
	}
	ctx, cancel := withTimeout(ctx, cmp.Or(o.timeoutOf(ctx), plan.DefaultTimeout))
	defer cancel()
	client.Prefetch(ctx, o.servedGroups())
	run, _ := o.newRollout()
	var refusal error
	err = run.Attempt(ctx, at.ID(), maxRetry, func(ctx context.Context) error {
		var reading sync.WaitGroup
		defer reading.Wait()
		if withQuotas {
			// Where they cannot be read, none is known.
			reading.Go(func() { o.found.quotas, _ = record.Store{Cluster: client}.Quotas(ctx, at.Namespace) })
		}
		if refusal = ask(ctx, client); refusal != nil && !cluster.Is(refusal, cluster.NotPermitted) {
			return fmt.Errorf("the set's record cannot be read: %w", refusal)
		}
		return nil
	})
	return cmp.Or(err, refusal)
}

// servedGroups returns those of the set's objects that the server is expected to have already.
func (o *Operation) servedGroups() []schema.GroupVersion {
	groups := sets.New[schema.GroupVersion]()
	for _, object := range o.Spec.Objects {
		if _, isSaved := o.State.Records[object.ID]; isSaved || manifest.IsBuiltIn(object.ID.Group) {
			groups.Insert(schema.GroupVersion{Group: object.ID.Group, Version: object.Version})
		}
	}
	return groups.UnsortedList()
}

// recoverObjects adds to the state those of a record's objects that it lacks, and whose marks say that they are the
// set's. An object that the set has let go of still has those, so it also takes the record's proof, or the mark of a
// rollback from the command line.
func (o *Operation) recoverObjects(ctx context.Context, found record.Found, secret string, savedRevision int) error {
	unsaved, _ := found.Record.Proven(secret, savedRevision)
	proven := len(unsaved.Records)
	candidates := unsaved.Records
	for _, object := range found.Record.Objects {
		if _, isSaved := o.State.Records.Of(object.ID); !isSaved && !object.IsObserved {
			candidates = append(candidates, record.ObjectOf(object.Record).Record)
		}
	}
	run, err := o.newRollout()
	if err != nil {
		return err
	}
	for i, snapshot := range run.Look(ctx, candidates) {
		if snapshot.Err != nil && !cluster.Is(snapshot.Err, cluster.NotPermitted) {
			return report.Errorf("%s, which a killed run may have left, cannot be read: %w",
				candidates[i].ID, snapshot.Err)
		}
		for _, live := range snapshot.Objects {
			isRestored := strings.HasPrefix(inventory.DigestsOf(live).Manifest, inventory.RestoredPrefix)
			if o.owner.OwnershipOf(live, inventory.Record{}) == inventory.Owned && (i < proven || isRestored) {
				o.addRecovered(candidates[i], manifest.Identify(live))
			}
		}
	}
	o.State.HidesNames = o.State.HidesNames || (found.Record.IsWithheld && o.found.recovered.Len() > 0)
	o.Outlet.SecretNames.Learn(o.secretLeftovers()...)
	return nil
}

func (o *Operation) addRecovered(recovered inventory.Record, id manifest.ID) {
	if _, isSaved := o.State.Records[id]; !isSaved {
		recovered.ID, recovered.Run, recovered.Kept, recovered.Released = id, nil, false, false
		o.State.Records[id] = recovered
		o.found.recovered.Insert(id)
	}
}

// mostFindings is how many of them a recovery warns of.
const mostFindings = 10

// lookAgain notes in the records what the update must repair. The update reads every object itself, and so goes on
// after an error here.
func (o *Operation) lookAgain(ctx context.Context) {
	run, err := o.newRollout()
	if err != nil {
		return
	}
	result, findings, err := run.Refresh(ctx, o.previous.Spec().Plan)
	if err != nil {
		return
	}
	for _, finding := range findings[:min(len(findings), mostFindings)] {
		o.Outlet.Warnf("%v", finding)
	}
	o.State.Records = result.Records
	for _, saved := range result.Records {
		_, isInstalled := o.State.Releases[saved.Chart]
		if isInstalled && slices.Contains(saved.Drift, fields.DigestPath) {
			// Another revision of the chart has been applied since, so to come back is an upgrade.
			o.State.Releases[saved.Chart] = ""
		}
	}
}
