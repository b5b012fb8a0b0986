package stored

import (
	"reflect"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// DescribeOlderRecords gives the records of an earlier release what a delete now asks of one: its chart, and the data
// that it holds. The inputs that were saved with the records have all of that.
func DescribeOlderRecords(records inventory.Records, saved *plan.Plan) {
	if saved == nil {
		return
	}
	for _, item := range saved.All() {
		record, recorded := records.Of(item.ID)
		if recorded && record.Chart == "" && reflect.ValueOf(record.Storage).IsZero() {
			item.Describe(&record)
			records[record.ID] = record
		}
	}
}

// OlderDefaultNamespace returns the default namespace of inputs that an earlier release has checked, or "". That
// release filled it in like one that the program gives, so it shows only while the program gives none.
func OlderDefaultNamespace(namespaceOf func(tree) string, old, inputs tree) string {
	if namespaceOf(inputs) != "" {
		return ""
	}
	return namespaceOf(old)
}

// SourceNotStored explains why ignoreChanges cannot keep a source of inputs that predate them.
const SourceNotStored = "the state is from a release that did not store the sources. " +
	"Run `pulumi up` once without that entry of ignoreChanges, and with the input as it was last applied"

// PredatesSources reports whether checked inputs have objects, and none of the sources that they came from.
func PredatesSources(checked tree) bool {
	manifests, _ := value.Peel(checked[ManifestsKey])
	return len(value.Fields(manifests)) > 0 && !HasSource(checked)
}

// HasSource reports whether inputs name any source of objects.
func HasSource(inputs tree) bool {
	return slices.ContainsFunc(SourceKeys, func(key string) bool { return key != "bindings" && inputs[key] != nil })
}

// HasUnfilledNamespace reports whether checked inputs have "" for the default namespace, which is now filled in.
// If the default has changed, so have the manifests.
func HasUnfilledNamespace(checked tree) bool { return checked["namespace"] == "" }

// PackedIn returns the large objects of checked inputs. An earlier release had them under another key.
func PackedIn(checked tree) any {
	if packed := checked[PackedKey]; packed != nil {
		return packed
	}
	return checked["__packed"]
}

// IsPackedForm reports whether an entry of `manifests` only summarizes an object that older inputs have whole.
func IsPackedForm(checked tree, key string, entry, older any) bool {
	return isSummary(entry) && !isSummary(older) && reflect.DeepEqual(older, unpack(checked, key, entry))
}

// OrderWithoutDialects plans checked inputs that could not be ordered: a release that read fewer annotations has stored
// them, and they must still refresh. It returns the warning for the user.
func OrderWithoutDialects(spec *engine.Spec, rules []dialect.Rule, options plan.Options) (warning string) {
	warning = "the annotations of other tools are ignored, since the stored inputs have one that cannot be read: " +
		spec.Problems[0].Error()
	spec.Problems, options.IgnoreDialects = nil, dialect.Names()
	spec.Order(rules, options)
	return warning
}
