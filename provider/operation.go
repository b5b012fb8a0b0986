package provider

import (
	"context"
	"errors"
	"fmt"
	"time"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/peers"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
)

// operation is one call about one resource instance.
type operation struct {
	connection *connection
	program    rollout.Program
	slots      *slots
	kind       resourceType
	urn        resource.URN
	owner      inventory.Owner
	spec       *spec
	state      state
	// predecessor is nil unless the operation is part of a replacement that hands on records.
	predecessor *predecessor
	// successors are those of a resource that is being deleted.
	successors []peers.Successor

	// interrupted ends with Ctrl-C.
	interrupted context.Context
	log         p.Logger
	metrics     metrics
	// outlet is shared by an update and its rollback, which must mask what the update has learned.
	outlet *report.Outlet
}

// begin returns the operation for a call. The id is the resource's owner token, and stored is empty for a new one.
func (pr *provider) begin(
	ctx context.Context, urn resource.URN, id string, inputs, stored property.Map,
) (*operation, error) {
	pr.destroyPreview.wasAsked.Store(true)
	kind, err := typeOf(urn)
	if err != nil {
		return nil, err
	}
	state, err := readStateOf(urn, id, stored)
	if err != nil {
		return nil, err
	}
	if err := pr.connection.checkNotSwitched(state.server); err != nil {
		return nil, err
	}
	o := &operation{
		connection:  &pr.connection,
		program:     otherResources{pr, urn},
		kind:        kind,
		urn:         urn,
		owner:       inventory.Owner{Token: id, Stack: stackOf(urn), Key: state.key},
		spec:        pr.readSpec(kind, properties.Tree(inputs)),
		state:       state,
		interrupted: pr.interruption.context(),
		slots:       &pr.slots,
		// A line about a timeout must still reach the engine after the timeout.
		log: p.GetLogger(context.WithoutCancel(ctx)),
	}
	if registered, ok := pr.registrations.get(urn); ok {
		o.predecessor = registered.predecessor
	}
	o.state.patching.Declared = o.spec.patch
	o.spec.secrets = append(o.spec.secrets, state.outputs["secretData"])
	o.outlet = o.spec.newOutlet(o.hiddenLeftovers(), o.show)
	if pr.peersErr != nil {
		o.log.Warning("objects that another kubewait provider of this program declares are not known: " +
			pr.peersErr.Error())
	}
	if o.spec.fallbackWarning != "" && o.spec.plan != nil {
		o.outlet.Warnf("%s", report.Own(o.spec.fallbackWarning))
	}
	return o, nil
}

// pulumiCommands are what the engine's advice names.
var pulumiCommands = report.Commands{Apply: "pulumi up", Repair: "pulumi up --refresh", Forget: "pulumi state delete"}

// show hands an event to Pulumi.
func (o *operation) show(event report.Event) {
	switch event := event.(type) {
	case report.Status:
		o.log.InfoStatus(o.slots.annotate(string(event)))
	case report.Note:
		o.log.Info(string(event))
	case report.Warning:
		o.log.Warning(string(event))
	case report.ObjectEnded:
		o.metrics.objectEnded(event.Kind, event.Took, event.Err)
	}
}

// stackOf returns the stack's mark.
func stackOf(urn resource.URN) string { return fmt.Sprintf("%s/%s", urn.Project(), urn.Stack()) }

func (o *operation) newRollout() (rollout.Rollout, error) {
	client, err := o.connection.client()
	return rollout.Rollout{
		Cluster:         client,
		Program:         o.program,
		Owner:           o.owner,
		Records:         o.state.records,
		Pruning:         o.spec.pruning,
		DeleteDataInput: o.kind.deleteDataInput,
		Outlet:          o.outlet,
		Patch:           &o.state.patching,
		HidesNames:      o.spec.hideNames,
		NoPodLogs:       !o.connection.config.podLogs,
	}, err
}

// timeoutOf returns how long a call that has just begun may take, or zero. customTimeouts goes before the input.
func (o *operation) timeoutOf(call context.Context) time.Duration {
	if deadline, hasDeadline := call.Deadline(); hasDeadline {
		return time.Until(deadline)
	}
	return o.spec.timeout
}

// withTimeout takes zero for no limit.
func withTimeout(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	if timeout == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, timeout)
}

func (o *operation) checkRunnable() error {
	if len(o.spec.problems) == 0 && (o.spec.plan == nil || value.HasUnknown(o.spec.checked)) {
		return errors.New("some inputs are still unknown")
	}
	return o.ownError(manifest.Join(o.spec.problems))
}

// apply is a create or an update. It leaves o.state fit to be saved, whatever it returns.
func (o *operation) apply(ctx context.Context) (rollout.Result, error) {
	finish := o.measure("apply")
	result, err := o.runPlan(ctx)
	finish(err)
	o.state.complete = err == nil
	if err == nil {
		o.state.stack = o.owner.Stack
		o.state.outputs[runIDOutput] = newRunID()
		destroyMarkOf(o.owner.Token).clear()
	}
	o.state.installing = result.Installing
	o.recordReleases(result.Charts)
	if recordErr := o.record(ctx, result); recordErr != nil {
		o.state.complete = false
		o.state.outputs["ready"] = false
		err = report.Join(err, recordErr)
	}
	return result, o.outlet.Error(err)
}

func (o *operation) runPlan(ctx context.Context) (_ rollout.Result, err error) {
	run, err := o.newRollout()
	if err := report.Join(o.checkRunnable(), report.OwnError(o.spec.releases.checkOnline()), err); err != nil {
		return rollout.Result{Records: o.state.records, Installing: o.state.installing}, err
	}
	o.state.server = run.Cluster.Server()
	ctx, cancel := withTimeout(ctx, o.timeoutOf(ctx))
	defer cancel()
	if err := run.Unpatch(ctx); err != nil {
		return rollout.Result{Records: o.state.records, Installing: o.state.installing}, err
	}
	defer o.slots.hold(len(o.spec.plan.Observed()) > 0)(&err)
	return run.Apply(ctx, o.spec.plan, o.runOptions())
}

func (o *operation) runOptions() rollout.Options {
	options := o.spec.options
	options.Installing = o.state.installing
	options.Charts = o.releaseEvents()
	return options
}

// record puts the result of a run into the state.
func (o *operation) record(ctx context.Context, result rollout.Result) (err error) {
	defer panics.Recover(ctx, &err)
	o.state.records = result.Records
	o.state.hideNames = o.spec.hideNames || len(o.hiddenLeftovers()) > 0
	if !o.state.complete {
		result.Evidence = nil
	}
	o.state.outputs = o.spec.outputs(o.state, result.Evidence)
	o.state.outputs["ready"] = result.Evidence != nil
	return nil
}

func (o *operation) refresh(ctx context.Context) error {
	run, err := o.newRollout()
	if err != nil {
		return err
	}
	result, findings, err := run.Refresh(ctx, o.spec.plan)
	if err == nil {
		result, findings, err = refreshPatch(ctx, run, result, findings)
	}
	if err != nil {
		return err
	}
	for _, finding := range findings {
		o.outlet.Warnf("%v", finding)
	}
	return o.record(ctx, result)
}

func (o *operation) destroy(ctx context.Context) (err error) {
	finish := o.measure("destroy")
	defer func() { finish(err) }()
	run, err := o.newRollout()
	if err != nil {
		return err
	}
	if o.connection.movedFrom(o.state.server) {
		o.outlet.Warnf("deleting on %s what was applied on %s; if that is another cluster, its objects stay",
			report.Own(run.Cluster.Server()), report.Own(o.state.server))
	}
	ctx, cancel := withTimeout(ctx, o.timeoutOf(ctx))
	defer cancel()
	if err := o.unpatchAll(ctx, run); err != nil {
		return err
	}
	occasion := inventory.Destroy
	if len(o.successors) > 0 {
		occasion, run.Pruning = inventory.Succession, pruningUnder(o.spec.pruning, o.successors)
	}
	if o.predecessor == nil {
		run.DeleteDataInput = nil
	}
	mark := destroyMarkOf(o.owner.Token)
	mark.set()
	if err := run.Destroy(ctx, o.spec.plan, occasion); err != nil {
		return report.Errorf("%w\n  "+afterFailedDestroy, err)
	}
	mark.clear()
	return nil
}

// unlessUnreachable returns the error of a refresh or a destroy, or nil where `deleteUnreachable` applies.
func (o *operation) unlessUnreachable(ctx context.Context, err error) error {
	if err == nil || !o.connection.mayForget(ctx) {
		return o.outlet.Error(err)
	}
	o.outlet.Warnf("forgetting this resource, because deleteUnreachable is set and the cluster cannot be reached: %v",
		err)
	return nil
}
