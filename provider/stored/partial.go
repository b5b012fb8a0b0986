package stored

import (
	"cmp"
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"google.golang.org/protobuf/proto"
)

// Fitted returns the state in at most limit bytes, and the outputs that it had to drop, largest first. Every record
// stays. The next run that succeeds makes the outputs again.
func (s State) Fitted(limit int) (saved property.Map, dropped []string) {
	saved = s.Properties()
	sizes, total := map[string]int{}, 0
	for key, output := range saved.All {
		sizes[key] = wireSize(output)
		total += sizes[key]
	}
	if sizes[memoryKey] > limit {
		saved = s.packedProperties()
		total += wireSize(saved.Get(memoryKey)) - sizes[memoryKey]
	}
	largestFirst := func(a, b string) int { return cmp.Or(sizes[b]-sizes[a], cmp.Compare(a, b)) }
	for _, key := range slices.SortedFunc(maps.Keys(sizes), largestFirst) {
		if total > limit && !slices.Contains([]string{memoryKey, "stateVersion", "ready"}, key) {
			saved = saved.Delete(key)
			total -= sizes[key]
			dropped = append(dropped, key)
		}
	}
	return saved, dropped
}

// wireSize is the number of bytes in which a value is sent.
func wireSize(output property.Value) int {
	// An output holds only JSON and secrets, which always encode.
	encoded, _ := plugin.MarshalPropertyValue("", resource.ToResourcePropertyValue(output),
		plugin.MarshalOptions{KeepSecrets: true})
	return proto.Size(encoded)
}
