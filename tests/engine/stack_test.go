package engine

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"sync/atomic"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider"
)

// program has the inputs of each resource, under "Type::name".
type program map[string]M

// stack makes the calls that Pulumi's engine makes, and stores what that stores. Each command has a new provider.
// Its resources do not depend on each other, so all are checked before any runs.
type stack struct {
	kubeconfig string
	// succeeded hears of each create or update that returns no error.
	succeeded func(resource string)
	// crashed loses the result of each call in flight.
	crashed atomic.Bool

	mu    sync.Mutex
	saved map[string]saved
}

type saved struct {
	id              string
	inputs, outputs property.Map
	failedInit      bool
}

func urnOf(name string) resource.URN {
	return resource.URN("urn:pulumi:dev::model::kubewait:index:" + name)
}

func toProperties(fields M) property.Map {
	return resource.FromResourcePropertyMap(resource.NewPropertyMapFromMap(fields))
}

func (s *stack) launch(ctx context.Context) (p.Provider, error) {
	plugin := provider.New()
	return plugin, plugin.Configure(ctx, p.ConfigureRequest{Args: toProperties(M{"kubeconfig": s.kubeconfig})})
}

func (s *stack) snapshot() map[string]saved {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.saved)
}

// save forgets a resource that has no id.
func (s *stack) save(name string, state saved) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.crashed.Load() {
		return
	}
	s.saved[name] = state
	if state.id == "" {
		delete(s.saved, name)
	}
}

func inParallel[T any](values map[string]T, call func(name string, value T) error) (err error) {
	results := make(chan error)
	for name, value := range values {
		go func() { results <- call(name, value) }()
	}
	for range values {
		err = errors.Join(err, <-results)
	}
	return err
}

func (s *stack) check(ctx context.Context, program program) (p.Provider, map[string]property.Map, error) {
	plugin, err := s.launch(ctx)
	checked := map[string]property.Map{}
	for name, inputs := range program {
		response, checkErr := plugin.Check(ctx, p.CheckRequest{Urn: urnOf(name), Inputs: toProperties(inputs)})
		checked[name] = response.Inputs
		err = errors.Join(err, checkErr)
		if len(response.Failures) > 0 {
			err = errors.Join(err, fmt.Errorf("%v", response.Failures))
		}
	}
	return plugin, checked, err
}

func needsUpdate(ctx context.Context, plugin p.Provider, name string, old saved, inputs property.Map) (bool, error) {
	diff, err := plugin.Diff(ctx, p.DiffRequest{
		ID:        old.id,
		Urn:       urnOf(name),
		State:     old.outputs,
		OldInputs: old.inputs,
		Inputs:    inputs,
	})
	return diff.HasChanges || old.failedInit, err
}

// expectNoChanges is `pulumi preview --expect-no-changes`.
func (s *stack) expectNoChanges(ctx context.Context, program program) error {
	plugin, checked, err := s.check(ctx, program)
	for name, old := range s.snapshot() {
		changed, diffErr := needsUpdate(ctx, plugin, name, old, checked[name])
		err = errors.Join(err, diffErr)
		if changed {
			err = errors.Join(err, fmt.Errorf("%s has changes", name))
		}
	}
	return err
}

// up deletes what has left the program only once all else has succeeded. With no program it is a destroy.
func (s *stack) up(ctx context.Context, program program) error {
	plugin, checked, err := s.check(ctx, program)
	if err != nil {
		return err
	}
	before := s.snapshot()
	err = inParallel(checked, func(name string, inputs property.Map) error {
		return s.step(ctx, plugin, name, before[name], inputs)
	})
	err = errors.Join(err, ctx.Err())
	if err != nil {
		return err
	}
	maps.DeleteFunc(before, func(name string, _ saved) bool { return program[name] != nil })
	return inParallel(before, func(name string, old saved) error {
		err := plugin.Delete(ctx, p.DeleteRequest{
			ID:         old.id,
			Urn:        urnOf(name),
			Properties: old.outputs,
			OldInputs:  old.inputs,
		})
		if err == nil {
			s.save(name, saved{})
		}
		return err
	})
}

func (s *stack) refresh(ctx context.Context) error {
	plugin, err := s.launch(ctx)
	if err != nil {
		return err
	}
	return inParallel(s.snapshot(), func(name string, old saved) error {
		read, err := plugin.Read(ctx, p.ReadRequest{
			ID:         old.id,
			Urn:        urnOf(name),
			Properties: old.outputs,
			Inputs:     old.inputs,
		})
		if err == nil {
			s.save(name, saved{read.ID, read.Inputs, read.Properties, false})
		}
		return err
	})
}

// step creates a resource, or updates it if it has changed.
func (s *stack) step(ctx context.Context, plugin p.Provider, name string, old saved, inputs property.Map) error {
	write := s.create
	if old.id != "" {
		needed, err := needsUpdate(ctx, plugin, name, old, inputs)
		if err != nil || !needed {
			return err
		}
		write = s.update
	}
	err := write(ctx, plugin, name, old, inputs)
	if err == nil && s.succeeded != nil {
		s.succeeded(name)
	}
	return err
}

func (s *stack) create(ctx context.Context, plugin p.Provider, name string, _ saved, inputs property.Map) error {
	created, err := plugin.Create(ctx, p.CreateRequest{Urn: urnOf(name), Properties: inputs})
	if err == nil || created.PartialState != nil {
		s.save(name, saved{created.ID, inputs, created.Properties, err != nil})
	}
	return err
}

func (s *stack) update(ctx context.Context, plugin p.Provider, name string, old saved, inputs property.Map) error {
	updated, err := plugin.Update(ctx, p.UpdateRequest{
		ID:        old.id,
		Urn:       urnOf(name),
		State:     old.outputs,
		OldInputs: old.inputs,
		Inputs:    inputs,
	})
	if err == nil {
		s.save(name, saved{old.id, inputs, updated.Properties, false})
	} else if updated.PartialState != nil {
		s.save(name, saved{old.id, old.inputs, updated.Properties, true})
	}
	return err
}
