package engine

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestARollbackGetsAsLongAsItsUpdateHad(t *testing.T) {
	o := &Operation{Spec: &Spec{Timeout: time.Minute}}
	require.Equal(t, time.Minute, o.timeoutOf(t.Context()))

	withCustomTimeouts, cancel := context.WithTimeout(t.Context(), time.Hour)
	defer cancel()
	require.InDelta(t, time.Hour, o.timeoutOf(withCustomTimeouts), float64(time.Minute))
}
