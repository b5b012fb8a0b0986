package dialect

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestKraneDurations(t *testing.T) {
	for text, expected := range map[string]time.Duration{
		"45s": 45 * time.Second, "  3m  ": 3 * time.Minute, "0.25H": 15 * time.Minute,
		"pt30s": 30 * time.Second, "1h30m": 90 * time.Minute,
		"P1D": 24 * time.Hour, "1.9s": time.Second,

		"": 0, "0s": 0, "-1s": 0, "1d": 0, "500ms": 0, "P1M": 0,
	} {
		parsed, err := parseKraneDuration(text)
		require.Equal(t, expected == 0, err != nil, text)
		if err == nil {
			require.Equal(t, expected, *parsed)
		}
	}
}
