package enginetest

import (
	"context"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// panicky is a real client that panics in one method, when that is about a Widget.
type panicky struct {
	*cluster.Client
	method string
}

func (c *panicky) maybePanic(method, kind string) {
	if method == c.method && kind == "Widget" {
		panic("injected")
	}
}

func (c *panicky) Get(ctx context.Context, kind cluster.Kind, id manifest.ID) (*unstructured.Unstructured, error) {
	c.maybePanic("Get", id.Kind)
	return c.Client.Get(ctx, kind, id)
}

func (c *panicky) Watch(ctx context.Context, target manifest.Target, known *unstructured.Unstructured) <-chan cluster.Snapshot {
	c.maybePanic("Watch", target.Kind)
	return c.Client.Watch(ctx, target, known)
}

// Warnings always panics, so that each report is made without it.
func (c *panicky) Warnings(context.Context, *unstructured.Unstructured) ([]*unstructured.Unstructured, error) {
	panic("injected")
}

type alone struct{}

func (alone) Claim(manifest.ID) error              { return nil }
func (alone) DeclaresObject(manifest.ID) bool      { return false }
func (alone) Declares(func(manifest.ID) bool) bool { return false }

func TestAPanicIsAnErrorAndKeepsTheRecords(t *testing.T) {
	f := newFixture(t)
	var set source.Set
	set.AddYAML("yaml", string(toJSON(M{"kind": "List", "items": L{configMap("first"), widget("second")}})), false)
	set.Place(manifest.KnownScopes(nil), f.ns)
	planned, problems := plan.Build(set.Objects, nil, plan.Options{})
	f.Empty(problems)

	faulty, ignore := &panicky{Client: f.newClient()}, func(string) {}
	run := rollout.Rollout{
		Cluster: faulty, Program: alone{}, Owner: rollout.Owner{Token: "token", Stack: "model/dev"}, Redactor: value.NewRedactor(),
		Status: ignore, Info: ignore, Warn: ignore, Ended: func(string, time.Duration, error) {},
	}
	for i, method := range []string{"Get", "Watch"} {
		faulty.method = method
		result, err := run.Apply(f.ctx, planned, rollout.Options{})
		f.ErrorContains(err, "internal error in kubewait: injected")
		f.Len(result.Records, i+1)
		run.Records = result.Records
	}
	faulty.method = "Get"
	_, _, err := run.Refresh(f.ctx, planned)
	f.ErrorContains(err, "internal error in kubewait")
	f.ErrorContains(run.Destroy(f.ctx, planned), "internal error in kubewait")
}
