package report

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func TestAStreamedLineIsMaskedAndInert(t *testing.T) {
	redactor := redact.New(value.Hidden{Value: []any{"hunter2", "app"}}).Sparing(&redact.PublicNames{})
	padding := strings.Repeat("x", longestLine-3)
	for line, want := range map[string]string{
		"app logs in with hunter2\r\n": "[secret] logs in with [secret]",
		"hun\x1b[1mter2\x1b[2J\a":      "[secret]",
		"<{%fg 1%}>red":                "<{ %fg 1%}>red",
		"<{\x1b[0m%reset%}>":           "<{ %reset%}>",
		"\xff":                         "?",
		padding + "hunter2":            padding + "[se...",
	} {
		var shown string
		NewTranscript(redactor, func(line Own) { shown = string(line) }).Add("app-0", "app", line)
		require.Equal(t, "[app-0/app] "+want, shown)
	}
}

func TestATranscriptSaysOnceThatItIsFull(t *testing.T) {
	var shown []string
	transcript := NewTranscript(redact.New(), func(line Own) { shown = append(shown, string(line)) })
	for i := range MostStreamedLines + 5 {
		require.Equal(t, i > MostStreamedLines, transcript.IsFull())
		transcript.Add("pod", "app", "line")
	}
	require.Len(t, shown, MostStreamedLines+1)
	require.Contains(t, shown[MostStreamedLines], "no more is shown after 1000 lines")
}
