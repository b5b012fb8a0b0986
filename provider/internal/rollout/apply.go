package rollout

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/rand"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// applier brings one object to its declared form. Each attempt starts from a fresh read, so any can be repeated.
type applier struct {
	*task
	item *plan.Item
	turn *turn

	gatePassed bool
	// wrote is set once a write may have landed. What is live after that is this run's own work.
	wrote bool
}

// errReadAgain means that time has passed in a wait, so that what was read is stale.
var errReadAgain = errors.New("read again")

func (t *task) apply(ctx context.Context, item *plan.Item, turn *turn) error {
	for _, external := range item.Externals {
		if err := t.waitForOther(ctx, external); err != nil {
			return err
		}
	}
	if item.Observed {
		turn.id = item.ID
		return nil
	}
	a := &applier{task: t, item: item, turn: turn, gatePassed: len(item.Needs) == 0}
	return t.retry(ctx, func() error {
		for {
			if err := a.attempt(ctx); !errors.Is(err, errReadAgain) {
				return err
			}
		}
	})
}

func (a *applier) attempt(ctx context.Context) error {
	if err := a.resolve(ctx); err != nil {
		return err
	}
	if err := a.unseal(ctx, a.item); err != nil {
		return err
	}
	live, record, err := a.read(ctx)
	if err != nil {
		return err
	}
	switch {
	case live == nil:
		return a.create(ctx, record)
	case live.GetDeletionTimestamp() != nil:
		// An apply would succeed, and then vanish with the object.
		return errorOr(a.waitGone(ctx, a.subject, live), errReadAgain)
	}
	return a.update(ctx, live, record)
}

func (a *applier) read(ctx context.Context) (*unstructured.Unstructured, inventory.Record, error) {
	live, err := a.Cluster.Get(ctx, a.turn.kind, a.turn.id)
	record, recorded := a.ledger.get(a.turn.id)
	if !recorded {
		record = a.ledger.blank(a.turn.id, a.item)
	}
	return live, record, err
}

func errorOr(err, fallback error) error {
	if err != nil {
		return err
	}
	return fallback
}

// longestPrefix leaves room for five random characters in a name that must fit a label, as the server does.
const longestPrefix = 58

// locate settles the identity, whose scope was a guess if no CRD was in the set.
func (a *applier) locate(ctx context.Context) (err error) {
	if a.turn.kind, err = a.Cluster.Kind(ctx, a.item.Target()); err != nil {
		return err
	}
	a.kindMissing = false
	id := a.turn.kind.Place(a.item.ID)
	if prefix := a.item.Content.GetGenerateName(); a.item.IsGenerated() {
		// Chosen here and not by the server, so that it is recorded before it is sent.
		id.Name = cmp.Or(a.turn.id.Name, prefix[:min(len(prefix), longestPrefix)]+rand.String(5))
	}
	a.turn.id = id
	return nil
}

func (a *applier) resolve(ctx context.Context) error {
	if err := a.locate(ctx); err != nil {
		return err
	}
	if first, _ := a.resolved.LoadOrStore(a.turn.id, a.item); first.(*plan.Item).ID != a.item.ID {
		return fmt.Errorf("%s is cluster-scoped, so it is declared twice", a.turn.id)
	}
	return a.Program.Claim(a.turn.id)
}

// digest is of the manifest as it is stored, and so of no decrypted value.
func (r *run) digest(item *plan.Item) string {
	digest, known := r.digests.Load(item)
	if !known {
		digest = r.Owner.Digest(item.Content.Object)
		r.digests.Store(item, digest)
	}
	return digest.(string)
}

// desired returns the object to send, for a new object when live is nil.
func (r *run) desired(item *plan.Item, id manifest.ID, live *unstructured.Unstructured) *unstructured.Unstructured {
	content := item.Content
	if unsealed, ok := r.unsealed.Load(item); ok {
		content = unsealed.(*unstructured.Unstructured)
	}
	desired := content.DeepCopy()
	desired.SetNamespace(id.Namespace)
	desired.SetName(id.Name)
	if live != nil {
		keepIgnored(desired, live, item.IgnoreFields)
	}
	r.Owner.mark(desired, r.digest(item))
	return desired
}

func (a *applier) create(ctx context.Context, record inventory.Record) error {
	if done, err := a.hasRun(ctx, a.item, record); done || err != nil {
		return err
	}
	if err := a.passGate(ctx); err != nil {
		return err
	}
	return a.write(ctx, a.desired(a.item, a.turn.id, nil), nil, record, false)
}

func (a *applier) update(ctx context.Context, live *unstructured.Unstructured, record inventory.Record) error {
	change, err := a.consider(live, record)
	if err != nil {
		return err
	}
	if !change.needed {
		if change.scaled {
			a.warn(fmt.Sprintf("%s: another manager has set %s, which is left as it is; omit it, or list it in ignoreFields", a.turn.id, replicasField))
		}
		a.accept(live, record)
		return nil
	}
	if err := a.passGate(ctx); err != nil {
		return err
	}
	if change.rerun {
		return a.replace(ctx, live, record)
	}
	if change.standing == foreign {
		if err := a.Cluster.AdoptFields(ctx, a.turn.kind, live); err != nil {
			return err
		}
	}
	if change.restores {
		a.warn(fmt.Sprintf("%s: restoring %s, changed in the cluster", a.turn.id, strings.Join(change.declaredFields(), ", ")))
	}
	err = a.write(ctx, change.desired, live, record, change.force)
	if cluster.IsImmutable(err) && a.item.Recreate {
		return a.replace(ctx, live, record)
	}
	return a.withHint(err)
}

func (a *applier) withHint(err error) error {
	switch {
	case cluster.IsFieldConflict(err):
		return fmt.Errorf("%w; leave the field out, list it in ignoreFields, or set forceConflicts", err)
	case cluster.IsImmutable(err) && !a.item.Retain && !a.turn.id.IsContainer():
		return fmt.Errorf("%w; `recreate` would delete the object and create it again", err)
	}
	return err
}

// write records the object before the request, since a write whose answer is lost may have landed.
func (a *applier) write(ctx context.Context, desired, live *unstructured.Unstructured, record inventory.Record, force bool) error {
	before, wasRecorded := a.ledger.get(a.turn.id)
	if live == nil || record.UID != string(live.GetUID()) {
		record.UID, record.Run = "", nil
	}
	record.Digest = ""
	a.ledger.put(record)

	applied, err := a.Cluster.Apply(ctx, a.turn.kind, desired, force)
	switch {
	case !cluster.IsRefusal(err):
		a.wrote = true
	case wasRecorded:
		a.ledger.put(before)
	default:
		a.ledger.forget(record.ID)
	}
	if err != nil {
		return err
	}
	if live != nil && applied.GetGeneration() > live.GetGeneration() {
		a.turn.before = applied
	}
	if live != nil && record.Is(manifest.CRD) {
		a.editedCRDs.Store(manifest.DefinedKind(applied), true)
	}
	if ready.RunsOnce(applied) {
		record.Run = a.startedRun(ctx, a.item)
	}
	a.accept(applied, record)
	return nil
}

func (a *applier) accept(object *unstructured.Unstructured, record inventory.Record) {
	record.Version, record.UID, record.Digest = a.item.Version, string(object.GetUID()), a.digest(a.item)
	record.Missing, record.Drift, record.Unready = false, nil, false
	a.ledger.put(record)
	a.turn.object = object
}

// replace deletes nothing until the server has said that it would take the new object.
func (a *applier) replace(ctx context.Context, live *unstructured.Unstructured, record inventory.Record) error {
	if err := a.Cluster.CheckReplacement(ctx, a.turn.kind, a.desired(a.item, a.turn.id, nil)); err != nil {
		return err
	}
	record.Digest, record.Run = "", nil
	a.ledger.put(record)
	if err := a.Cluster.Delete(ctx, a.turn.kind, live); err != nil {
		return err
	}
	if err := a.waitGone(ctx, a.subject, live); err != nil {
		return err
	}
	return errorOr(a.waitForOldPods(ctx, live), errReadAgain)
}
