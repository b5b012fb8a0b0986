package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
)

// setStatus is a set with the verdict on each of its objects.
type setStatus struct {
	set     engine.Set
	objects []engine.ObjectStatus
	// err says why there are no verdicts.
	err error
}

// watchInterval is the pause between two looks of --watch.
const watchInterval = 2 * time.Second

func newStatusCommand() *cobra.Command {
	var watch bool
	command := &cobra.Command{
		Use:   "status [SET]",
		Short: "Show what is deployed, and whether it is ready",
		Long: "With no SET, show a line for each set. With one, show each of its objects, and\n" +
			"the cause of each that is not ready. It exits with 1 if any is not ready.",
		Example: "  kubewait status -A\n  kubewait status shop -n shop --watch",
		Args:    cobra.MaximumNArgs(1),
	}
	c := newConnection(command).forSets(command)
	command.Flags().BoolVarP(&watch, "watch", "w", false, "go on until all is ready, and no run is under way")
	command.RunE = func(command *cobra.Command, arguments []string) error {
		host := c.host(command, newProgress(command))
		screen := &screen{page: newPage(command.OutOrStdout())}
		for {
			statuses, err := c.look(command.Context(), host, arguments)
			if err != nil && screen.shown != "" && command.Context().Err() != nil {
				return errNotReady
			} else if err != nil {
				return err
			}
			screen.show(fmt.Sprint(statusesAsJSON(statuses)), func(p *page) { c.printStatuses(p, statuses, arguments) })
			verdict := cmp.Or(screen.page.err, verdictOf(statuses))
			isRunning := func(s setStatus) bool { return s.set.Record.LastRun().Outcome == record.Running }
			if !watch || (!errors.Is(verdict, errNotReady) && !slices.ContainsFunc(statuses, isRunning)) {
				return verdict
			}
			select {
			case <-command.Context().Done():
				return verdict
			case <-time.After(watchInterval):
			}
		}
	}
	return command
}

// screen prints again when there is news. On a terminal, the new text takes the place of the old.
type screen struct {
	page *page
	// shown stands for what was printed last, in so many lines.
	shown string
	lines int
}

func (s *screen) show(content string, printTo func(*page)) {
	if content == s.shown {
		return
	}
	var text strings.Builder
	switch {
	case s.shown == "":
	case s.page.inColour:
		text.WriteString(ansi.CursorUp(s.lines) + ansi.EraseScreenBelow)
	default:
		text.WriteString("\n")
	}
	printTo(&page{out: &text, width: s.page.width, inColour: s.page.inColour})
	s.shown, s.lines = content, strings.Count(text.String(), "\n")
	s.page.line(strings.TrimSuffix(text.String(), "\n"))
}

// look judges the set that the arguments name, or else every set.
func (c *connection) look(ctx context.Context, host engine.Host, arguments []string) ([]setStatus, error) {
	if len(arguments) == 1 {
		set, err := c.set(ctx, host, arguments[0])
		if err != nil {
			return nil, err
		}
		objects, err := set.Status(ctx)
		return []setStatus{{set, objects, nil}}, cmp.Or(err, ctx.Err())
	}
	sets, err := c.sets(ctx, host)
	statuses := make([]setStatus, len(sets))
	var looking sync.WaitGroup
	for i, set := range sets {
		looking.Go(func() {
			objects, err := set.Status(ctx)
			statuses[i] = setStatus{set, objects, err}
		})
	}
	looking.Wait()
	return statuses, cmp.Or(err, ctx.Err())
}

// verdictOf is nil if every object is known to be ready. One that is not counts for more than one that cannot be read.
func verdictOf(statuses []setStatus) (unknown error) {
	for _, status := range statuses {
		unknown = errors.Join(unknown, status.err)
		isUnknown := func(object engine.ObjectStatus) bool { return object.Condition == engine.Unknown }
		if i := slices.IndexFunc(status.objects, isUnknown); i >= 0 {
			unknown = errors.Join(unknown,
				fmt.Errorf("%s cannot be read: %s", status.objects[i].ID, status.objects[i].Cause))
		}
		if len(status.objects) > 0 && status.objects[0].Condition < engine.Unknown {
			return errNotReady
		}
	}
	return unknown
}

// tally counts the objects that are ready, and all that are meant to be.
func (s setStatus) tally() (ready, total int) {
	for _, object := range s.objects {
		if object.Condition == engine.Ready {
			ready++
		}
		if object.Condition != engine.Kept {
			total++
		}
	}
	return ready, total
}
