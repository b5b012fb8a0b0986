package report

import (
	"errors"
	"sync"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
)

// Commands are what the user of a front end types, for the advice in messages.
type Commands struct {
	// Apply runs again, and Repair does so after a look at the cluster.
	Apply, Repair Own
	// Destroy deletes a set. Forget drops its state, and leaves its objects.
	Destroy, Forget Own
}

// Outlet is the one place where text leaves the engine, as an event or as an error. It is safe for concurrent use.
type Outlet struct {
	// Secrets are masked in what others have said. It learns more of them as the run goes on.
	Secrets *redact.Redactor
	// SecretNames are the names and settings that are masked even in kubewait's own words.
	SecretNames *redact.Redactor
	Commands    Commands
	// Emit hears of each event, from many goroutines.
	Emit func(Event)

	warned sync.Map
}

// Status replaces the line that shows progress.
func (o *Outlet) Status(line Message) { o.Emit(Status(o.Text(line))) }

// Note adds a line that stays.
func (o *Outlet) Note(line Message) { o.Emit(Note(o.Text(line))) }

// Warnf formats as Sprintf does. It shows each warning once.
func (o *Outlet) Warnf(format string, args ...any) {
	text := o.Text(Sprintf(format, args...))
	if _, isRepeated := o.warned.LoadOrStore(text, true); !isRepeated {
		o.Emit(Warning(text))
	}
}

// ObjectEnded tells how long an object took. The error is nil if it reached its goal.
func (o *Outlet) ObjectEnded(kind string, took time.Duration, err error) {
	o.Emit(ObjectEnded{kind, took, o.Error(err)})
}

// Text returns a message in the form that is safe to show.
func (o *Outlet) Text(message Message) string {
	return Literal(o.SecretNames.Redact(message.Text(o.Secrets)))
}

// Error returns an error whose text is safe to show, and for which errors.Is still holds. It passes nil on.
// All of an error that is no Message is searched for secrets.
func (o *Outlet) Error(err error) error {
	if err == nil {
		return nil
	}
	return safeError{Own(o.Text(Sprintf("%v", err))), err}
}

type safeError struct {
	Own
	cause error
}

func (e safeError) Error() string { return string(e.Own) }

// Is stands in for Unwrap, through which a caller could reach a text that is not safe.
func (e safeError) Is(target error) bool { return errors.Is(e.cause, target) }
