package provider

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"time"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// operation is one call about one resource instance.
type operation struct {
	*provider
	*work
	kind    resourceType
	urn     resource.URN
	owner   rollout.Owner
	state   state
	log     p.Logger
	metrics metrics

	conceal func(message string) string
}

// begin starts from a new state when stored is empty. The resource's id is its owner token.
func (pr *provider) begin(ctx context.Context, urn resource.URN, id string, inputs, stored property.Map) (*operation, error) {
	kind, err := typeOf(urn)
	if err != nil {
		return nil, err
	}
	state, err := readState(stored)
	o := &operation{
		provider: pr, work: pr.readWork(kind, toTree(inputs)), kind: kind, urn: urn, state: state,
		owner: rollout.Owner{Token: id, Stack: fmt.Sprintf("%s/%s", urn.Project(), urn.Stack()), Key: state.key},
		// A line about a timeout must still reach the engine after the timeout.
		log: p.GetLogger(context.WithoutCancel(ctx)),
	}
	o.conceal = o.concealer(o.hiddenLeftovers())
	o.secrets = append(o.secrets, state.outputs["secretData"])
	return o, err
}

func (o *operation) rollout() (rollout.Rollout, error) {
	client, err := o.connection.client()
	return rollout.Rollout{
		Cluster:   client,
		Program:   otherResources{&o.claims, o.urn},
		Owner:     o.owner,
		Records:   o.state.records,
		Redactor:  value.NewRedactor(o.secrets...),
		Status:    func(line string) { o.log.InfoStatus(o.conceal(line)) },
		Ended:     o.metrics.objectEnded,
		NoPodLogs: !o.connection.podLogs,
		Info:      func(line string) { o.log.Info(o.conceal(line)) },
		Warn:      func(line string) { o.log.Warning(o.conceal(line)) },
	}, err
}

// limited applies the `timeout` input, unless customTimeouts has set a deadline already.
func limited(ctx context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	if _, hasDeadline := ctx.Deadline(); hasDeadline || timeout == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, timeout)
}

func (o *operation) checkRunnable() error {
	if len(o.problems) == 0 && (o.plan == nil || value.HasUnknown(o.checked)) {
		return errors.New("some inputs are still unknown")
	}
	return o.concealed(manifest.Join(o.problems))
}

// apply leaves o.state fit to be saved, whatever it returns.
func (o *operation) apply(ctx context.Context) error {
	finish := o.measure("apply")
	result, err := o.run(ctx)
	finish(err)
	o.state.complete, o.state.installing = err == nil, result.Installing
	if recordErr := o.record(result); recordErr != nil {
		o.state.complete, o.state.outputs["ready"], err = false, false, errors.Join(err, recordErr)
	}
	return o.concealed(err)
}

func (o *operation) run(ctx context.Context) (rollout.Result, error) {
	run, err := o.rollout()
	if err = errors.Join(o.checkRunnable(), err); err != nil {
		return rollout.Result{Records: o.state.records, Installing: o.state.installing}, err
	}
	o.state.server = run.Cluster.Server()
	ctx, cancel := limited(ctx, o.timeout)
	defer cancel()
	o.options.Installing = o.state.installing
	return run.Apply(ctx, o.plan, o.options)
}

func (o *operation) record(result rollout.Result) (err error) {
	defer recoverAs(&err)
	o.state.records = result.Records
	o.hideNames = o.hideNames || len(o.hiddenLeftovers()) > 0
	o.state.hideNames = o.hideNames
	if !o.state.complete {
		result.Evidence = nil
	}
	o.state.outputs = o.outputs(o.state, result.Evidence)
	o.state.outputs["ready"] = result.Evidence != nil
	return nil
}

// partial is how an error and a state go back together. The user sees only the reasons.
func partial(err error) *p.InitializationFailed {
	if err == nil {
		return nil
	}
	return &p.InitializationFailed{Reasons: []string{err.Error()}}
}

func (pr *provider) create(ctx context.Context, request p.CreateRequest) (p.CreateResponse, error) {
	if kind, err := typeOf(request.Urn); err == nil && request.DryRun {
		return p.CreateResponse{Properties: unknownOutputs(kind.outputNames())}, nil
	}
	o, err := pr.begin(ctx, request.Urn, strings.ToLower(rand.Text()), request.Properties, property.Map{})
	if err != nil {
		return p.CreateResponse{}, err
	}
	o.state.installing = true
	if err = o.apply(ctx); err != nil && len(o.state.records) == 0 {
		return p.CreateResponse{}, err
	}
	return p.CreateResponse{ID: o.owner.Token, Properties: o.state.properties(), PartialState: partial(err)}, err
}

func (pr *provider) update(ctx context.Context, request p.UpdateRequest) (p.UpdateResponse, error) {
	o, err := pr.begin(ctx, request.Urn, request.ID, request.Inputs, request.State)
	if err != nil {
		return p.UpdateResponse{}, err
	}
	before := toTree(request.OldInputs)
	if pr.changes(o.kind, before, toTree(request.Inputs), o.state).only(o.kind.quietInputs()...) {
		return p.UpdateResponse{Properties: request.State}, nil
	}
	if err := o.checkProtected(); err != nil {
		return p.UpdateResponse{}, err
	}
	if request.DryRun {
		for _, line := range o.forecast() {
			o.log.Info(o.conceal(line))
		}
		return p.UpdateResponse{Properties: unknownOutputs(o.kind.outputNames())}, nil
	}
	// Until its controller catches up, a status may still quote the secret that this update replaces.
	if value.HasHidden(before) {
		o.secrets = append(o.secrets, pr.readWork(o.kind, before).secrets...)
	}
	err = o.apply(ctx)
	return p.UpdateResponse{Properties: o.state.properties(), PartialState: partial(err)}, err
}

func (pr *provider) read(ctx context.Context, request p.ReadRequest) (p.ReadResponse, error) {
	if _, stored := request.Properties.GetOk("stateVersion"); !stored {
		return p.ReadResponse{}, errors.New("kubewait resources cannot be imported or read by id; declare the objects with `adopt: true`")
	}
	o, err := pr.begin(ctx, request.Urn, request.ID, request.Inputs, request.Properties)
	if err != nil {
		return p.ReadResponse{}, err
	}
	if err := o.checkRunnable(); err != nil {
		return p.ReadResponse{}, err
	}
	if err := o.refresh(ctx); err != nil {
		return p.ReadResponse{}, o.unlessUnreachable(ctx, err)
	}
	return p.ReadResponse{ID: request.ID, Inputs: request.Inputs, Properties: o.state.properties()}, nil
}

func (o *operation) refresh(ctx context.Context) error {
	run, err := o.rollout()
	if err != nil {
		return err
	}
	result, findings, err := run.Refresh(ctx, o.plan)
	if err != nil {
		return err
	}
	for _, finding := range findings {
		run.Warn(finding)
	}
	return o.record(result)
}

func (pr *provider) delete(ctx context.Context, request p.DeleteRequest) error {
	o, err := pr.begin(ctx, request.Urn, request.ID, request.OldInputs, request.Properties)
	if err != nil || len(o.state.records) == 0 {
		return err
	}
	finish := o.measure("destroy")
	run, err := o.rollout()
	if err == nil {
		if pr.connection.movedFrom(o.state.server) {
			run.Warn(fmt.Sprintf("deleting on %s what was applied on %s; if that is another cluster, its objects stay", run.Cluster.Server(), o.state.server))
		}
		limitedCtx, cancel := limited(ctx, o.timeout)
		defer cancel()
		err = run.Destroy(limitedCtx, o.plan)
	}
	finish(err)
	return o.unlessUnreachable(ctx, err)
}

func (o *operation) unlessUnreachable(ctx context.Context, err error) error {
	if err == nil || !o.connection.mayForget(ctx) {
		return o.concealed(err)
	}
	o.log.Warning(o.conceal("forgetting this resource, because deleteUnreachable is set and the cluster cannot be reached: " + err.Error()))
	return nil
}
