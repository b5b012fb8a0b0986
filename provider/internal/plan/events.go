package plan

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// For returns the plan of the same set for an event, and with what live CRDs say. Most sets have only one.
func (p *Plan) For(
	event dialect.Event, liveCRDs map[schema.GroupKind]map[string]string,
) (*Plan, []manifest.Problem) {
	if !p.HasHooks && event > dialect.Upgrade {
		return &Plan{}, nil
	}
	if len(liveCRDs) == 0 && (event == p.options.Event || !p.HasHooks) {
		return p, nil
	}
	options := p.options
	options.Event = event
	options.LiveCRDs = liveCRDs
	return Build(p.objects, p.rules, options)
}

// CheckEvents finds the problems that a set has only in another event.
func (p *Plan) CheckEvents() []manifest.Problem {
	for event := dialect.Install; event <= dialect.AfterDelete; event++ {
		if _, problems := p.For(event, nil); len(problems) > 0 {
			return problems
		}
	}
	return nil
}

// KindsDefinedElsewhere has an object of each custom kind whose live CRD could change the plan.
func (p *Plan) KindsDefinedElsewhere() (examples []Wait) {
	if !dialect.ReadsCRDs(p.options.IgnoreDialects) {
		return nil
	}
	seen := map[schema.GroupKind]bool{}
	for _, object := range p.objects {
		if object.ID.Is(manifest.CRD) {
			seen[manifest.DefinedKind(object.Content)] = true
		}
	}
	for _, item := range p.All() {
		if kind := item.ID.GroupKind(); item.isCustom() && !seen[kind] {
			seen[kind] = true
			examples = append(examples, item.Wait)
		}
	}
	return examples
}
