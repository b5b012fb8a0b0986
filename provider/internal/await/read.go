package await

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
)

// Fetch reads one object once. It returns nil if the object or its kind does not exist.
func Fetch(ctx context.Context, c Cluster, target manifest.Target) (cluster.Kind, *unstructured.Unstructured, error) {
	kind, err := c.Kind(ctx, target)
	if cluster.IsNoKind(err) {
		return kind, nil, nil
	}
	if err != nil {
		return kind, nil, err
	}
	object, err := c.Get(ctx, kind, target.ID)
	return kind, object, err
}

// Look reads all that a target matches, once.
func Look(ctx context.Context, c Cluster, target manifest.Target) cluster.Snapshot {
	kind, err := c.Kind(ctx, target)
	if err != nil {
		return cluster.Snapshot{Err: err}
	}
	if target.Name == "" {
		objects, err := c.List(ctx, kind, target)
		return cluster.Snapshot{Kind: kind, Objects: objects, Err: err}
	}
	object, err := c.Get(ctx, kind, target.ID)
	if object == nil {
		return cluster.Snapshot{Kind: kind, Err: err}
	}
	return cluster.Snapshot{Kind: kind, Objects: []*unstructured.Unstructured{object}}
}

// CheckOnce judges a snapshot of a wait's target, and waits for nothing. Unmet says why it does not pass, or is "".
func (w *Waiter) CheckOnce(
	ctx context.Context, wait plan.Wait, snapshot cluster.Snapshot,
) (_ Evidence, unmet string, _ error) {
	definition, err := w.definitionFor(ctx, wait, snapshot)
	if err != nil {
		return Evidence{}, "", err
	}
	if wait.AssumeReadyAfter != nil {
		// That time has passed in the run that applied it.
		wait.AssumeReadyAfter = new(time.Duration(0))
	}
	wait.Check.Settle = 0
	j := newJudge(wait, w.Others, w.Outlet.Warnf)
	found := j.assess(snapshot, w.factsOf(ctx, definition, knownPods{}), time.Now())
	if found.state == ready.Ready && wait.Secret != nil {
		secret := Look(ctx, w.Cluster, wait.Secret.ID.V1())
		if secret.Err != nil {
			return Evidence{}, "", secret.Err
		}
		found = found.withSecret(*wait.Secret, secret)
	}
	if found.state != ready.Ready {
		return Evidence{}, "no longer passes its wait: " + found.reason, nil
	}
	return found.evidence, "", nil
}
