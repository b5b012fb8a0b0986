// Package engine is the one door to kubewait, for the Pulumi plugin and for the command alike.
//
// Load reads sources into objects, and Spec.Order plans them. Begin pairs a Spec with the State that earlier runs
// have left. The Operation that it returns can then Diff, Apply, RollBack, Refresh or Delete. It keeps the State up to
// date, so that it is fit to be saved after an error too. Each event and each error is safe to show.
package engine

import (
	"context"
	"crypto/ed25519"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/patch"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// Event is a Status, a Note, a Warning or an ObjectEnded of package report.
type Event = report.Event

// Evidence is what passed the wait of one object.
type Evidence = schedule.Evidence

// Program is what the user's other resources declare.
type Program = rollout.Program

// Host is what the engine needs of its front end.
type Host struct {
	// Connect is called only once a request is due, since a preview needs no cluster.
	Connect func() (*cluster.Client, error)
	Program Program
	// Emit hears of each event, from many goroutines.
	Emit func(Event)
	// Commands and DeleteDataInput are for advice. The function returns the input that lets an object's data go.
	Commands        report.Commands
	DeleteDataInput func(manifest.ID) string
	// Records are any that the front end has read a moment ago.
	Records []record.Found
	// NoPodLogs keeps containers' output out of events and errors.
	NoPodLogs bool
	// SkipsDeleteHooks is as in rollout.Rollout.
	SkipsDeleteHooks bool
}

// Operation is one command about one set of objects. It serves one goroutine.
type Operation struct {
	Spec  *Spec
	State *State
	// Outlet makes a front end's own messages about the set safe to show.
	Outlet *report.Outlet

	host     Host
	identity Identity
	owner    inventory.Owner
	previous Previous
	// found is what the cluster has said of earlier runs.
	found discovery
	// journal is nil unless a run is under way that keeps a record.
	journal *journal
	// failed is nil unless Apply has left something that RollBack may undo.
	failed *failedUpdate
}

// Previous is the last update that succeeded.
type Previous struct {
	// Spec is called only when it is needed, since reading a large set takes time.
	Spec func() *Spec
	// HasSecrets and Charts, the names of its releases, are known without that.
	HasSecrets bool
	Charts     []string
	// Recording is nil but in an update.
	Recording *Recording
}

// Identity says which set an operation is about.
type Identity struct {
	Stack inventory.Stack
	// Name is the resource's. Path tells it from its namesakes in the stack, and is the same for its replacement.
	Name, Path string
	// Token tells this instance's objects from those of any other.
	Token string
}

// Begin returns an operation.
func Begin(host Host, identity Identity, spec *Spec, state *State) *Operation {
	o := &Operation{
		Spec: spec, State: state, host: host, identity: identity,
		owner: inventory.Owner{
			Token: identity.Token, FormerTokens: state.FormerTokens, Stack: identity.Stack, Key: state.Key,
			PublicKey: inventory.KeyMark(inventory.SigningKey(state.Key).Public().(ed25519.PublicKey)),
		},
		found:    discovery{recovered: sets.New[manifest.ID]()},
		previous: Previous{Spec: func() *Spec { return &Spec{} }},
	}
	o.Outlet = spec.NewOutlet(host.Emit, o.secretLeftovers()...)
	o.Outlet.Commands = host.Commands
	return o
}

// Follow makes the operation an update.
func (o *Operation) Follow(previous Previous) {
	o.previous = previous
	// Until its controller catches up, a status may still quote the secret that this update replaces.
	if previous.HasSecrets {
		o.Spec.Secrets = append(o.Spec.Secrets, previous.Spec().Secrets...)
		o.Outlet.Secrets.Learn(previous.Spec().Secrets...)
	}
}

func (o *Operation) newRollout() (rollout.Rollout, error) {
	client, err := o.host.Connect()
	return rollout.Rollout{
		Cluster:          client,
		Program:          o.host.Program,
		Owner:            o.owner,
		Records:          o.State.Records,
		Pruning:          o.Spec.Pruning,
		DeleteDataInput:  o.host.DeleteDataInput,
		Patch:            o.patch(),
		Outlet:           o.Outlet,
		HidesNames:       o.Spec.HidesNames,
		NoPodLogs:        o.host.NoPodLogs,
		SkipsDeleteHooks: o.host.SkipsDeleteHooks,
	}, err
}

func (o *Operation) patch() *patch.Patch {
	backups := fields.Backups{Secret: o.identity.Stack.Secret, Resource: o.identity.Path}
	return &patch.Patch{Declared: o.Spec.Patch, Recorded: o.State.Patched, Backups: backups}
}

// keep puts the records of a run into the state.
func (o *Operation) keep(records inventory.Records) {
	o.State.Records = records
	o.State.HidesNames = o.Spec.HidesNames || len(o.secretLeftovers()) > 0
}

// timeoutOf returns how long a call that has just begun may take, or zero. Its own deadline goes before the spec's.
func (o *Operation) timeoutOf(call context.Context) time.Duration {
	if deadline, hasDeadline := call.Deadline(); hasDeadline {
		return time.Until(deadline)
	}
	return o.Spec.Timeout
}

// withTimeout takes zero for no limit.
func withTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	if timeout == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, timeout)
}
