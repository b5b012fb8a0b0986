package provider

import (
	"context"
	"fmt"
	"slices"
	"time"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// resourceType is all that differs between the two resources.
type resourceType interface {
	// read takes the program's inputs, or their checked form.
	read(inputs tree, context readContext) *work
	// compare returns the changes between two sets of checked inputs.
	compare(before, after tree, records inventory.Records) changes
	// quietInputs can change without the wait running again.
	quietInputs() []string
	outputNames() []string
}

type readContext struct {
	defaultNamespace string
	// origin recalls where Check found an object.
	origin func(manifest.ID) (manifest.Origin, bool)
}

// work is what a set of inputs asks for.
type work struct {
	checked  tree
	problems []manifest.Problem
	objects  []manifest.Object
	// plan is nil when there are problems, or when the inputs that shape it are not known yet.
	plan    *plan.Plan
	options rollout.Options
	// managed are the objects that no other resource may declare.
	managed []manifest.Object
	// protected are the namespaces in which nothing may be pruned.
	protected []string
	warnings  []string
	timeout   time.Duration

	// secrets are the marked trees whose hidden values must stay out of messages.
	secrets []any
	// secretSettings are those of them that our own messages may quote.
	secretSettings []any
	hideNames      bool
	// outputs updates the old outputs. Evidence is nil when the wait did not pass.
	outputs func(state state, evidence []rollout.Evidence) tree
}

var resourceTypes = map[string]resourceType{
	"kubewait:index:WaitForResource": waitForResource{},
	"kubewait:index:OrderedManifest": orderedManifest{},
}

func typeOf(urn resource.URN) (resourceType, error) {
	if found, ok := resourceTypes[string(urn.Type())]; ok {
		return found, nil
	}
	return nil, fmt.Errorf("kubewait %s has no resource %s", Version, urn.Type())
}

func (pr *provider) readWork(kind resourceType, inputs tree) *work {
	return kind.read(inputs, readContext{pr.connection.defaultNamespace(), pr.claims.origin})
}

func (pr *provider) check(ctx context.Context, request p.CheckRequest) (p.CheckResponse, error) {
	kind, err := typeOf(request.Urn)
	if err != nil {
		return p.CheckResponse{}, err
	}
	inputs := toTree(request.Inputs)
	var problems []manifest.Problem
	for key, node := range inputs {
		if value.Contains[foreignValue](node) {
			problems = append(problems, manifest.Problem{Origin: manifest.Origin{Source: key}, Message: "holds an asset or an archive; pass a string"})
		}
	}
	if len(problems) > 0 {
		return p.CheckResponse{Inputs: request.Inputs, Failures: checkFailures(problems, nil)}, nil
	}

	work := pr.readWork(kind, inputs)
	problems = slices.Concat(work.problems, pr.claims.declare(request.Urn, work.managed))
	conceal := work.concealer(nil)
	for _, warning := range work.warnings {
		p.GetLogger(ctx).Warning(conceal(warning))
	}
	return p.CheckResponse{Inputs: toInputs(work.checked), Failures: checkFailures(problems, conceal)}, nil
}

// checkFailures names the property in the reason. Given as Property, the engine would print its whole
// value too: a manifest with its Secrets, and on older CLIs even what is marked secret.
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

func (pr *provider) diff(_ context.Context, request p.DiffRequest) (p.DiffResponse, error) {
	kind, err := typeOf(request.Urn)
	if err != nil {
		return p.DiffResponse{}, err
	}
	state, err := readState(request.State)
	if err != nil {
		return p.DiffResponse{}, err
	}
	return pr.changes(kind, toTree(request.OldInputs), toTree(request.Inputs), state).response(), nil
}

// changes counts on `ready` and not on the engine's init errors, which a refresh erases.
func (pr *provider) changes(kind resourceType, before, after tree, state state) changes {
	found := kind.compare(before, after, state.records)
	if (!state.ready() || pr.connection.movedFrom(state.server)) && found.only(kind.quietInputs()...) {
		found["ready"] = p.PropertyDiff{Kind: p.Update}
	}
	return found
}
