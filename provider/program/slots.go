package program

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// Slots counts this provider's creates and updates. Each holds one of Pulumi's --parallel slots while it waits, so
// enough of them keep Pulumi from starting the resource that they wait for.
type Slots struct {
	// held goes on counting a run that has timed out, so that waits which end together all report the full number.
	held atomic.Int32
}

// assumedSlots is the default of --parallel. Pulumi does not tell a provider of the flag itself.
func assumedSlots() int {
	if limit, err := strconv.Atoi(os.Getenv("PULUMI_PARALLEL")); err == nil && limit > 0 {
		return limit
	}
	return 4 * runtime.GOMAXPROCS(0)
}

// Annotate adds to the status line of a wait that the slots seem to be full.
func (s *Slots) Annotate(line string) string {
	running := int(s.held.Load())
	// A line with no reason in brackets is only a count.
	if running < assumedSlots() || !strings.Contains(line, " (") {
		return line
	}
	return fmt.Sprintf("%s; waits hold %d of Pulumi's --parallel slots, which may be all", line, running)
}

// Hold counts a run until release is called, which adds to the report of a timeout that the run may have been starved.
// One that observes someone else's object may be so even alone, under a limit of 1.
func (s *Slots) Hold(observes bool) (release func(outcome *error)) {
	s.held.Add(1)
	return func(outcome *error) {
		if !errors.Is(*outcome, context.DeadlineExceeded) {
			s.held.Add(-1)
			return
		}
		if held := int(s.held.Load()); observes || held >= min(2, assumedSlots()) {
			*outcome = report.Errorf("%w\n  Waits held %d of Pulumi's --parallel slots. If that was all of them, "+
				"Pulumi could not start what they wait for: name that resource in `dependsOn`, or raise --parallel",
				*outcome, held)
		}
	}
}
