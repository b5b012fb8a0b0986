package engine

import (
	"context"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// Wait blocks until every wait has passed, or one has failed. It writes nothing.
func Wait(ctx context.Context, host Host, waits []plan.Wait) ([]Evidence, error) {
	host.Program = noProgram{}
	spec := &Spec{Plan: plan.Watch(waits...)}
	return Begin(host, Identity{}, spec, new(NewState())).Apply(ctx)
}
