package report

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func TestTheStatusLineNamesTheOldestWaitsAndTheFirstFailure(t *testing.T) {
	began := time.Unix(1000, 0)
	progress := NewProgress(Ready, 7, "https://k8s", redact.New(value.Hidden{Value: "hunter2"}))
	for i, name := range []string{"d", "c", "b", "a"} {
		started := began.Add(time.Duration(i) * time.Second)
		progress.Start(target("Widget", name), started).Waiting("has no\n  status")
	}
	done := progress.Start(target("Secret", "db"), began)
	done.Done()
	done.End()
	failed := progress.Start(target("Job", "migrate"), began)
	failed.Failed("bad password hunter2")
	failed.End()

	require.Equal(t, "Job/migrate (failed: bad password [secret]); "+
		"Widget/d (has no status, 9s), Widget/c (has no status, 8s), Widget/b (has no status, 7s) and 1 more; "+
		"1/7 ready on https://k8s", progress.Line(began.Add(9*time.Second)))
	require.Contains(t, progress.Line(time.Time{}), "Widget/d (has no status),")
}

func TestOneObjectThatDoesNotWaitHasNoStatusLine(t *testing.T) {
	progress := NewProgress(Ready, 1, "https://k8s", redact.New())
	progress.Start(target("Secret", "db"), time.Time{})
	require.Empty(t, progress.Line(time.Time{}))
}
