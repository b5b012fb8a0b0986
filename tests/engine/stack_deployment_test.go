package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
)

// deployment is one `up` or destroy of a stack.
type deployment struct {
	stack   *stack
	plugin  p.Provider
	program program
	before  map[string]saved

	mu sync.Mutex
	// failed has the old state of each resource whose step has failed.
	failed []saved
	// aborted is set by an error in Check or Diff, which ends a deployment even under --continue-on-error.
	aborted bool
}

// operation is what a step does.
type operation int

const (
	opSame operation = iota
	opCreate
	opUpdate
	opReplace
)

// step is what a deployment does to one resource of the program.
type step struct {
	operation operation
	// old has no id for a create. goal has the checked inputs and the options.
	old, goal saved
}

// run takes the resources through their steps, and then deletes what has left the program or been replaced.
func (d *deployment) run(ctx context.Context) error {
	err := d.register(ctx, "")
	if d.hasStopped(ctx) {
		return errors.Join(err, ctx.Err())
	}
	return errors.Join(err, d.deleteLeaving(ctx))
}

func (d *deployment) hasStopped(ctx context.Context) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return ctx.Err() != nil || d.aborted || (len(d.failed) > 0 && !d.stack.continueOnError)
}

func (d *deployment) fail(old saved) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.failed = append(d.failed, old)
}

func (d *deployment) abort() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.aborted = true
}

// register checks all the resources with a dependency, and then runs them. A program registers a resource only once
// its dependency is done, so the provider hears nothing of one whose dependency has failed.
func (d *deployment) register(ctx context.Context, dependency string) error {
	var steps []step
	for name := range d.program {
		if d.stack.options[name].dependsOn != dependency {
			continue
		}
		planned, err := d.plan(ctx, name)
		if err != nil {
			d.abort()
			return err
		}
		steps = append(steps, planned)
	}
	return inParallel(steps, func(planned step) error {
		err := d.execute(ctx, planned)
		if err != nil {
			d.fail(planned.old)
		}
		d.stack.notify(stepEnded, planned.goal.name)
		if err != nil || d.hasStopped(ctx) {
			return err
		}
		return d.register(ctx, planned.goal.name)
	})
}

// plan calls Check and Diff.
func (d *deployment) plan(ctx context.Context, name string) (planned step, err error) {
	options := d.stack.options[name]
	old, exists := d.before[name]
	planned = step{operation: opCreate, old: old, goal: saved{name: name, options: options}}
	inputs := toProperties(d.program[name])
	if exists && options.replace {
		planned.operation = opReplace
	}
	if !exists || options.replace {
		planned.goal.inputs, err = d.check(ctx, name, property.Map{}, inputs)
		return planned, err
	}

	planned.goal.inputs, err = d.check(ctx, name, old.inputs, ignoreChanges(old.inputs, inputs, options.ignoreChanges))
	if err != nil {
		return planned, err
	}
	planned.operation, err = d.diff(ctx, old, planned.goal)
	switch {
	case err != nil || planned.operation != opReplace:
		return planned, err
	case old.options.protect && options.protect:
		return planned, fmt.Errorf("unable to replace %s, which is protected", name)
	}
	planned.goal.inputs, err = d.check(ctx, name, property.Map{}, inputs)
	return planned, err
}

// ignoreChanges gives each path the value that it has in the old checked inputs.
func ignoreChanges(old, inputs property.Map, paths []string) property.Map {
	reset := resource.ToResourcePropertyMap(inputs)
	for _, text := range paths {
		if path, err := resource.ParsePropertyPath(text); err == nil {
			path.Reset(resource.ToResourcePropertyMap(old), reset)
		}
	}
	return resource.FromResourcePropertyMap(reset)
}

func (d *deployment) check(ctx context.Context, name string, old, inputs property.Map) (property.Map, error) {
	response, err := d.plugin.Check(ctx, p.CheckRequest{Urn: urnOf(name), State: old, Inputs: inputs})
	if len(response.Failures) > 0 {
		err = errors.Join(err, fmt.Errorf("%v", response.Failures))
	}
	d.stack.notify(resourceChecked, name)
	return response.Inputs, err
}

func (d *deployment) diff(ctx context.Context, old, goal saved) (operation, error) {
	diff, err := d.plugin.Diff(ctx, p.DiffRequest{
		ID:            old.id,
		Urn:           urnOf(old.name),
		State:         old.outputs,
		OldInputs:     old.inputs,
		Inputs:        goal.inputs,
		IgnoreChanges: goal.options.ignoreChanges,
	})
	for _, change := range diff.DetailedDiff {
		if slices.Contains([]p.DiffKind{p.AddReplace, p.UpdateReplace, p.DeleteReplace}, change.Kind) {
			return opReplace, err
		}
	}
	if diff.HasChanges || old.failedInit {
		return opUpdate, err
	}
	return opSame, err
}

func (d *deployment) execute(ctx context.Context, planned step) error {
	write := d.create
	switch planned.operation {
	case opSame:
		planned.goal.id = planned.old.id
		planned.goal.outputs = planned.old.outputs
		d.saveGoal(planned.goal)
		return nil
	case opUpdate:
		write = d.update
	}
	err := write(ctx, planned.old, planned.goal)
	if err == nil && d.hasLookedAtNothing(planned) {
		return nil
	}
	if err == nil {
		d.stack.notify(writeSucceeded, planned.goal.name)
	} else if strings.Contains(err.Error(), "Rolled back") {
		d.stack.notify(rolledBack, planned.goal.name)
	}
	return err
}

// hasLookedAtNothing reports whether an update has changed only onFailure, and so was like an `up` with no diff.
func (d *deployment) hasLookedAtNothing(planned step) bool {
	rest := func(state saved) property.Value { return property.New(state.inputs.Delete("onFailure")) }
	runID := func(state saved) property.Value { return state.outputs.Get("runId") }
	return planned.operation == opUpdate && rest(planned.old).Equals(rest(planned.goal)) &&
		runID(planned.old).Equals(runID(d.stack.snapshot()[planned.goal.name]))
}

func (d *deployment) saveGoal(goal saved, others ...saved) {
	if d.stack.save(append(others, goal)...) {
		d.stack.notify(inputsSaved, goal.name)
	}
}

// create makes a resource, or its replacement. Even one that fails halfway takes the old one's place.
func (d *deployment) create(ctx context.Context, old, goal saved) error {
	created, err := d.plugin.Create(ctx, p.CreateRequest{Urn: urnOf(goal.name), Properties: goal.inputs})
	if err != nil && created.PartialState == nil {
		return err
	}
	goal.id = created.ID
	goal.outputs = created.Properties
	goal.failedInit = err != nil
	if old.id == "" {
		d.saveGoal(goal)
		return err
	}
	old.replaced = true
	d.saveGoal(goal, old)
	return err
}

// update keeps the old inputs when it fails.
func (d *deployment) update(ctx context.Context, old, goal saved) error {
	updated, err := d.plugin.Update(ctx, p.UpdateRequest{
		ID:            old.id,
		Urn:           urnOf(old.name),
		State:         old.outputs,
		OldInputs:     old.inputs,
		Inputs:        goal.inputs,
		IgnoreChanges: goal.options.ignoreChanges,
	})
	goal.id = old.id
	goal.outputs = updated.Properties
	switch {
	case err == nil:
		d.saveGoal(goal)
	case updated.PartialState != nil:
		goal.inputs = old.inputs
		goal.failedInit = true
		d.stack.save(goal)
	}
	return err
}

// leaving returns the resources that have left the program, or been replaced.
func (d *deployment) leaving() (states []saved) {
	for _, state := range d.stack.snapshot() {
		if state.replaced || d.program[state.name] == nil {
			states = append(states, state)
		}
	}
	return states
}

// deleteLeaving deletes dependents before their dependencies, and spares what a failed resource depends on.
func (d *deployment) deleteLeaving(ctx context.Context) (err error) {
	leaving := d.leaving()
	var first, second []saved
	for _, state := range leaving {
		if hasDependent(state, leaving) {
			second = append(second, state)
		} else {
			first = append(first, state)
		}
	}
	for _, states := range [][]saved{first, second} {
		if len(states) > 0 && d.hasStopped(ctx) {
			return errors.Join(err, ctx.Err())
		}
		states = slices.DeleteFunc(states, func(state saved) bool { return hasDependent(state, d.failed) })
		err = errors.Join(err, inParallel(states, func(state saved) error { return d.delete(ctx, state) }))
	}
	return err
}

func hasDependent(state saved, among []saved) bool {
	return slices.ContainsFunc(among, func(other saved) bool { return other.options.dependsOn == state.name })
}

func (d *deployment) delete(ctx context.Context, old saved) (err error) {
	d.stack.notify(deleteStarted, old.name)
	switch {
	case old.options.protect && !old.replaced:
		err = fmt.Errorf("%s cannot be deleted, because it is protected", old.name)
	case !old.options.retainOnDelete:
		err = d.plugin.Delete(ctx, p.DeleteRequest{
			ID:         old.id,
			Urn:        urnOf(old.name),
			Properties: old.outputs,
			OldInputs:  old.inputs,
			Timeout:    old.options.deleteTimeout.Seconds(),
		})
	}
	if err != nil {
		d.fail(old)
		return err
	}
	d.stack.forget(old)
	return nil
}
