package provider

import (
	"fmt"
	"strings"
)

// forecast names what an update will do that its diff does not show.
func (o *operation) forecast() (lines []string) {
	if o.connection.movedFrom(o.state.server) {
		lines = append(lines, "will check everything again: the server is no longer "+o.state.server)
	}
	if o.plan == nil {
		return append(lines, "some inputs are not known yet, so any prunes and reruns cannot be named")
	}
	for _, item := range o.plan.Items {
		record, _ := o.state.records.Of(item.ID)
		switch reason := o.owner.RerunReason(item, record); {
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
	for _, record := range o.state.records.Undeclared(o.plan.Items) {
		switch {
		case !o.prune:
			lines = append(lines, fmt.Sprintf("will leave %s: prune is false", record.ID))
		case record.Retain:
			lines = append(lines, fmt.Sprintf("will leave %s: it is retained", record.ID))
		default:
			lines = append(lines, "will prune "+record.String())
		}
	}
	return lines
}
