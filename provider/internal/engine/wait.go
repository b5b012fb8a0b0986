package engine

import (
	"context"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// Wait blocks until every wait has passed, or one has failed. It writes nothing. The timeout is for all of them.
func Wait(ctx context.Context, host Host, waits []plan.Wait, timeout time.Duration) ([]Evidence, error) {
	host.Program = noProgram{}
	spec := &Spec{Plan: plan.Watch(waits...), Timeout: timeout}
	return Begin(host, Identity{}, spec, new(NewState())).Apply(ctx)
}
