package cluster

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestWritesInFlightFollowTheRoundTrip(t *testing.T) {
	for roundTrip, writes := range map[time.Duration]int{0: 16, 50 * time.Millisecond: 66, time.Second: 96} {
		require.Equal(t, writes, writesFor(roundTrip))
	}
}

func TestTheBoundHalvesWhenThrottledAndGrowsBack(t *testing.T) {
	s := newLimiter(func() int { return 16 }, time.Minute)
	succeed := func(times int) {
		for range times {
			require.NoError(t, s.run(t.Context(), func(context.Context) error { return nil }))
		}
	}
	succeed(1)
	for _, count := range []int{8, 4, 2, 2} {
		s.halve()
		require.Equal(t, count, s.count)
	}
	succeed(3)
	require.Equal(t, 5, s.count)
	succeed(100)
	require.Equal(t, 16, s.count)
	require.True(t, s.free.TryAcquire(16))
	require.False(t, s.free.TryAcquire(1))
}
