package provider

import (
	"maps"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
)

func (orderedManifest) outputNames() []string {
	return []string{"ready", "readyIds", "values", "inventory"}
}

func (in *orderedInputs) orderedOutputs(state state, passed []rollout.Evidence) tree {
	outputs := tree{"readyIds": tree{}, "values": tree{}}
	maps.Copy(outputs, state.outputs)
	inventory := []any{}
	for _, record := range state.records.Sorted() {
		inventory = append(inventory, tree{
			"apiVersion": schema.GroupVersion{Group: record.Group, Version: record.Version}.String(),
			"kind":       record.Kind, "namespace": record.Namespace, "name": record.Name, "uid": record.UID,
		})
	}
	outputs["inventory"] = manifest.HideIf(in.hideNames, inventory)
	if passed == nil {
		return outputs
	}

	ids := make([]manifest.ID, len(passed))
	for i, evidence := range passed {
		ids[i] = evidence.ID
	}
	readyIDs := tree{}
	for id, key := range manifest.Keys(ids) {
		readyIDs[key] = id.Path()
	}
	outputs["readyIds"] = manifest.HideIf(in.hideNames, readyIDs)
	outputs["values"] = in.values(passed, manifest.Fields(state.outputs["values"]))
	return outputs
}

// values keeps what was extracted from a Job that its TTL has since removed.
func (in *orderedInputs) values(passed []rollout.Evidence, before tree) tree {
	values := tree{}
	for i, item := range in.plan.Items {
		for name := range item.Wait.Check.Extract {
			if value, ok := passed[i].Values[name]; ok {
				values[name] = manifest.HideIf(item.Confidential() || manifest.HasHidden(in.checked["rules"]), value)
			} else if value, ok := before[name]; ok {
				values[name] = value
			}
		}
	}
	return values
}
