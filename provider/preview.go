package provider

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
)

// previewNotes names what an update will do that its diff does not show.
func (o *operation) previewNotes() (lines []string) {
	if o.connection.movedFrom(o.state.server) {
		lines = append(lines, "will check everything again: the server is no longer "+o.state.server)
	}
	if o.state.outdated {
		lines = append(lines, "will check everything again: the stack has a new name, or a destroy did not finish")
	}
	if o.spec.plan == nil {
		return append(lines, "some inputs are not known yet, so any prunes and reruns cannot be named")
	}
	planned, problems := o.spec.plan.For(dialect.EventOf(o.state.installing), nil)
	if len(problems) > 0 {
		return lines
	}
	for _, item := range planned.Items {
		if note := o.noteOnItem(item); note != "" {
			lines = append(lines, note)
		}
	}
	for record, decision := range o.pruneDecisions() {
		switch {
		case record.Released:
		case decision.NeedsEvidence():
			lines = append(lines, "will prune "+record.String())
		default:
			lines = append(lines, fmt.Sprintf("will leave %s: %s", record.ID, decision.Reason))
		}
	}
	return lines
}

func (o *operation) noteOnItem(item *plan.Item) string {
	record, _ := o.state.records.Of(item.ID)
	drift := withoutIgnored(record.Drift, item)
	switch reason := rollout.RerunReason(o.owner, item, record); {
	case item.Transient:
		return fmt.Sprintf("will apply %s, as each update does", item.ID)
	case item.Replace:
		return fmt.Sprintf("will replace %s, as each update does", item.ID)
	case reason != "":
		return fmt.Sprintf("will rerun %s: %s", record.ID, reason)
	case record.Missing:
		return fmt.Sprintf("will apply %s again: it is missing", record.ID)
	case len(drift) > 0:
		return fmt.Sprintf("will repair %s: %s", record.ID, strings.Join(drift, ", "))
	case record.Unready:
		return fmt.Sprintf("will wait for %s: it is not ready", record.ID)
	}
	return ""
}

// pruneDecisions yields each record that is no longer declared, with what can be decided of it without a cluster.
func (o *operation) pruneDecisions() iter.Seq2[inventory.Record, inventory.Decision] {
	return func(yield func(inventory.Record, inventory.Decision) bool) {
		if o.spec.plan == nil {
			return
		}
		policy := o.spec.options.PrunePolicy(o.owner)
		staying := slices.Concat(o.spec.plan.Declared(), o.spec.plan.Observed())
		for _, record := range o.state.records.Undeclared(staying) {
			if !yield(record, policy.Decide(record, inventory.Evidence{})) {
				return
			}
		}
	}
}

// checkProtected refuses, before any write, an update that would prune in a protected namespace.
func (o *operation) checkProtected() error {
	var names []string
	for record, decision := range o.pruneDecisions() {
		if decision.Action == inventory.Refuse {
			names = append(names, record.String())
		}
	}
	if len(names) == 0 {
		return nil
	}
	return o.concealed(fmt.Errorf("this update would prune %s, in protectedNamespaces; "+
		"declare it again, or set `prune: false`. Nothing was written", strings.Join(names, ", ")))
}
