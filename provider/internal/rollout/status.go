package rollout

import (
	"cmp"
	"sync"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// statusInterval spaces out status lines, since without a terminal Pulumi prints every one.
const statusInterval = 400 * time.Millisecond

// statusLine is the line that Pulumi shows beside a running resource. It follows one phase at a time.
type statusLine struct {
	show func(string)
	// inUse is set once there is a line that the end of each phase must replace.
	inUse bool
}

// follow shows a phase's progress whenever there is news, until stop is called.
// It does so from one goroutine, since each line is a blocking call to the engine.
func (s *statusLine) follow(progress *report.Progress) (stop func()) {
	stopping := make(chan struct{})
	var showing sync.WaitGroup
	showing.Go(func() { s.showNews(progress, stopping) })
	return func() {
		close(stopping)
		showing.Wait()
		// Pulumi keeps the last line beside the finished resource, where "waiting" would be untrue.
		if s.inUse {
			s.show(progress.Tally().String())
		}
	}
}

func (s *statusLine) showNews(progress *report.Progress, stopping <-chan struct{}) {
	ticker := time.NewTicker(statusInterval)
	defer ticker.Stop()
	var shown string
	for {
		select {
		case <-stopping:
			return
		case <-ticker.C:
		}
		if news := progress.Line(time.Time{}); news != "" && news != shown {
			s.show(cmp.Or(progress.Line(time.Now()), news))
			s.inUse = true
			shown = news
		}
	}
}
