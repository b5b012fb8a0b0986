package rollout

import (
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// This file has what a run that has succeeded tells the user at its end.

// noteGeneralRule names the kinds whose readiness was read from the words of their status.
func (r *run) noteGeneralRule(evidence []schedule.Evidence) {
	kinds := sets.New[string]()
	for _, passed := range evidence {
		if passed.ByGeneralRule {
			kinds.Insert(passed.ID.GroupKind().String())
		}
	}
	if kinds.Len() > 0 {
		r.outlet.Note(report.Own("kubewait has no rule for " + report.List(sets.List(kinds), report.MostNamed) +
			", so its general check has read their status. `readyWhen` says exactly what ready means."))
	}
}

// warnOfStalePods names each workload whose configuration was ordered after it, and so changed too late.
func (r *run) warnOfStalePods(p *plan.Plan) {
	for _, item := range p.Items {
		if record, _ := r.ledger.Get(item.ID); record.StalePods {
			r.outlet.Warnf("%s is ordered before a ConfigMap or a Secret that this update has changed, "+
				"so its Pods keep the old values until the next update restarts them", item.ID)
		}
	}
}
