package provider

import (
	"context"
	"sync/atomic"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/program"
)

// destroyPreview names the data that a destroy would delete. In a preview Pulumi calls no Delete, and shows a provider
// none of its resources. It only configures the provider, and closes it again: in any other command something is asked
// in between. So that is when to speak, and the marks in the cluster are all there is to go by.
type destroyPreview struct {
	// stack is nil unless Configure has named it, which an old engine does not.
	stack    atomic.Pointer[inventory.Stack]
	wasAsked atomic.Bool
}

func (d *destroyPreview) configured(provider resource.URN, backend program.Backend) {
	if provider.IsValid() {
		d.stack.Store(new(backend.StackOf(provider)))
	}
}

// cancel is the provider's Cancel, which Pulumi calls at Ctrl-C and before it closes the plugin.
func (pr *provider) cancel(ctx context.Context) error {
	pr.interruption.signal()
	stack := pr.destroyPreview.stack.Swap(nil)
	if stack == nil || pr.destroyPreview.wasAsked.Load() {
		return nil
	}
	client, err := pr.connection.Client()
	if err != nil {
		return nil //nolint:nilerr // A preview needs no cluster.
	}
	if names := engine.DataOfStack(ctx, client, *stack, pr.connection.DefaultNamespace()); len(names) > 0 {
		p.GetLogger(ctx).Warning("a destroy deletes this data, unless a rule or an option retains it: " +
			report.List(names, mostNamedData))
	}
	return nil
}

const mostNamedData = 40
