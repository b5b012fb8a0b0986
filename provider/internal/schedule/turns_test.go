package schedule

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

func TestOnlyAWriteTakesATurnAndItGivesBackOne(t *testing.T) {
	turns := newTurns()
	turns.take(plan.Step{Action: plan.Await})
	require.Empty(t, turns)

	turns.take(plan.Step{Action: plan.Validate})
	end := turns.take(plan.Step{Action: plan.Apply})
	require.Len(t, turns, 2)
	end()
	end()
	require.Len(t, turns, 1)
}
