package plan

import (
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Removal is the plan that deletes records in the reverse of the order that applied them.
func Removal(records []inventory.Record) *Plan {
	// After a failed update the levels come from two plans, so a container is put last whatever they say.
	floors := map[manifest.ID]int{}
	for _, record := range records {
		if record.Is(manifest.Namespace) {
			floors[manifest.ID{Namespace: record.Name}] = record.Level + 1
		}
	}
	levels := map[manifest.ID]int{}
	for _, record := range records {
		levels[record.ID] = max(record.Level, floors[manifest.ID{Namespace: record.Namespace}])
	}
	for _, crd := range records {
		if !crd.Is(manifest.CRD) {
			continue
		}
		for _, record := range records {
			if looksDefinedBy(record.ID, crd.Name) {
				levels[record.ID] = max(levels[record.ID], crd.Level+1)
			}
		}
	}

	plan := &Plan{}
	gate := plan.add(Step{Name: "start"})
	byLevel := groupBy(records, func(record inventory.Record) int { return levels[record.ID] })
	for _, level := range slices.Backward(byLevel) {
		next := plan.add(Step{Name: "level deleted"})
		for _, record := range level {
			deleted := plan.add(Step{Action: Delete, Record: &record})
			plan.Graph.Link(gate, deleted, "was applied earlier")
			plan.Graph.Link(deleted, next, "was applied later")
		}
		gate = next
	}
	return plan
}

// looksDefinedBy matches a kind to the plural in a CRD's name, which a record does not hold.
func looksDefinedBy(id manifest.ID, crdName string) bool {
	plural, group, _ := strings.Cut(crdName, ".")
	stem := strings.TrimSuffix(strings.ToLower(id.Kind), "y")
	ending, isPrefix := strings.CutPrefix(plural, stem)
	return id.Group == group && isPrefix && slices.Contains([]string{"", "s", "es", "ys", "ies"}, ending)
}
