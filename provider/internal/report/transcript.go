package report

import (
	"fmt"
	"strings"
	"sync"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
)

// MostStreamedLines is the cap on the output of one Job or Pod. Pulumi keeps each line, and prints it again at the end.
const MostStreamedLines = 1000

// Transcript shows the output of one Job or Pod, line by line. It is safe for concurrent use.
type Transcript struct {
	redactor *redact.Redactor
	show     func(Own)

	mu    sync.Mutex
	lines int
}

// NewTranscript returns one that hands each line, safe to print, to show.
func NewTranscript(redactor *redact.Redactor, show func(Own)) *Transcript {
	return &Transcript{redactor: redactor, show: show}
}

// Add shows one line of a container's output. The first line past the cap says so, and later ones are dropped.
func (t *Transcript) Add(pod, container, line string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.lines++
	switch {
	case t.lines > MostStreamedLines+1:
		return
	case t.lines > MostStreamedLines:
		line = fmt.Sprintf("(no more is shown after %d lines; `kubectl logs` has the rest)", MostStreamedLines)
	default:
		// It is cut only once it is masked, since half of a secret cannot be recognized.
		line = strings.TrimRight(Sanitize(line, t.redactor), " \t\n")
	}
	if len(line) > longestLine {
		line = strings.ToValidUTF8(line[:longestLine], "") + "..."
	}
	source := "[" + pod + "/" + container + "]"
	t.redactor.Public().Add(source)
	t.show(Own(t.redactor.Redact(source) + " " + line))
}

// IsFull reports whether the cap has been passed, so that there is no use in reading on.
func (t *Transcript) IsFull() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.lines > MostStreamedLines
}
