package record

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// describe writes each run as its revision, the first letter of its outcome, and its slots.
func describe(h History) string {
	var runs []string
	for _, run := range h {
		runs = append(runs, fmt.Sprintf("%d%c%v", run.Revision, run.Outcome[0], run.Slots))
	}
	return strings.Join(runs, " ")
}

func TestWhatAHistoryKeeps(t *testing.T) {
	const many = 100
	for name, test := range map[string]struct {
		outcomes []Outcome
		parts    int
		limits   Limits
		want     string
	}{
		"the oldest slot is used again": {
			[]Outcome{Succeeded, Succeeded, Succeeded}, 1, Limits{2, many}, "2s[2] 3s[1]",
		},
		"failures spare the last success": {
			[]Outcome{Succeeded, Failed, RolledBack, Failed}, 1, Limits{2, many}, "1s[1] 4f[2]",
		},
		"even with a limit of one":   {[]Outcome{Succeeded, Failed}, 1, Limits{1, many}, "1s[1] 2f[2]"},
		"until the next one":         {[]Outcome{Succeeded, Failed, Succeeded}, 1, Limits{1, many}, "3s[2]"},
		"none but the latest":        {[]Outcome{Succeeded, Failed}, 1, Limits{0, many}, "2f[]"},
		"a killed run":               {[]Outcome{Running, Running}, 1, Limits{5, many}, "1i[1] 2r[2]"},
		"several parts":              {[]Outcome{Succeeded, Succeeded}, 2, Limits{5, many}, "1s[1 2] 2s[3 4]"},
		"a quota":                    {[]Outcome{Succeeded, Failed, Failed}, 1, Limits{5, 2}, "1s[1] 3f[2]"},
		"a quota with room for one":  {[]Outcome{Succeeded, Failed}, 1, Limits{5, 1}, "2f[1]"},
		"a quota with room for none": {[]Outcome{Succeeded, Succeeded}, 1, Limits{5, 0}, "1s[] 2s[]"},
	} {
		var h History
		for i, outcome := range test.outcomes {
			h = h.Begin(Run{Revision: i + 1}, test.parts, test.limits)
			h = h.With(i+1, func(run *Run) { run.Outcome = outcome }).Trimmed(test.limits.Revisions)
		}
		require.Equal(t, test.want, describe(h), name)
	}
}

func TestARollbackGoesToTheLastSuccessBeforeTheLatestRun(t *testing.T) {
	for want, outcomes := range map[int][]Outcome{
		0: {Failed, Succeeded}, 1: {Succeeded, Failed, Succeeded}, 2: {Succeeded, Succeeded, Failed, Running},
	} {
		var h History
		for i, outcome := range outcomes {
			h = append(h, Run{Revision: i + 1, Outcome: outcome})
		}
		previous, _ := h.Previous()
		require.Equal(t, want, previous.Revision)
	}
}
