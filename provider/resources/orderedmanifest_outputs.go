package resources

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

func (orderedManifest) OutputNames() []string {
	return []string{"ready", "readyIds", "values", "inventory", "revision", "charts", RunIDOutput}
}

func (in *orderedInputs) orderedOutputs(state stored.State, passed []engine.Evidence) tree {
	outputs := tree{"readyIds": tree{}, "values": tree{}}
	maps.Copy(outputs, state.Outputs)
	entries := []any{}
	for _, record := range state.Records.Sorted() {
		if record.Released {
			continue
		}
		entries = append(entries, tree{
			"apiVersion": schema.GroupVersion{Group: record.Group, Version: record.Version}.String(),
			"kind":       record.Kind, "namespace": record.Namespace, "name": record.Name, "uid": record.UID,
		})
	}
	outputs["inventory"] = value.HideIf(state.HidesNames, entries)
	if state.Revision > 0 {
		outputs["revision"] = int64(state.Revision)
	}
	if passed == nil {
		return outputs
	}

	delete(outputs, "charts")
	if len(in.spec.releases) > 0 {
		outputs["charts"] = value.HideIf(state.HidesNames, in.spec.releases.Outputs())
	}
	outputs["readyIds"] = value.HideIf(state.HidesNames, in.readyIDs(passed, state))
	outputs["values"] = hiddenIfAllAre(in.values(passed, savedValues(state)))
	return outputs
}

// readyIDs keeps the id of a hook or a generated object from the last time that it was applied.
func (in *orderedInputs) readyIDs(passed []engine.Evidence, state stored.State) tree {
	paths := map[manifest.ID]any{}
	for _, evidence := range passed {
		id := evidence.ID
		id.Name = evidence.Item.ID.Name
		paths[id] = evidence.ID.Path()
	}
	var transient []manifest.ID
	for _, item := range in.spec.Plan.All() {
		if item.Transient {
			transient = append(transient, item.ID)
		}
	}
	ids, before := tree{}, value.Fields(value.Plain(state.Outputs["readyIds"]))
	for id, key := range manifest.Keys(slices.AppendSeq(transient, maps.Keys(paths))) {
		if path := cmp.Or(paths[id], before[key]); path != nil {
			ids[key] = path
		}
	}
	return ids
}

// hiddenIfAllAre moves the marks of a map's entries to the map, if each has one. Pulumi YAML turns a secret entry into
// {} where a program takes the whole map. A map that also has plain entries would lose those to the mark.
func hiddenIfAllAre(entries tree) any {
	for _, entry := range entries {
		if _, isSecret := value.Peel(entry); !isSecret {
			return entries
		}
	}
	return value.HideIf(len(entries) > 0, value.Plain(entries))
}

// savedValues undoes that.
func savedValues(state stored.State) tree {
	return value.Fields(value.HideFields(value.Copy(state.Outputs["values"])))
}

// values keeps what was extracted from a hook that did not run, or from a Job that its TTL has since removed.
func (in *orderedInputs) values(passed []engine.Evidence, before tree) tree {
	values := tree{}
	for _, item := range in.spec.Plan.All() {
		for name := range item.Wait.Check.Extract {
			if extracted, ok := before[name]; ok {
				values[name] = extracted
			}
		}
	}
	// An operator may copy a secret of one object into the status of another.
	secrets := sync.OnceValue(func() *redact.Redactor {
		known := redact.New(in.spec.Secrets...)
		for _, evidence := range passed {
			if evidence.ID.Is(manifest.Secret) && evidence.Object != nil {
				known.Learn(value.Hidden{Value: evidence.Object.Object["data"]})
			}
		}
		return known
	})
	for _, evidence := range passed {
		for name, extracted := range evidence.Values {
			confidential := evidence.Item.Confidential() || value.HasHidden(in.r.Raw("rules"))
			values[name] = value.HideIf(confidential || secrets().Finds(extracted), extracted)
		}
	}
	return values
}
