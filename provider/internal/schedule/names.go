package schedule

import (
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// noteNames keeps the names of a step's object, and of what it needs, from being masked.
func (w *Walker) noteNames(subject manifest.Target, step plan.Step) {
	names := w.Waiters.Outlet.Secrets.Public()
	names.Add(subject.Phrases()...)
	if step.Item == nil {
		return
	}
	for _, need := range step.Item.Needs {
		names.Add(need.ID.Phrases()...)
	}
	for _, external := range step.Item.Externals {
		names.Add(external.Target.Phrases()...)
	}
}
