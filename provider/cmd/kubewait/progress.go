package main

import (
	"io"
	"sync"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// progress shows a run's events. On a terminal, each status line takes the place of the one before.
type progress struct {
	mu         sync.Mutex
	page       *page
	isTerminal bool
	isShowing  bool
}

func newProgress(command *cobra.Command) *progress {
	out := command.ErrOrStderr()
	return &progress{page: newPage(out), isTerminal: isTerminal(out)}
}

func (p *progress) show(event engine.Event) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch event := event.(type) {
	case report.Status:
		if p.erase(); p.isTerminal {
			p.write(ansi.Truncate(oneLine(string(event)), p.page.width-1, "…"))
			p.isShowing = true
		} else {
			p.page.line(oneLine(string(event)))
		}
	case report.Note:
		p.erase()
		p.page.line(report.Printable(string(event)))
	case report.Warning:
		p.erase()
		p.page.line(p.page.styled(yellow, "warning: ") + report.Printable(string(event)))
	}
}

// end takes the status line away.
func (p *progress) end() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.erase()
}

func (p *progress) erase() {
	if p.isShowing {
		p.write("\r" + ansi.EraseEntireLine)
		p.isShowing = false
	}
}

// write ignores errors: a run goes on without its progress.
func (p *progress) write(text string) { _, _ = io.WriteString(p.page.out, text) }
