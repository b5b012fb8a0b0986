package provider

import (
	"context"
	"slices"

	p "github.com/pulumi/pulumi-go-provider"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
)

func (pr *provider) check(ctx context.Context, request p.CheckRequest) (p.CheckResponse, error) {
	kind, err := typeOf(request.Urn)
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
		return p.CheckResponse{Inputs: request.Inputs, Failures: checkFailures(problems, nil)}, nil
	}

	spec := pr.readSpec(kind, inputs)
	problems = slices.Concat(spec.problems, pr.claims.declare(request.Urn, spec.managed))
	conceal := spec.concealer(nil)
	for _, problem := range problems {
		if problem.Stack != "" {
			panics.LogStack(ctx, problem.Stack)
		}
	}
	for _, warning := range spec.warnings {
		p.GetLogger(ctx).Warning(conceal(warning))
	}
	return p.CheckResponse{Inputs: properties.Inputs(spec.checked), Failures: checkFailures(problems, conceal)}, nil
}

// checkFailures converts problems for the engine. It names the property in the reason: given as Property, the engine
// would print its whole value too, a manifest with its Secrets, and on older CLIs even what is marked secret.
func checkFailures(problems []manifest.Problem, conceal func(string) string) (failures []p.CheckFailure) {
	for _, problem := range manifest.Abridged(problems) {
		reason := problem.Error()
		if conceal != nil {
			reason = conceal(reason)
		}
		failures = append(failures, p.CheckFailure{Reason: reason})
	}
	return failures
}
