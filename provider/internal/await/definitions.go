package await

import (
	"context"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// Definitions reads the live CRD of each kind once. It is safe for concurrent use, and ready in its zero value.
type Definitions struct {
	mu   sync.Mutex
	read map[schema.GroupVersionResource]ready.Definition
}

// of returns the zero Definition for a kind whose CRD may not be read. After any other error, a later call asks again.
func (d *Definitions) of(ctx context.Context, c Cluster, kind cluster.Kind) (ready.Definition, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if definition, known := d.read[kind.Resource]; known {
		return definition, nil
	}
	crd, err := c.CRD(ctx, kind)
	if err != nil && !cluster.Is(err, cluster.NotPermitted) {
		return ready.Definition{}, err
	}
	if d.read == nil {
		d.read = map[schema.GroupVersionResource]ready.Definition{}
	}
	d.read[kind.Resource] = ready.ReadDefinition(crd, kind.Resource.Version)
	return d.read[kind.Resource], nil
}
