package report

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func target(kind, name string) manifest.Target {
	return manifest.Target{ID: manifest.ID{Kind: kind, Namespace: "shop", Name: name}}
}

func blocking(names ...string) func() []string { return func() []string { return names } }

func TestAReportPutsFailuresFirstAndShowsNoSecret(t *testing.T) {
	text := Report{Server: "https://k8s", Tally: Tally{Ready, 1, 4}, Commands: commands, Failures: []Failure{
		{Subject: target("Widget", "slow"), Outcome: Cancelled, Cause: "has no status yet", Blocked: blocking()},
		{
			Subject: target("Job", "migrate"), After: 3 * time.Second, Cause: "Failed=True", Source: "k8s/job.yaml",
			Diagnosis: Diagnosis{Conditions: []string{"Failed=True"}, Log: []string{"login hun\x1b[1mter2\nrefused"}},
			Blocked:   blocking("Deployment shop/web"),
		},
	}}.Text(redact.New(value.Hidden{Value: "hunter2"}))
	require.Equal(t, strings.Join([]string{
		"Job shop/migrate failed after 3s (server https://k8s)",
		"  cause:   Failed=True",
		"  log:     login [secret]",
		"           refused",
		"  source:  k8s/job.yaml",
		"  blocked: Deployment shop/web",
		"  next:    Fix the cause and run `pulumi up` again.",
		"Widget shop/slow was cancelled after 0s (server https://k8s)",
		"  cause:   has no status yet",
		"  1 of 4 objects are ready. The next `pulumi up` continues from here.",
	}, "\n"), text)
}

func TestAReportCountsWhatItDoesNotDescribe(t *testing.T) {
	report := Report{Tally: Tally{Goal: Checked}}
	for i := range 2*MostNamed + 3 {
		report.Failures = append(report.Failures, Failure{Subject: target("Pod", fmt.Sprint(i)), Blocked: blocking()})
	}
	text := report.Text(redact.New())
	require.Equal(t, MostNamed, strings.Count(text, "failed after"))
	require.Contains(t, text, "Pod shop/19 and 3 more\n  Nothing was written.")
}

func TestTheAdviceFitsTheFailure(t *testing.T) {
	for _, test := range []struct {
		failure Failure
		goal    Goal
		want    string
	}{
		{Failure{Outcome: TimedOut}, Ready, "raise `timeout`"},
		{Failure{Outcome: TimedOut, Trouble: KindMissing}, Ready, "install the CRD"},
		{Failure{Trouble: NotPermitted}, Deleted, "Grant that verb"},
		{Failure{Grace: 25 * time.Second}, Ready, "more than 25s to recover"},
		{Failure{}, Deleted, "Fix the cause, and run again."},
	} {
		require.Contains(t, Report{Tally: Tally{Goal: test.goal}, Commands: commands}.advice(test.failure), test.want)
	}
}

var commands = Commands{Apply: "pulumi up"}
