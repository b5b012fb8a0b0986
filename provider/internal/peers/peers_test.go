package peers

import (
	"errors"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
)

func join(t *testing.T, engine string, answer Answer, err error) *Group {
	address := fmt.Sprint(t.Name(), os.Getpid(), engine)
	group, joinErr := Join(address, func(Question) (Answer, error) { return answer, err })
	require.NoError(t, joinErr)
	// The test may have left already.
	t.Cleanup(func() { _ = group.Leave() })
	return group
}

func TestOnlyTheOtherLivePluginsOfOneCommandAnswer(t *testing.T) {
	asker := join(t, "first", Answer{HasFailed: true}, nil)
	declaring := join(t, "first", Answer{Declared: inventory.Declared{Itself: true}}, nil)
	join(t, "first", Answer{}, nil)
	join(t, "second", Answer{Declared: inventory.Declared{Contents: true}}, nil)

	answer, err := asker.Ask(t.Context(), Question{})
	require.NoError(t, err)
	require.Equal(t, Answer{Declared: inventory.Declared{Itself: true}}, answer)

	require.NoError(t, declaring.Leave())
	answer, err = asker.Ask(t.Context(), Question{})
	require.NoError(t, err)
	require.Zero(t, answer)
}

func TestAPluginThatCannotTellIsAnError(t *testing.T) {
	join(t, "", Answer{}, errors.New("its cluster is down"))
	_, err := join(t, "", Answer{}, nil).Ask(t.Context(), Question{})
	require.ErrorContains(t, err, "its cluster is down")
}
