package panics

import (
	"io"
	"testing"

	"github.com/stretchr/testify/require"
)

func explode() { panic("hunter2") }

func TestAPanicBecomesAnErrorAndItsStackIsLogged(t *testing.T) {
	var logged string
	ctx := WithLog(t.Context(), func(stack string) { logged = stack })
	err := func() (err error) {
		defer Recover(ctx, &err)
		explode()
		return nil
	}()
	require.EqualError(t, err, "internal error in kubewait: hunter2")
	require.Contains(t, logged, "panics.explode")
	require.NotContains(t, logged, "hunter2")
}

func TestAnOrdinaryErrorIsLeftAlone(t *testing.T) {
	err := func() (err error) {
		defer Recover(t.Context(), &err)
		return io.EOF
	}()
	require.Equal(t, io.EOF, err)
}
