package rollout

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// applyResult is what the apply phase hands to those after it.
type applyResult struct {
	evidence []schedule.Evidence
	// placed has each item that was applied, under its identity on the server.
	placed map[manifest.ID]*plan.Item
}

// applyAndWait applies each object and waits for it, in the plan's order. Then, even after a failure, it lets go
// of the Jobs and hooks that are to be removed: a report has read their logs by then.
func (r *run) applyAndWait(
	ctx context.Context, p *plan.Plan, declared declarations, yieldAfter time.Duration,
) (applyResult, error) {
	a := &applier{run: r, declared: declared, items: map[*plan.Item]*itemState{}, placed: map[manifest.ID]*plan.Item{}}
	for _, item := range p.Items {
		a.items[item] = &itemState{}
	}
	yielding := &schedule.Yielding{
		After:        cmp.Or(yieldAfter, schedule.DefaultYieldAfter),
		Exists:       r.isKnownToExist,
		OnEarlyStart: func(item *plan.Item, early *schedule.EarlyStart) { a.items[item].early = early },
	}
	phase := schedule.Phase{Plan: p, Goal: report.Ready, Perform: a.perform, Resume: a.resume, Yielding: yielding}
	evidence, err := r.walker.Walk(ctx, phase)
	cleanupErr := a.cleanUp(ctx, p, err != nil)
	if err != nil && cleanupErr != nil {
		r.outlet.Warnf("%v", cleanupErr)
	}
	return applyResult{evidence, a.placed}, cmp.Or(err, cleanupErr)
}

// applier performs the steps of the apply phase.
type applier struct {
	run      *run
	declared declarations
	// items never changes. An item's Apply step fills in its state, before any of its Await steps starts.
	items map[*plan.Item]*itemState
	// editedCRDs has the kinds whose CRD this run has changed.
	editedCRDs syncSet[schema.GroupKind]

	mu     sync.Mutex
	placed map[manifest.ID]*plan.Item
}

// itemState is what an item's Apply step hands to the steps that wait for it.
type itemState struct {
	started time.Time
	// ctx carries the item's deadline, and ends early when the item fails.
	ctx     context.Context
	cancel  context.CancelCauseFunc
	written writeResult
	// early is nil unless the item has started early.
	early *schedule.EarlyStart

	// waitEnded, waitErr and last tell how the item's own wait ended. Last is nil for a Job that was not run again.
	waitEnded bool
	last      *unstructured.Unstructured
	waitErr   error
}

func (a *applier) perform(ctx context.Context, waiter *await.Waiter, step plan.Step) (await.Evidence, error) {
	waiter.Patience = func(err error) time.Duration { return a.patience(waiter.Subject.GroupKind(), err) }
	switch step.Action {
	case plan.Apply:
		state := a.items[step.Item]
		state.started = time.Now()
		state.ctx, state.cancel = state.early.WithTimeout(ctx, step.Item.Wait.Timeout)
		return await.Evidence{}, state.early.Try(waiter, func() (err error) {
			state.written, err = a.apply(state.ctx, waiter, step.Item)
			return err
		})
	case plan.Await:
		return a.await(waiter, step, a.items[step.Item])
	}
	ctx, cancel := schedule.WithTimeout(ctx, step.Wait.Timeout)
	defer cancel(nil)
	return a.run.observe(ctx, waiter, *step.Wait)
}

func (a *applier) resume(step plan.Step) (manifest.Target, time.Time, bool) {
	if step.Action != plan.Await {
		return manifest.Target{}, time.Time{}, false
	}
	state := a.items[step.Item]
	return manifest.Target{ID: state.written.id, Version: step.Item.Version}, state.started, true
}

// schemaLag is how long a server may go on validating by a CRD's old schema.
const schemaLag = 3 * time.Second

func (a *applier) patience(kind schema.GroupKind, err error) time.Duration {
	if cluster.Is(err, cluster.Invalid) && a.editedCRDs.has(kind) {
		return schemaLag
	}
	return a.run.waiters.Patience(err)
}

// apply waits for an item's dependencies outside the set, and writes it.
func (a *applier) apply(ctx context.Context, waiter *await.Waiter, item *plan.Item) (writeResult, error) {
	if a.declared[item].isLeftAlone {
		return writeResult{id: item.ID}, nil
	}
	for _, external := range item.Externals {
		if err := waiter.UntilOther(ctx, external); err != nil {
			return writeResult{}, err
		}
	}
	if item.Observed {
		return writeResult{id: item.ID}, nil
	}
	if err := a.declared[item].bind(waitingReader(ctx, waiter), a.run.outlet.Secrets); err != nil {
		return writeResult{}, err
	}
	claim := func(id manifest.ID) error { return a.claim(id, item) }
	w := &writer{run: a.run, waiter: waiter, declared: a.declared[item], claim: claim, early: a.items[item].early}
	written, err := w.write(ctx)
	if written.updated && item.ID.Is(manifest.CRD) {
		a.editedCRDs.add(manifest.DefinedKind(written.applied.Object))
	}
	return written, err
}

// claim makes sure that nothing else, in this set or in the program, declares the object with an identity.
func (a *applier) claim(id manifest.ID, item *plan.Item) error {
	a.mu.Lock()
	first := cmp.Or(a.placed[id], item)
	a.placed[id] = first
	a.mu.Unlock()
	if first.ID != item.ID {
		return fmt.Errorf("%s is cluster-scoped, so it is declared twice", id)
	}
	if item.Origin.InCRDs {
		return nil
	}
	return a.run.rollout.Program.Claim(id)
}

// await is an item's own wait, or that of a dependent with a predicate of its own.
func (a *applier) await(waiter *await.Waiter, step plan.Step, state *itemState) (await.Evidence, error) {
	written := state.written
	if step.Item.Observed && !a.declared[step.Item].isLeftAlone {
		return waiter.Until(state.ctx, *step.Wait)
	}
	evidence := await.Evidence{ID: written.id, Object: written.applied.Object}
	if written.applied.Object == nil {
		if step.IsReadiness() {
			state.waitEnded = true
		}
		return evidence, nil
	}
	defer a.run.streamLogs(state.ctx, waiter, step, written)()
	var err error
	if step.Item.Awaited || !step.IsReadiness() {
		wait := *step.Wait
		wait.Target = waiter.Subject
		evidence, err = untilApplied(waiter, wait, state, step.Item)
	}
	if step.IsReadiness() {
		a.endWait(state, cmp.Or(waiter.Last().Object, written.applied.Object), err)
	}
	return evidence, err
}

// untilApplied waits for an object that was just written.
func untilApplied(
	waiter *await.Waiter, wait plan.Wait, state *itemState, item *plan.Item,
) (evidence await.Evidence, err error) {
	applied := state.written.applied
	if item.IsTask() {
		// Its failure is final, however early it began.
		return waiter.UntilApplied(state.ctx, wait, applied)
	}
	err = state.early.Try(waiter, func() (err error) {
		// A second attempt starts from the object as it is by then, and not from the version that failed.
		if waiter.Last().Object != nil {
			applied.Object = currentVersion(state.ctx, waiter, applied)
		}
		evidence, err = waiter.UntilApplied(state.ctx, wait, applied)
		return err
	})
	return evidence, err
}

// currentVersion reads an applied object again. Where that fails, the watch that follows will catch up.
func currentVersion(ctx context.Context, waiter *await.Waiter, applied await.Applied) *unstructured.Unstructured {
	live, _ := waiter.Cluster.Get(ctx, applied.Kind, manifest.Identify(applied.Object))
	if live == nil || live.GetUID() != applied.Object.GetUID() {
		return applied.Object
	}
	return live
}

// endWait records how an item's own wait ended. After an error, its dependents stop waiting too.
func (a *applier) endWait(state *itemState, last *unstructured.Unstructured, err error) {
	state.waitEnded = true
	state.waitErr = err
	state.last = last
	a.run.ledger.Update(state.written.id, func(record *inventory.Record) {
		record.Run = withOutcome(record.Run, last, err == nil)
	})
	if err != nil {
		state.cancel(schedule.ErrAbandoned)
	}
}
