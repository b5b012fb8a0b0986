package provider

import (
	"context"
	"os"
	"strconv"
	"strings"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/connection"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/peers"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/metrics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/program"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// operation is one call about one resource instance.
type operation struct {
	engine     *engine.Operation
	connection *connection.Connection
	slots      *program.Slots
	kind       resources.Type
	urn        resource.URN
	// id is the resource's owner token.
	id    string
	spec  *resources.Inputs
	state stored.State
	// predecessor is nil unless the operation is part of a replacement that hands on records.
	predecessor *engine.Predecessor

	log     p.Logger
	metrics metrics.Run
}

// begin returns the operation for a call. The outputs are empty for a new resource.
func (pr *provider) begin(
	ctx context.Context, urn resource.URN, id string, inputs, outputs property.Map,
) (*operation, error) {
	pr.destroyPreview.wasAsked.Store(true)
	kind, err := resources.TypeOf(urn)
	if err != nil {
		return nil, err
	}
	state, err := stored.ReadStateOf(urn, outputs)
	if err != nil {
		return nil, err
	}
	if err := pr.connection.CheckNotSwitched(state.Server); err != nil {
		return nil, err
	}
	o := &operation{
		connection: &pr.connection, slots: &pr.slots, kind: kind, urn: urn, id: id,
		spec: pr.readSpec(kind, properties.Tree(inputs)), state: state, predecessor: pr.program.PredecessorOf(urn),
		// A line about a timeout must still reach Pulumi after the timeout.
		log: p.GetLogger(context.WithoutCancel(ctx)),
	}
	o.spec.HasUnknown = value.HasUnknown(o.spec.Checked) || len(o.spec.Unrendered) > 0
	o.spec.Secrets = append(o.spec.Secrets, state.Outputs["secretData"])
	host := engine.Host{
		Connect: pr.connection.Client, Program: pr.program.Around(urn), Emit: o.show,
		Commands: pulumiCommands, DeleteDataInput: kind.DeleteDataInput, NoPodLogs: !pr.connection.Config.PodLogs,
	}
	host.SkipsDeleteHooks, _ = strconv.ParseBool(os.Getenv(report.SkipDeleteHooks))
	o.engine = engine.Begin(host, pr.identityOf(urn, id), &o.spec.Spec, &o.state.State)
	if pr.peersErr != nil {
		o.log.Warning("objects that another kubewait provider of this program declares are not known: " +
			pr.peersErr.Error())
	}
	if o.spec.FallbackWarning != "" && o.spec.Plan != nil {
		o.engine.Outlet.Warnf("%s", report.Own(o.spec.FallbackWarning))
	}
	return o, nil
}

func (pr *provider) identityOf(urn resource.URN, id string) engine.Identity {
	path := string(urn.QualifiedType()) + "::" + urn.Name()
	return engine.Identity{Stack: pr.backend.StackOf(urn), Name: urn.Name(), Path: path, Token: id}
}

// pulumiCommands are what the engine's advice names.
var pulumiCommands = report.Commands{
	Apply: "pulumi up", Repair: "pulumi up --refresh", Destroy: "pulumi destroy", Forget: "pulumi state delete",
}

// show hands an event to Pulumi.
func (o *operation) show(event report.Event) {
	switch event := event.(type) {
	case report.Status:
		o.log.InfoStatus(o.slots.Annotate(string(event)))
	case report.Note:
		o.log.Info(string(event))
	case report.Warning:
		o.log.Warning(string(event))
	case report.ObjectEnded:
		o.metrics.ObjectEnded(event.Kind, event.Took, event.Err)
	}
}

// note shows lines that hold only kubewait's own words, and names.
func (o *operation) note(lines ...string) {
	if len(lines) > 0 {
		o.engine.Outlet.Note(report.Own(strings.Join(lines, "\n")))
	}
}

// ownError does the same for an error. It passes nil on.
func (o *operation) ownError(err error) error { return o.engine.Outlet.Error(report.OwnError(err)) }

// measure sends metrics until the function that it returns is called with the run's error.
func (o *operation) measure(action string) (finish func(error)) {
	var err error
	if o.metrics, err = metrics.Start(stored.StackOf(o.urn), o.urn.Name(), action); err != nil {
		o.log.Warning("no metrics are sent: " + err.Error())
	}
	return func(runErr error) {
		if err := o.metrics.End(runErr); err != nil {
			o.log.Warning("some metrics were not sent: " + err.Error())
		}
	}
}

// apply is a create or an update. It leaves o.state fit to be saved, whatever it returns.
func (o *operation) apply(ctx context.Context) error {
	finish := o.measure("apply")
	release := o.slots.Hold(o.spec.Plan != nil && len(o.spec.Plan.Observed()) > 0)
	evidence, err := o.engine.Apply(ctx)
	release(&err)
	finish(err)
	if err == nil {
		o.state.Outputs[resources.RunIDOutput] = resources.NewRunID()
	}
	return report.Join(err, o.setOutputs(ctx, evidence))
}

// setOutputs brings the outputs in line with the records. Evidence is nil unless every wait has passed.
func (o *operation) setOutputs(ctx context.Context, evidence []engine.Evidence) (err error) {
	defer func() {
		o.state.Complete = o.state.Complete && err == nil
		o.state.Outputs["ready"] = evidence != nil && err == nil
		err = o.engine.Outlet.Error(err)
	}()
	defer panics.Recover(ctx, &err)
	o.state.Outputs = o.spec.Outputs(o.state, evidence)
	return nil
}

func (o *operation) destroy(ctx context.Context, successors []peers.Successor) (err error) {
	finish := o.measure("destroy")
	defer func() { finish(err) }()
	client, err := o.connection.Client()
	if err != nil {
		return o.engine.Outlet.Error(err)
	}
	if o.connection.MovedFrom(o.state.Server) {
		o.engine.Outlet.Warnf("deleting on %s what was applied on %s; if that is another cluster, its objects stay",
			report.Own(client.Server()), report.Own(o.state.Server))
	}
	deletion := engine.Deletion{IsInherited: o.predecessor != nil}
	if len(successors) > 0 {
		deletion.Succession = new(program.PruningUnder(o.spec.Pruning, successors))
	}
	return o.engine.Delete(ctx, deletion)
}

// unlessUnreachable returns the error of a refresh or a destroy, or nil where `deleteUnreachable` applies.
func (o *operation) unlessUnreachable(ctx context.Context, err error) error {
	if err == nil || !o.connection.MayForget(ctx) {
		return err
	}
	o.engine.Outlet.Warnf("forgetting this resource, because deleteUnreachable is set "+
		"and the cluster cannot be reached: %v", err)
	return nil
}
