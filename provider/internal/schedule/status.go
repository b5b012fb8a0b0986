package schedule

import (
	"cmp"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// statusInterval spaces out status lines, since without a terminal Pulumi prints every one.
const statusInterval = 400 * time.Millisecond

// heartbeat is the longest silence of a wait. A CI system may end a job that prints nothing.
const heartbeat = time.Minute

// statusLine is the line that a front end shows beside a running resource. It follows one phase at a time.
type statusLine struct {
	// inUse is set once there is a line that the end of each phase must replace.
	inUse atomic.Bool
	last  report.LastLine
}

// follow shows a phase's progress whenever there is news and at each heartbeat, until stop is called.
// It does so from one goroutine, since each line is a blocking call to the engine.
func (s *statusLine) follow(progress *report.Progress, destroying bool, show func(report.Own)) (stop func()) {
	stopping := make(chan struct{})
	var showing sync.WaitGroup
	showing.Go(func() { s.showNews(progress, show, stopping) })
	return func() {
		close(stopping)
		showing.Wait()
		// Pulumi keeps the last line beside the finished resource, where "waiting" would be untrue.
		tally := s.last.After(progress.Tally(), destroying)
		if s.inUse.Load() {
			show(report.Own(tally.String()))
		}
	}
}

func (s *statusLine) showNews(progress *report.Progress, show func(report.Own), stopping <-chan struct{}) {
	ticker := time.NewTicker(statusInterval)
	defer ticker.Stop()
	var shown string
	var shownAt time.Time
	for {
		select {
		case <-stopping:
			return
		case <-ticker.C:
		}
		news := progress.Line(time.Time{})
		if news != "" && (news != shown || time.Since(shownAt) >= heartbeat) {
			show(report.Own(cmp.Or(progress.Line(time.Now()), news)))
			s.inUse.Store(true)
			shown, shownAt = news, time.Now()
		}
	}
}

func (w *Walker) showStatus(line report.Own) {
	if !w.IsQuiet {
		w.Waiters.Outlet.Status(line)
	}
}

// ShowLog shows a line of a container's output. It may take the place of the status line, until the phase ends.
func (w *Walker) ShowLog(line report.Own) {
	w.Waiters.Outlet.Note(line)
	w.status.inUse.Store(true)
}
