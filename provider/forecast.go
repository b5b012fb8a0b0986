package provider

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// forecast names what an update will do that its diff does not show.
func (o *operation) forecast() (lines []string) {
	if o.connection.movedFrom(o.state.server) {
		lines = append(lines, "will check everything again: the server is no longer "+o.state.server)
	}
	if o.plan == nil {
		return append(lines, "some inputs are not known yet, so any prunes and reruns cannot be named")
	}
	planned, problems := o.plan.For(dialect.EventOf(o.state.installing), nil)
	if len(problems) > 0 {
		return lines
	}
	for _, item := range planned.Items {
		record, _ := o.state.records.Of(item.ID)
		switch reason := o.owner.RerunReason(item, record); {
		case item.Transient:
			lines = append(lines, fmt.Sprintf("will apply %s, as each update does", item.ID))
		case item.Replace:
			lines = append(lines, fmt.Sprintf("will replace %s, as each update does", item.ID))
		case reason != "":
			lines = append(lines, fmt.Sprintf("will rerun %s: %s", record.ID, reason))
		case record.Missing:
			lines = append(lines, fmt.Sprintf("will apply %s again: it is missing", record.ID))
		case len(record.Drift) > 0:
			lines = append(lines, fmt.Sprintf("will repair %s: %s", record.ID, strings.Join(record.Drift, ", ")))
		case record.Unready:
			lines = append(lines, fmt.Sprintf("will wait for %s: it is not ready", record.ID))
		}
	}
	for _, record := range o.state.records.Undeclared(o.plan.Declared()) {
		switch {
		case record.Released:
		case !o.options.Prune:
			lines = append(lines, fmt.Sprintf("will leave %s: prune is false", record.ID))
		case record.Retain || record.KeepOnPrune:
			lines = append(lines, fmt.Sprintf("will leave %s: it is retained", record.ID))
		default:
			lines = append(lines, "will prune "+record.String())
		}
	}
	return lines
}

// checkProtected refuses an update that would prune in a protected namespace. A spent hook or task is no loss.
func (o *operation) checkProtected() error {
	if o.plan == nil || !o.options.Prune {
		return nil
	}
	var names []string
	for _, record := range o.state.records.Undeclared(o.plan.Declared()) {
		inside := slices.Contains(o.protected, record.Namespace) || (record.Is(manifest.Namespace) && slices.Contains(o.protected, record.Name))
		if inside && !record.Retain && !record.KeepOnPrune && !record.Transient && !record.Released {
			names = append(names, record.String())
		}
	}
	if len(names) == 0 {
		return nil
	}
	return o.concealed(fmt.Errorf("this update would prune %s, in protectedNamespaces; declare it again, or set `prune: false`. Nothing was written",
		strings.Join(names, ", ")))
}
