package rollout_test

import (
	"context"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
)

func TestMain(m *testing.M) { sandbox.Main(m) }

func newClient(f *sandbox.Sandbox) *cluster.Client {
	endpoint, err := cluster.Access{Kubeconfig: new(f.ProxyKubeconfig())}.Load()
	f.NoError(err)
	client, err := cluster.New(endpoint.Config, 1)
	f.NoError(err)
	return client
}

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

func (c *panicky) Watch(
	ctx context.Context, target manifest.Target, known *unstructured.Unstructured,
) <-chan cluster.Snapshot {
	c.maybePanic("Watch", target.Kind)
	return c.Client.Watch(ctx, target, known)
}

// Warnings always panics, so that each report is made without it.
func (c *panicky) Warnings(context.Context, *unstructured.Unstructured) ([]*unstructured.Unstructured, error) {
	panic("injected")
}

type alone struct{}

func (alone) NoteChanged(manifest.ID, []string) {}

func (alone) Claim(manifest.ID) error              { return nil }
func (alone) DeclaresObject(manifest.ID) bool      { return false }
func (alone) Declares(func(manifest.ID) bool) bool { return false }

func TestAPanicIsAnErrorAndKeepsTheRecords(t *testing.T) {
	f := sandbox.NewBare(t)
	var set source.Set
	set.AddYAML("yaml", k8s.Documents(k8s.SmallConfigMap("first"), k8s.Widget("second")), false)
	set.Place(manifest.KnownScopes(nil), f.NS)
	planned, problems := plan.Build(set.Objects, nil, plan.Options{})
	f.Empty(problems)

	faulty := &panicky{Client: newClient(f)}
	run := rollout.Rollout{
		Cluster: faulty,
		Program: alone{},
		Owner:   inventory.Owner{Token: "token", Stack: inventory.Stack{Name: "model/dev"}},
		Outlet:  &report.Outlet{Secrets: redact.New(), SecretNames: redact.New(), Emit: func(report.Event) {}},
	}
	for i, method := range []string{"Get", "Watch"} {
		faulty.method = method
		var stacks []string
		ctx := panics.WithLog(f.Ctx, func(stack string) { stacks = append(stacks, stack) })
		result, err := run.Apply(ctx, planned, rollout.Options{})
		f.ErrorContains(err, "internal error in kubewait: injected")
		f.Contains(stacks[0], "(*panicky)."+method)
		f.Len(result.Records, i+1)
		run.Records = result.Records
	}
	faulty.method = "Get"
	_, _, err := run.Refresh(f.Ctx, planned)
	f.ErrorContains(err, "internal error in kubewait")
	f.ErrorContains(run.Destroy(f.Ctx, planned, inventory.Destroy), "internal error in kubewait")
}

func (alone) OtherProviders(context.Context, *unstructured.Unstructured) (inventory.Declared, error) {
	return inventory.Declared{}, nil
}
