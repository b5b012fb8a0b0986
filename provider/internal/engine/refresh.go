package engine

import (
	"context"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
)

// Refresh looks once at each object, and notes in the records what the next Apply must repair. It warns of each
// finding, and returns evidence only if there is none, and the last Apply has succeeded.
func (o *Operation) Refresh(ctx context.Context) (_ []Evidence, err error) {
	defer func() { err = o.Outlet.Error(err) }()
	if err := o.recover(ctx, rollout.RefreshRetryLimit, false); err != nil {
		return nil, err
	}
	run, err := o.newRollout()
	if err != nil {
		return nil, err
	}
	result, findings, err := run.Refresh(ctx, o.Spec.Plan)
	if err != nil {
		return nil, err
	}
	finding, err := run.RefreshPatch(ctx)
	if err != nil {
		return nil, err
	}
	if finding != nil {
		findings = append(findings, finding)
	}
	if o.found.surprise != nil {
		findings = append(findings, o.found.surprise)
	}
	for _, finding := range findings {
		o.Outlet.Warnf("%v", finding)
	}
	o.keep(result.Records)
	if len(findings) > 0 || !o.State.Complete {
		return nil, nil
	}
	return result.Evidence, nil
}
