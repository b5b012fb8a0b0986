package engine

import (
	"context"
	"log/slog"
	"strings"
	"sync"
)

// transcript collects what the provider says in the calls of one test.
type transcript struct {
	mu    sync.Mutex
	lines []string
}

type transcriptKey struct{}

// toTranscript hands each message to the transcript in its call's context.
type toTranscript struct{ slog.Handler }

func (toTranscript) Enabled(context.Context, slog.Level) bool { return true }

func (toTranscript) Handle(ctx context.Context, record slog.Record) error {
	if t, ok := ctx.Value(transcriptKey{}).(*transcript); ok {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.lines = append(t.lines, record.Message)
	}
	return nil
}

// said returns the provider's messages since it was last asked.
func (f *fixture) said() string {
	f.transcript.mu.Lock()
	defer f.transcript.mu.Unlock()
	text := strings.Join(f.transcript.lines, "\n")
	f.transcript.lines = nil
	return text
}

// previews returns what a preview of a program says.
func (f *fixture) previews(program program) string {
	f.said()
	f.NoError(f.preview(f.Ctx, program))
	return f.said()
}
