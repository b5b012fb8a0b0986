package patch

import (
	"context"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// Inspect looks once at a patched object. If the fields are no longer as set, it returns what it has found.
func (w Writer) Inspect(ctx context.Context) (finding report.Message, err error) {
	declared, recorded := w.Declared, w.Recorded
	if declared == nil {
		return nil, nil
	}
	if recorded == nil || !recorded.IsOf(declared.Target) {
		return report.Sprintf("%s has not been patched", declared.Target), nil
	}
	live, err := w.Waiters.Read(ctx, declared.Target)
	if err != nil || live == nil {
		// The wait reports an object that is missing.
		return nil, err
	}
	if string(live.GetUID()) != recorded.UID {
		return report.Sprintf("%s has been created again since it was patched", recorded.ID), nil
	}
	patcher, err := w.patcher()
	if err != nil {
		return nil, err
	}
	if drift := w.drift(patcher, live); len(drift) > 0 {
		return report.Sprintf("%s was changed in the cluster: %s", recorded.ID, strings.Join(drift, ", ")), nil
	}
	return nil, nil
}
