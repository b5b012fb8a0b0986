package provider

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/chart"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

func (pr *provider) check(ctx context.Context, request p.CheckRequest) (p.CheckResponse, error) {
	kind, err := resources.TypeOf(request.Urn)
	if err != nil {
		return p.CheckResponse{}, err
	}
	inputs := properties.Tree(request.Inputs)
	var problems []manifest.Problem
	for key, input := range inputs {
		if value.Contains[properties.Unsupported](input) {
			problems = append(problems, manifest.Problem{
				Origin: manifest.Origin{Source: key}, Message: "holds an asset or an archive; pass a string",
			})
		}
	}
	if len(problems) > 0 {
		return p.CheckResponse{Failures: resources.CheckFailures(problems, nil)}, nil
	}

	old := properties.Tree(request.State)
	namespace, isSettled := pr.defaultNamespaceOf(request.Urn, kind, old, inputs)
	reading := pr.checkContext(ctx, request.Urn, old, namespace)
	spec := kind.Read(inputs, reading)
	pr.program.NoteSaved(request.Urn, old, reading.Installs.Records())
	if isSettled {
		spec.Checked[stored.DefaultNamespaceKey] = namespace
	}
	problems = slices.Concat(spec.Problems, pr.program.Register(request.Urn, spec, request.State.Len() == 0))
	if len(old) > 0 {
		pr.connection.WarnOfOtherCluster(ctx, request.Urn)
	}
	outlet := sync.OnceValue(func() *report.Outlet { return spec.NewOutlet(nil) })
	safe := func(text string) string { return outlet().Text(report.Own(text)) }
	for _, problem := range problems {
		if problem.Stack != "" {
			panics.LogStack(ctx, problem.Stack)
		}
	}
	for _, warning := range spec.Warnings {
		p.GetLogger(ctx).Warning(safe(warning))
	}
	if len(problems) > 0 {
		// No inputs go back: in those that could not be read, a Secret's values have no marks.
		return p.CheckResponse{Failures: resources.CheckFailures(problems, safe)}, nil
	}
	return p.CheckResponse{Inputs: properties.Inputs(spec.Checked)}, nil
}

func (pr *provider) checkContext(
	ctx context.Context, urn resource.URN, old tree, defaultNamespace string,
) resources.ReadContext {
	context := pr.readContext()
	context.Old, context.Replaced = old, pr.program.SavedInputsOf(urn)
	context.Installs = &engine.Installs{Connect: pr.connection.Client, Identity: pr.identityOf(urn, "")}
	context.Ctx = ctx
	context.Connect = func() (chart.Cluster, error) { return pr.connection.Client() }
	context.DefaultNamespace = defaultNamespace
	return context
}

func (pr *provider) readSpec(kind resources.Type, inputs tree) *resources.Inputs {
	return kind.Read(inputs, pr.readContext())
}

func (pr *provider) readContext() resources.ReadContext {
	return resources.ReadContext{
		Ctx:              context.Background(),
		Connect:          func() (chart.Cluster, error) { return nil, errors.New("the inputs have not been checked") },
		DefaultNamespace: pr.connection.DefaultNamespace(),
		ClusterIsUnknown: pr.connection.IsUnknown,
		Origin:           pr.program.Origin,
	}
}

// defaultNamespaceOf returns the namespace for a resource's objects that name none. It is not settled if it is only a
// guess, for a preview with no kubeconfig. Nothing is written on that guess, since such a process reaches no cluster.
func (pr *provider) defaultNamespaceOf(
	urn resource.URN, kind resources.Type, old, inputs tree,
) (namespace string, isSettled bool) {
	// The second Check of a replacement is given no old inputs.
	firstCheck := pr.program.DefaultNamespaceOf(urn)
	chosen := cmp.Or(
		pr.connection.Config.Namespace, value.Text(old, stored.DefaultNamespaceKey), firstCheck,
		stored.OlderDefaultNamespace(kind.StoredNamespace, old, inputs),
	)
	if chosen != "" {
		return chosen, true
	}
	_, err := pr.connection.Endpoint()
	return pr.connection.DefaultNamespace(), err == nil
}
