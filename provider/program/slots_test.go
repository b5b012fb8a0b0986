package program

import (
	"context"
	"errors"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestWhenARunNamesPulumisSlots(t *testing.T) {
	t.Setenv("PULUMI_PARALLEL", "2")
	for name, test := range map[string]struct {
		others             int32
		observes           bool
		outcome            error
		inStatus, inReport bool
	}{
		"a manifest alone":    {outcome: context.DeadlineExceeded},
		"a target alone":      {observes: true, outcome: context.DeadlineExceeded, inReport: true},
		"full, and timed out": {others: 1, outcome: context.DeadlineExceeded, inStatus: true, inReport: true},
		"full, and failed":    {others: 1, observes: true, outcome: errors.New("failed"), inStatus: true},
	} {
		var s Slots
		s.held.Store(test.others)
		release := s.Hold(test.observes)
		require.Equal(t, test.inStatus, s.Annotate("Job/a (1 active)") != "Job/a (1 active)", name)
		require.Equal(t, "1/1 ready", s.Annotate("1/1 ready"), name)
		reported := test.outcome
		release(&reported)
		require.Equal(t, test.inReport, reported.Error() != test.outcome.Error(), name)
	}
}
