package engine

import (
	"context"
	"io"
	"log/slog"
	"strings"
	"sync"
)

// transcript collects what the provider says in the calls of one test.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(text []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(text)
}

type outputKey struct{}

// withOutput returns a context whose calls write each of their messages to output.
func withOutput(ctx context.Context, output io.Writer) context.Context {
	return context.WithValue(ctx, outputKey{}, output)
}

// toOutput hands each message to the output in its call's context.
type toOutput struct{ slog.Handler }

func (toOutput) Enabled(context.Context, slog.Level) bool { return true }

// WithAttrs keeps the handler for status lines, which have an attribute.
func (h toOutput) WithAttrs([]slog.Attr) slog.Handler { return h }

func (toOutput) Handle(ctx context.Context, record slog.Record) error {
	output, ok := ctx.Value(outputKey{}).(io.Writer)
	if !ok {
		return nil
	}
	_, err := io.WriteString(output, record.Message+"\n")
	return err
}

// said returns the provider's messages since it was last asked.
func (f *fixture) said() string {
	f.transcript.mu.Lock()
	defer f.transcript.mu.Unlock()
	defer f.transcript.text.Reset()
	return strings.TrimSuffix(f.transcript.text.String(), "\n")
}

// previews returns what a preview of a program says.
func (f *fixture) previews(program program) string {
	f.said()
	f.NoError(f.preview(f.Ctx, program))
	return f.said()
}
