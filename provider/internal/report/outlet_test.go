package report

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func newOutlet(emit func(Event)) *Outlet {
	return &Outlet{
		Secrets:     redact.New(value.Hidden{Value: []any{"hunter2", "kept", "shop"}}),
		SecretNames: redact.New(value.Hidden{Value: "acquisition"}),
		Emit:        emit,
	}
}

func TestOnlyWhatIsKnownToBeOursEscapesTheSearchForSecrets(t *testing.T) {
	said := errors.New("hunter2 is kept")
	job := manifest.ID{Kind: "Job", Name: "shop"}
	for name, test := range map[string]struct {
		err  error
		want string
	}{
		"a plain error":        {said, "[secret] is [secret]"},
		"a plain wrapper":      {fmt.Errorf("kept: %w", said), "[secret]: [secret] is [secret]"},
		"the format":           {Errorf("kept: %w", said), "kept: [secret] is [secret]"},
		"a string":             {Errorf("%s: %w", "kept", said), "[secret]: [secret] is [secret]"},
		"a list":               {Errorf("%v %w", []string{"hunter2"}, said), "[[secret]] [secret] is [secret]"},
		"our own text":         {Errorf("%s: %w", Own("kept"), said), "kept: [secret] is [secret]"},
		"an identity":          {Errorf("%s: %w", job, said), job.String() + ": [secret] is [secret]"},
		"a secret name":        {Errorf("acquisition: %w", said), "[secret]: [secret] is [secret]"},
		"a colour tag":         {Errorf("<{%%reset%%}>%w", said), "<{ %reset%}>[secret] is [secret]"},
		"a message in another": {Errorf("a %w", Errorf("kept %w", said)), "a kept [secret] is [secret]"},
		"joined errors": {
			Join(nil, OwnError(errors.New("kept")), nil, said), "kept\n[secret] is [secret]",
		},
	} {
		outlet := newOutlet(nil)
		safe := outlet.Error(test.err)
		require.EqualError(t, safe, test.want, name)
		require.EqualError(t, outlet.Error(safe), test.want, name)
		require.ErrorIs(t, safe, said, name)
		require.NoError(t, errors.Unwrap(safe), name)
	}
}

func TestEachEventIsSafeAndAWarningComesOnce(t *testing.T) {
	var events []Event
	outlet := newOutlet(func(event Event) { events = append(events, event) })
	outlet.Warnf("saw %s", "hunter2")
	outlet.Warnf("saw %s", "hunter2")
	outlet.Note(Sprintf("noted %s", "hunter2"))
	outlet.Status(Own("at acquisition"))
	outlet.ObjectEnded("Job", time.Second, errors.New("hunter2"))

	want := []Event{Warning("saw [secret]"), Note("noted [secret]"), Status("at [secret]")}
	require.Len(t, events, 4)
	require.Equal(t, want, events[:3])
	require.EqualError(t, events[3].(ObjectEnded).Err, "[secret]")
}
