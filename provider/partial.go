package provider

import (
	"errors"
	"strings"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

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

	saved, dropped := o.state.Fitted(maxPartialState)
	if len(dropped) > 0 {
		o.log.Warning("too large to be saved with a failure, and so empty until an update succeeds: the output " +
			strings.Join(dropped, ", "))
	}
	return saved, &p.InitializationFailed{Reasons: []string{reason}}, errors.New(reason)
}
