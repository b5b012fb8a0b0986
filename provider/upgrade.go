package provider

import (
	"reflect"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// describeOlderRecords gives the records of an earlier release what a delete now asks of one: its chart, and the data
// that it holds. The inputs that were saved with the records have all of that.
func describeOlderRecords(records inventory.Records, saved *plan.Plan) {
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

// olderDefaultNamespace returns the default namespace of inputs that an earlier release has checked, or "". That
// release filled it in like one that the program gives, so it shows only while the program gives none.
func olderDefaultNamespace(kind resourceType, old, inputs tree) string {
	if kind.storedNamespace(inputs) != "" {
		return ""
	}
	return kind.storedNamespace(old)
}
