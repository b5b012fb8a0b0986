package peers

import (
	"errors"
	"fmt"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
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

func TestAPluginThatListensAndGivesNoAnswerIsAnError(t *testing.T) {
	asker := join(t, "", Answer{}, nil)
	broken, err := net.Listen("unix", asker.prefix+"broken")
	require.NoError(t, err)
	defer func() { require.NoError(t, broken.Close()) }()
	go func() {
		for connection, err := broken.Accept(); err == nil; connection, err = broken.Accept() {
			_ = connection.Close()
		}
	}()
	_, err = asker.Ask(t.Context(), Question{})
	require.ErrorContains(t, err, "another kubewait provider")
}

func TestThePluginOfASocketWithNoListenerHasEnded(t *testing.T) {
	asker, killed := join(t, "", Answer{}, nil), join(t, "", Answer{HasFailed: true}, nil)
	_, err := asker.Ask(t.Context(), Question{})
	require.NoError(t, err)
	killed.listener.(*net.UnixListener).SetUnlinkOnClose(false)
	defer func() { require.NoError(t, os.Remove(killed.socket)) }()
	require.NoError(t, killed.Leave())

	// It may give a last answer while its connection closes.
	for answer := (Answer{HasFailed: true}); answer.HasFailed; {
		answer, err = asker.Ask(t.Context(), Question{})
		require.NoError(t, err)
	}
}

// unsteady fails its first Accept, as a process with too many open files does, and counts the others.
type unsteady struct {
	net.Listener
	hasFailed atomic.Bool
	accepted  atomic.Int32
}

func (l *unsteady) Accept() (net.Conn, error) {
	if !l.hasFailed.Swap(true) {
		return nil, syscall.EMFILE
	}
	connection, err := l.Listener.Accept()
	l.accepted.Add(1)
	return connection, err
}

func TestManyQuestionsShareAConnectionThatOutlastsAFailedAccept(t *testing.T) {
	asker := join(t, "", Answer{}, nil)
	inner, err := net.Listen("unix", asker.prefix+"unsteady")
	require.NoError(t, err)
	listener := &unsteady{Listener: inner}
	other, err := answering(listener, func(Question) (Answer, error) { return Answer{HasFailed: true}, nil })
	require.NoError(t, err)
	defer func() { require.NoError(t, other.Leave()) }()

	var questions sync.WaitGroup
	for range 500 {
		questions.Go(func() {
			answer, err := asker.Ask(t.Context(), Question{})
			assert.NoError(t, err)
			assert.True(t, answer.HasFailed)
		})
	}
	questions.Wait()
	require.EqualValues(t, 1, listener.accepted.Load())
}
