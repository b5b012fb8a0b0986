package engine

import (
	"strings"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/patch"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// Spec is what is asked for.
type Spec struct {
	Objects []manifest.Object
	// Plan is nil when there are problems, or when the inputs that shape it are not known yet.
	Plan *plan.Plan
	// Managed are the objects that no other resource may declare.
	Managed []manifest.Object
	// Charts has the release of each chart, by name.
	Charts map[string]Release
	// Patch is nil unless fields are to be set in a target, or while PatchIsUnknown.
	Patch          *patch.Declared
	PatchIsUnknown bool
	// HasUnknown is set while any input is not known.
	HasUnknown bool

	Problems []manifest.Problem
	// Unrendered says why each chart is missing that may render once other resources exist. A preview goes on.
	Unrendered []string
	Warnings   []string

	Recording Recording
	Pruning   plan.Pruning
	// Timeout limits a whole run, unless it is zero. YieldAfter is as in rollout.Options.
	Timeout, YieldAfter time.Duration
	Validate, RollsBack bool
	// Namespaces are as in rollout.Options.
	Namespaces []string

	// Secrets are the marked trees whose hidden values must stay out of messages.
	Secrets []any
	// SecretSettings are those of them that our own messages may quote.
	SecretSettings []any
	// HidesNames is set when the name of an object is itself a secret.
	HidesNames bool
}

// Recording says how a later run can tell whether the cluster is as this one has left it. The zero value has no way.
type Recording struct {
	// GoesByMarks is for a single object, whose own marks say all that a record would.
	GoesByMarks bool
	KeepsRecord bool
	// Namespace is that of the set. Unless it is chosen, the record goes where the objects are.
	Namespace         string
	IsNamespaceChosen bool
	// History is how many revisions to keep.
	History int
	// Settings are the marked inputs that SettingKeys name.
	Settings map[string]any
}

// Order makes the plan. After a problem, it only checks each object by itself.
func (s *Spec) Order(rules []dialect.Rule, options plan.Options) {
	if len(s.Problems) > 0 {
		s.CheckEach(options)
		return
	}
	if s.Plan, s.Problems = plan.Build(s.Objects, rules, options); s.Plan != nil {
		s.Managed = s.Plan.Managed()
		s.Warnings = append(s.Warnings, s.Plan.Warnings...)
	}
}

// CheckEach takes the place of Order while the order cannot be known.
func (s *Spec) CheckEach(options plan.Options) {
	declared, problems := plan.CheckEach(s.Objects, options)
	s.Managed = declared.Managed()
	s.Problems = append(s.Problems, problems...)
}

// Err says why the spec cannot be run, or is nil.
func (s *Spec) Err() error {
	if len(s.Unrendered) > 0 {
		return report.Errorf("%s", report.Own(strings.Join(s.Unrendered, "\n")))
	}
	if len(s.Problems) == 0 && (s.Plan == nil || s.HasUnknown) {
		return report.Errorf("some inputs are still unknown")
	}
	return report.OwnError(manifest.Join(s.Problems))
}

func (s *Spec) objectsByID() map[manifest.ID]manifest.Object {
	objects := map[manifest.ID]manifest.Object{}
	for _, object := range s.Objects {
		objects[object.ID] = object
	}
	return objects
}
