package engine

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider"
	running "github.com/pulumi-kubewait/pulumi-kubewait/provider/program"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

type backend = running.Backend

// program has the inputs of each resource, under "Type::name".
type program map[string]M

// resourceOptions are those of Pulumi's that the stack honours.
type resourceOptions struct {
	protect, retainOnDelete bool
	ignoreChanges           []string
	// replace is `--replace`.
	replace bool
	// dependsOn is "", or a resource that has no dependency of its own.
	dependsOn string
	// deleteTimeout is that of customTimeouts, or 0.
	deleteTimeout time.Duration
}

// stack makes the calls that Pulumi's engine makes, and stores what that stores. Each command has a new provider.
// It follows package resource/deploy of Pulumi 3.277.
type stack struct {
	kubeconfig string
	backend    backend
	// options has those of each resource, for the commands to come.
	options         map[string]resourceOptions
	continueOnError bool
	serverPreview   bool
	// succeeded, which may be nil, hears of each create or update that returns no error.
	succeeded func(name string)
	// observe, which may be nil, hears of each resource's progress, from many goroutines.
	observe func(event event, name string)
	// crashed loses the result of each call in flight.
	crashed atomic.Bool

	mu sync.Mutex
	// saved is by name. A resource that has been replaced, and awaits its delete, has its id after the name.
	saved map[string]saved
}

// event is a point in a resource's way through a command.
type event int

const (
	resourceChecked event = iota
	// inputsSaved means that the state now has the inputs of this command.
	inputsSaved
	// writeSucceeded follows a create or an update that returns no error.
	writeSucceeded
	// rolledBack follows an update that has failed, and says that it has been undone.
	rolledBack
	// stepEnded follows a create, an update or a diff with no changes, whatever the result.
	stepEnded
	deleteStarted
)

// saved is a resource in the state.
type saved struct {
	name, id        string
	inputs, outputs property.Map
	options         resourceOptions
	failedInit      bool
	replaced        bool
}

func (s saved) key() string {
	if s.replaced {
		return s.name + " " + s.id
	}
	return s.name
}

func urnOf(name string) resource.URN {
	return resource.URN("urn:pulumi:dev::model::kubewait:index:" + name)
}

func toProperties(fields M) property.Map {
	return resource.FromResourcePropertyMap(resource.NewPropertyMapFromMapRepl(fields, nil, readSecret))
}

func (s *stack) launch(ctx context.Context) (p.Provider, error) {
	plugin := provider.NewIn(s.backend)
	settings := M{"kubeconfig": s.kubeconfig, "serverPreview": s.serverPreview}
	return plugin, plugin.Configure(ctx, p.ConfigureRequest{Args: toProperties(settings)})
}

func (s *stack) notify(event event, name string) {
	if s.observe != nil {
		s.observe(event, name)
	}
	if s.succeeded != nil && event == writeSucceeded {
		s.succeeded(name)
	}
}

func (s *stack) snapshot() map[string]saved {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.saved)
}

// save stores resources all at once. It returns false after a crash.
func (s *stack) save(states ...saved) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.crashed.Load() {
		return false
	}
	for _, state := range states {
		s.saved[state.key()] = state
	}
	return true
}

func (s *stack) forget(state saved) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.crashed.Load() {
		delete(s.saved, state.key())
	}
}

func inParallel[T any](values []T, call func(T) error) (err error) {
	results := make(chan error)
	for _, value := range values {
		go func() { results <- call(value) }()
	}
	for range values {
		err = errors.Join(err, <-results)
	}
	return err
}

// up is `pulumi up --skip-preview`. With no program it is a destroy.
func (s *stack) up(ctx context.Context, program program) error {
	plugin, err := s.launch(ctx)
	if err != nil {
		return err
	}
	d := &deployment{stack: s, plugin: plugin, program: program, before: s.snapshot()}
	return d.run(ctx)
}

// preview is `pulumi preview`.
func (s *stack) preview(ctx context.Context, program program) error {
	plugin, err := s.launch(ctx)
	if err != nil {
		return err
	}
	d := &deployment{stack: s, plugin: plugin, program: program, before: s.snapshot()}
	for name := range program {
		step, err := d.plan(ctx, name)
		switch {
		case err != nil || step.operation == opSame:
		case step.operation == opUpdate:
			_, err = plugin.Update(ctx, p.UpdateRequest{
				ID: step.old.id, Urn: urnOf(name), State: step.old.outputs, OldInputs: step.old.inputs,
				Inputs: step.goal.inputs, DryRun: true,
			})
		default:
			_, err = plugin.Create(ctx, p.CreateRequest{Urn: urnOf(name), Properties: step.goal.inputs, DryRun: true})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// expectNoChanges is `pulumi preview --expect-no-changes`.
func (s *stack) expectNoChanges(ctx context.Context, program program) error {
	plugin, err := s.launch(ctx)
	if err != nil {
		return err
	}
	d := &deployment{stack: s, plugin: plugin, program: program, before: s.snapshot()}
	for name := range program {
		step, planErr := d.plan(ctx, name)
		err = errors.Join(err, planErr)
		if planErr == nil && step.operation != opSame {
			err = errors.Join(err, fmt.Errorf("%s has changes", name))
		}
	}
	for _, old := range d.leaving() {
		err = errors.Join(err, fmt.Errorf("%s would be deleted", old.key()))
	}
	return err
}

func (s *stack) refresh(ctx context.Context) error {
	plugin, err := s.launch(ctx)
	if err != nil {
		return err
	}
	return inParallel(slices.Collect(maps.Values(s.snapshot())), func(state saved) error {
		read, err := plugin.Read(ctx, p.ReadRequest{
			ID:         state.id,
			Urn:        urnOf(state.name),
			Properties: state.outputs,
			Inputs:     state.inputs,
		})
		if err != nil {
			return err
		}
		if read.ID == "" {
			s.forget(state)
			return nil
		}
		state.inputs = read.Inputs
		state.outputs = read.Properties
		state.failedInit = false
		s.save(state)
		return nil
	})
}

// refreshChangesNothing is `pulumi refresh --expect-no-changes`.
func (s *stack) refreshChangesNothing(ctx context.Context) error {
	before := s.snapshot()
	err := s.refresh(ctx)
	after := s.snapshot()
	for name, old := range before {
		if !property.New(old.outputs).Equals(property.New(after[name].outputs)) {
			err = errors.Join(err, fmt.Errorf("%s has changes", name))
		}
	}
	return err
}

// unprotect is `pulumi state unprotect --all`.
func (s *stack) unprotect() {
	for _, state := range s.snapshot() {
		state.options.protect = false
		s.save(state)
	}
}

// secretInput marks a value of a program as secret.
func secretInput(text string) M { return M{secretKey: text} }

// secretKey is Pulumi YAML's.
const secretKey = "fn::secret"

func readSecret(input any) (resource.PropertyValue, bool) {
	text, isSecret := tree.At(input, secretKey).(string)
	return resource.MakeSecret(resource.NewProperty(text)), isSecret
}
