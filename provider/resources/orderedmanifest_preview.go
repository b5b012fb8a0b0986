package resources

import (
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// knownOutputs returns those that an update is known to leave as they are. `readyIds` is never among them: that it is
// unknown keeps Pulumi from reading an object before the wait.
func (in *orderedInputs) knownOutputs(state stored.State, changes []diff.Change, untouched []engine.Evidence) tree {
	if in.spec.Plan == nil {
		return nil
	}
	known := tree{}
	saved, values := savedValues(state), tree{}
	for _, item := range in.spec.Plan.All() {
		for name := range item.Wait.Check.Extract {
			values[name] = value.Unknown{}
		}
	}
	current := in.values(untouched, saved)
	for _, evidence := range untouched {
		for name := range evidence.Item.Wait.Check.Extract {
			values[name] = ifSame(saved[name], current[name])
		}
	}
	known["values"] = hiddenIfAllAre(values)

	if len(in.spec.releases) > 0 && !state.HidesNames && !in.spec.HidesNames {
		charts := in.spec.releases.Outputs()
		for name, release := range charts {
			charts[name] = ifSame(value.At(state.Outputs, "charts", name), release)
		}
		known["charts"] = charts
	}
	if state.Ready() && !slices.ContainsFunc(changes, diff.Change.MayChangeInventory) {
		known["inventory"] = state.Outputs["inventory"]
	}
	return known
}

// ifSame returns a saved output, or else an unknown. It is secret if either has any mark.
func ifSame(saved, current any) any {
	if saved == nil || value.AsText(value.Plain(saved)) != value.AsText(value.Plain(current)) {
		return value.Unknown{}
	}
	return value.HideIf(value.HasHidden(current) && !value.HasHidden(saved), saved)
}
