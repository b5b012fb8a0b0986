package engine

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// Untouched returns the evidence of the objects that an update with some changes leaves as they are, and that pass
// their waits just now. In a set it looks only at those that values are extracted from. It does without the cluster.
func (o *Operation) Untouched(ctx context.Context, changes []diff.Change) []Evidence {
	p := o.planForEvents()
	if p == nil || o.Spec.Patch != nil || o.Spec.PatchIsUnknown {
		return nil
	}
	changing := sets.New[manifest.ID]()
	givesOthersWork := false
	for _, change := range changes {
		changing.Insert(change.ID)
		givesOthersWork = givesOthersWork || !manifest.IsBuiltIn(change.ID.Group) || change.ID.Is(manifest.Job)
	}
	steps := slices.DeleteFunc(p.LastingWaits(), func(step plan.Step) bool {
		// An operator or a Job may be what writes an object that is only waited for.
		isTouched := changing.Has(step.Wait.Target.ID) || (step.Item != nil && step.Item.Observed && givesOthersWork)
		return isTouched || (len(step.Wait.Check.Extract) == 0 && !o.Spec.Recording.GoesByMarks)
	})
	var untouched []Evidence
	for _, hook := range p.Idle {
		untouched = append(untouched, Evidence{Item: hook})
	}
	if len(steps) == 0 {
		return untouched
	}
	if run, isThere := o.rolloutIfThere(ctx); isThere {
		untouched = append(untouched, run.Passing(ctx, p, steps)...)
	}
	return untouched
}
