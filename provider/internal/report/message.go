package report

import (
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
)

// Message is text that knows which of its parts are kubewait's own words. Those are not searched for secrets: where
// a secret happens to be a common word, the gap in a known sentence would give it away.
type Message interface {
	// Text returns the message with no secret in what others have said.
	Text(secrets *redact.Redactor) string
}

// Own is text that holds only kubewait's words, the names of objects and the paths of fields.
type Own string

// Text returns it as it is.
func (o Own) Text(*redact.Redactor) string { return string(o) }

// Sprintf returns a message in which the format is kubewait's own. Each argument is searched for secrets, unless it is
// an identity, a number or a Message.
func Sprintf(format string, args ...any) Message {
	return formatted{format, args, fmt.Sprintf(format, args...)}
}

type formatted struct {
	format string
	args   []any
	raw    string
}

func (f formatted) String() string { return f.raw }

func (f formatted) Text(secrets *redact.Redactor) string {
	safe := make([]any, len(f.args))
	for i, arg := range f.args {
		switch arg := arg.(type) {
		case manifest.ID, manifest.Target, schema.GroupKind, int, time.Duration:
			safe[i] = arg
		case Message:
			safe[i] = arg.Text(secrets)
		default:
			safe[i] = secrets.Redact(fmt.Sprint(arg))
		}
	}
	return fmt.Sprintf(strings.ReplaceAll(f.format, "%w", "%v"), safe...)
}

// Errorf is Sprintf for an error. Like fmt.Errorf, it wraps the argument of each %w.
func Errorf(format string, args ...any) error {
	err := fmt.Errorf(format, args...)
	return messageError{formatted{format, args, err.Error()}, err}
}

// OwnError is Own for an error. It passes nil on.
func OwnError(err error) error {
	if err == nil {
		return nil
	}
	return messageError{Own(err.Error()), err}
}

// Join is errors.Join for errors that may be messages.
func Join(errs ...error) (joined error) {
	for _, err := range errs {
		if joined == nil {
			joined = err
		} else if err != nil {
			joined = Errorf("%w\n%w", joined, err)
		}
	}
	return joined
}

type messageError struct {
	Message
	err error
}

func (e messageError) Error() string { return e.err.Error() }
func (e messageError) Unwrap() error { return e.err }
