package provider

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"google.golang.org/protobuf/proto"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// The state of a failed create or update travels with its error in a gRPC trailer, which holds about 12 MiB.
// Past that, Pulumi gets neither. The error's text is in the trailer three times.
const (
	maxPartialState = 8 << 20
	maxReason       = 256 << 10
)

// partial returns the state and the error of a failed run in a form that reaches Pulumi. The user sees its reason.
func (o *operation) partial(failure error) (property.Map, *p.InitializationFailed, error) {
	reason := failure.Error()
	if len(reason) > maxReason {
		reason = strings.ToValidUTF8(reason[:maxReason], "") + "\n... (the rest is too long to show)"
	}
	if errors.Is(failure, report.ErrHasLog) {
		// Pulumi stores the reason in the state.
		o.log.Error(reason)
		heading, _, _ := strings.Cut(reason, "\n")
		reason = heading + "; the output of that run has the whole report"
	}

	saved, dropped := o.state.fitted(maxPartialState)
	if len(dropped) > 0 {
		o.log.Warning("too large to be saved with a failure, and so empty until an update succeeds: the output " +
			strings.Join(dropped, ", "))
	}
	return saved, &p.InitializationFailed{Reasons: []string{reason}}, errors.New(reason)
}

// fitted returns the state in at most limit bytes, and the outputs that it had to drop, largest first. Every record
// stays. The next run that succeeds makes the outputs again.
func (s state) fitted(limit int) (saved property.Map, dropped []string) {
	saved = s.properties()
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
