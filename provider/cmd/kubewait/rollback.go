package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// rollback is one run of that command.
type rollback struct {
	*connection
	command    *cobra.Command
	yes, force bool
	timeout    time.Duration
}

func newRollbackCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "rollback SET [N]",
		Short: "Restore an earlier revision, and wait until it is ready",
		Long: "Show what would change, ask, restore revision N and wait. N defaults to the last\n" +
			"success before the latest revision. Secret values stay as they are. The next\n" +
			"`pulumi up` applies the program again. It exits with 1 if it fails.",
		Example: "  kubewait rollback shop -n shop\n  kubewait rollback shop 6 -n shop --yes",
		Args:    cobra.RangeArgs(1, 2),
	}
	r := &rollback{connection: newConnection(command).forSets(command), command: command}
	command.Flags().BoolVarP(&r.yes, "yes", "y", false, "do not ask")
	command.Flags().BoolVar(&r.force, "force", false, "go on though a run is under way, or was killed")
	command.Flags().DurationVar(&r.timeout, "timeout", 0, "a limit for all of it (default: each object's own)")
	command.RunE = func(_ *cobra.Command, arguments []string) (err error) {
		number := 0
		if len(arguments) == 2 {
			if number, err = strconv.Atoi(arguments[1]); err != nil || number < 1 {
				return fmt.Errorf("%q is not the number of a revision; `kubewait history` lists them", arguments[1])
			}
		}
		return r.run(arguments[0], number)
	}
	return command
}

func (r *rollback) run(name string, number int) error {
	progress := newProgress(r.command)
	defer progress.end()
	set, restore, err := r.prepare(progress, name, number)
	if err != nil {
		return err
	}
	// Standard output has only the JSON.
	p := newPage(r.command.OutOrStdout())
	shown := p
	if r.isJSON() {
		shown = newPage(r.command.ErrOrStderr())
	}
	if restore.Writes() {
		shown.sentencef("A rollback of %s to revision %d will:", oneLine(name), restore.Revision)
	} else {
		shown.sentencef("%s has nothing to restore from revision %d.", oneLine(name), restore.Revision)
	}
	printDiffs(shown, set.Namespace, restore.Changes)
	if shown.err != nil {
		return shown.err
	}

	revision := set.Record.History.Latest().Revision
	if restore.Writes() {
		shown.line("")
		if restore, err = r.confirm(progress, name, restore); err != nil {
			return err
		}
		if revision, err = r.restore(restore); err != nil {
			return err
		}
		progress.end()
		shown.sentencef("%s is back at revision %d, as revision %d. The next `pulumi up` applies the program again.",
			oneLine(name), restore.Revision, revision)
	}
	if r.isJSON() {
		objects := diffsAsJSON(restore.Changes)
		p.json(map[string]any{"revision": revision, "restores": restore.Revision, "objects": objects})
	}
	return p.err
}

func (r *rollback) prepare(progress *progress, name string, number int) (engine.Set, *engine.Restore, error) {
	set, err := r.set(r.command.Context(), r.host(r.command, progress), name)
	if err != nil {
		return set, nil, err
	}
	if last := set.Record.LastRun(); last.Outcome == record.Running && !r.force {
		return set, nil, failure{fmt.Errorf("a run of %s is under way: it began %s, and has not ended.\n"+
			"Wait for it or, if it was killed, add --force", name, ago(last))}
	}
	previous, _ := set.Record.History.Previous()
	if number = cmp.Or(number, previous.Revision); number == 0 {
		return set, nil, failure{fmt.Errorf("%s has no earlier revision that succeeded", name)}
	}
	again := report.Own(fmt.Sprint(r.command.CommandPath(), " ", name, " ", number))
	restore, err := set.PrepareRestore(r.command.Context(), number, report.Commands{Apply: again, Repair: again})
	progress.end()
	return set, restore, err
}

// confirm asks. Since that takes time, it then works the rollback out again, and returns that if it is the same.
func (r *rollback) confirm(progress *progress, name string, shown *engine.Restore) (*engine.Restore, error) {
	if r.yes {
		return shown, nil
	}
	r.command.PrintErr("Roll back? [y/N] ")
	answers := make(chan string, 1)
	go func() {
		// The end of the input is a no.
		answer, _ := bufio.NewReader(r.command.InOrStdin()).ReadString('\n')
		answers <- answer
	}()
	var answer string
	select {
	case answer = <-answers:
	case <-r.command.Context().Done():
	}
	if !isTerminal(r.command.InOrStdin()) || !strings.HasSuffix(answer, "\n") {
		r.command.PrintErrln()
	}
	if answer = strings.ToLower(strings.TrimSpace(answer)); answer != "y" && answer != "yes" {
		return nil, failure{errors.New("not confirmed, so nothing was written; --yes does not ask")}
	}
	_, current, err := r.prepare(progress, name, shown.Revision)
	if err == nil && !current.IsSameAs(shown) {
		err = failure{errors.New("the set has changed since that was shown, so nothing was written; run again")}
	}
	return current, err
}

func (r *rollback) restore(restore *engine.Restore) (revision int, err error) {
	ctx := r.command.Context()
	if r.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, r.timeout)
		defer cancel()
	}
	if revision, err = restore.Run(ctx); err != nil {
		return 0, failure{err}
	}
	return revision, nil
}
