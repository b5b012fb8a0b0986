package rollout

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/apply"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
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
	// gaveOperatorsWork is set if a custom resource was written.
	gaveOperatorsWork bool
}

// applyAndWait applies each object and waits for it, in the plan's order. Then, even after a failure, it lets go
// of the Jobs and hooks that are to be removed: a report has read their logs by then.
func (r *run) applyAndWait(
	ctx context.Context, p *plan.Plan, declared apply.Declarations, yieldAfter time.Duration,
) (applyResult, error) {
	a := &applyPhase{
		run: r, declared: declared, items: map[*plan.Item]*itemState{}, placed: map[manifest.ID]*plan.Item{},
	}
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
	return applyResult{evidence, a.placed, a.gaveOperatorsWork}, cmp.Or(err, cleanupErr)
}

// applyPhase performs the steps of the apply phase.
type applyPhase struct {
	run      *run
	declared apply.Declarations
	// items never changes. An item's Apply step fills in its state, before any of its Await steps starts.
	items map[*plan.Item]*itemState
	// editedCRDs has, as its keys, the kinds whose CRD this run has changed.
	editedCRDs sync.Map

	mu                sync.Mutex
	placed            map[manifest.ID]*plan.Item
	gaveOperatorsWork bool
}

// itemState is what an item's Apply step hands to the steps that wait for it.
type itemState struct {
	started time.Time
	// ctx carries the item's deadline, and ends early when the item fails.
	ctx     context.Context
	cancel  context.CancelCauseFunc
	written apply.Written
	// early is nil unless the item has started early.
	early *schedule.EarlyStart

	// waitEnded, waitErr and last tell how the item's own wait ended. Last is nil for a Job that was not run again.
	waitEnded bool
	last      *unstructured.Unstructured
	waitErr   error
}

func (a *applyPhase) perform(ctx context.Context, waiter *await.Waiter, step plan.Step) (await.Evidence, error) {
	waiter.RetryLimit = func(err error) time.Duration { return a.retryLimit(waiter.Subject.GroupKind(), err) }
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

func (a *applyPhase) resume(step plan.Step) (manifest.Target, time.Time, bool) {
	if step.Action != plan.Await {
		return manifest.Target{}, time.Time{}, false
	}
	state := a.items[step.Item]
	return manifest.Target{ID: state.written.ID, Version: step.Item.Version}, state.started, true
}

// schemaLag is how long a server may go on validating by a CRD's old schema.
const schemaLag = 3 * time.Second

func (a *applyPhase) retryLimit(kind schema.GroupKind, err error) time.Duration {
	if _, isEdited := a.editedCRDs.Load(kind); isEdited && cluster.Is(err, cluster.Invalid) {
		return schemaLag
	}
	return a.run.waiters.RetryLimit(err)
}

// apply waits for an item's dependencies outside the set, and writes it.
func (a *applyPhase) apply(ctx context.Context, waiter *await.Waiter, item *plan.Item) (apply.Written, error) {
	if a.run.leftAlone[item] {
		return apply.Written{ID: item.ID}, nil
	}
	for _, external := range item.Externals {
		if err := waiter.UntilOther(ctx, external); err != nil {
			return apply.Written{}, err
		}
	}
	if item.Observed {
		return apply.Written{ID: item.ID}, nil
	}
	claim := func(id manifest.ID) error { return a.claim(id, item) }
	written, err := a.run.applier.Write(ctx, waiter, a.declared[item], claim, a.items[item].early)
	if journal := a.run.rollout.Journal; journal != nil && err == nil {
		journal.Wrote(ctx, written.ID)
	}
	a.mu.Lock()
	a.run.created = append(a.run.created, written.Created...)
	if (written.IsUpdate || written.Created != nil) && !manifest.IsBuiltIn(item.ID.Group) {
		a.gaveOperatorsWork = true
	}
	a.mu.Unlock()
	if written.IsUpdate && item.ID.Is(manifest.CRD) {
		a.editedCRDs.Store(manifest.DefinedKind(written.Applied.Object), true)
	}
	return written, err
}

// claim makes sure that nothing else, in this set or in the program, declares the object with an identity.
func (a *applyPhase) claim(id manifest.ID, item *plan.Item) error {
	a.mu.Lock()
	first := cmp.Or(a.placed[id], item)
	a.placed[id] = first
	a.mu.Unlock()
	if first.ID != item.ID {
		return fmt.Errorf("%s is cluster-scoped, so it is declared twice", id)
	}
	if item.Shared {
		return nil
	}
	return a.run.rollout.Program.Claim(id)
}

// await is an item's own wait, or that of a dependent with a predicate of its own.
func (a *applyPhase) await(waiter *await.Waiter, step plan.Step, state *itemState) (await.Evidence, error) {
	written := state.written
	if step.Item.Observed && !a.run.leftAlone[step.Item] {
		return waiter.Until(state.ctx, *step.Wait)
	}
	evidence := await.Evidence{ID: written.ID, Object: written.Applied.Object}
	if written.Applied.Object == nil {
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
		waiter.DeleteStuckPod = a.run.applier.StuckPodDeleter(a.declared[step.Item], written)
		evidence, err = untilApplied(waiter, wait, state, step)
	}
	if step.IsReadiness() {
		a.run.applier.CompareProduced(state.ctx, a.declared[step.Item])
		a.endWait(state, cmp.Or(waiter.Last().Object, written.Applied.Object), err)
	}
	return evidence, err
}

// untilApplied waits for an object that was just written.
func untilApplied(
	waiter *await.Waiter, wait plan.Wait, state *itemState, step plan.Step,
) (evidence await.Evidence, err error) {
	applied := state.written.Applied
	if step.IsSettling() {
		applied = await.Applied{Kind: applied.Kind, Object: state.last}
	}
	if step.Item.IsTask() {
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
func (a *applyPhase) endWait(state *itemState, last *unstructured.Unstructured, err error) {
	state.waitEnded = true
	state.waitErr = err
	state.last = last
	a.run.applier.RecordOutcome(state.written.ID, last, err == nil)
	if err != nil {
		state.cancel(schedule.ErrAbandoned)
	}
}
