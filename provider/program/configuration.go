package program

import (
	"maps"
	"slices"
	"sync"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// changedConfiguration has the keys of each ConfigMap and Secret that this command changes, or would in a preview.
type changedConfiguration struct {
	mu   sync.Mutex
	keys map[manifest.ID][]string
}

func (o otherResources) NoteChanged(id manifest.ID, keys []string) {
	changed := &o.program.changed
	changed.mu.Lock()
	defer changed.mu.Unlock()
	if len(keys) == 0 {
		return
	}
	if changed.keys == nil {
		changed.keys = map[manifest.ID][]string{}
	}
	changed.keys[id] = slices.Concat(changed.keys[id], keys)
}

// MarkStalePods notes in a resource's state the workloads that restart for what the resources before it have changed.
// It asks for the plan only if they have changed anything.
func (pr *Program) MarkStalePods(state engine.State, planned func() *plan.Plan) {
	pr.changed.mu.Lock()
	keys := maps.Clone(pr.changed.keys)
	pr.changed.mu.Unlock()
	if len(keys) > 0 {
		state.MarkStalePods(planned(), func(id manifest.ID) []string { return keys[id] })
	}
}
