package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
)

var outcomeStyles = map[record.Outcome]style{
	record.Succeeded: green, record.Running: yellow, record.RolledBack: yellow, record.Failed: red,
	record.Interrupted: red,
}

func newHistoryCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "history SET",
		Short:   "List a set's revisions, and what each has changed",
		Long:    "List a set's revisions, the oldest first, in this machine's time.",
		Example: "  kubewait history shop -n shop",
		Args:    cobra.ExactArgs(1),
	}
	c := newConnection(command).forSets(command)
	command.RunE = func(command *cobra.Command, arguments []string) error {
		set, err := c.set(command.Context(), c.host(command, newProgress(command)), arguments[0])
		if err != nil {
			return err
		}
		p := newPage(command.OutOrStdout())
		if c.isJSON() {
			p.json(historyAsJSON(set.Record.History))
		} else {
			printHistory(p, set.Record.History)
		}
		return p.err
	}
	return command
}

func printHistory(p *page, history record.History) {
	var rows [][]cell
	var charts []string
	for _, run := range history {
		var lines []string
		if run.Restores > 0 {
			lines = append(lines, fmt.Sprint("rollback to ", run.Restores))
		}
		// A chart is named where it changes, and in the first row.
		for _, chart := range chartsOf(run) {
			if !slices.Contains(charts, chart) {
				lines = append(lines, "chart "+oneLine(chart))
			}
		}
		charts = chartsOf(run)
		lines = append(lines, changeLines(run.Changes)...)
		rows = append(rows, []cell{
			{text: strconv.Itoa(run.Revision)}, {text: run.Started.Local().Format("Mon 2006-01-02 15:04")},
			{string(run.Outcome), outcomeStyles[run.Outcome]}, {text: strings.Join(lines, "\n")},
		})
	}
	p.table([]string{"REVISION", "TIME", "OUTCOME", "CHANGES"}, rows)
}

func chartsOf(run record.Run) (charts []string) {
	for _, chart := range run.Charts {
		charts = append(charts, strings.TrimSpace(chart.Name+" "+chart.Version))
	}
	return charts
}

// namedInHistory is how many objects a line names.
const namedInHistory = 3

func changeLines(changes record.Changes) (lines []string) {
	add := func(verb string, names record.Names) {
		named := names.First[:min(len(names.First), namedInHistory)]
		switch rest := names.Count - len(named); {
		case names.Count == 0:
		case len(named) == 0:
			lines = append(lines, fmt.Sprintf("%s %d, with secret names", verb, rest))
		case rest > 0:
			lines = append(lines, oneLine(fmt.Sprintf("%s %s and %d more", verb, strings.Join(named, ", "), rest)))
		default:
			lines = append(lines, oneLine(verb+" "+strings.Join(named, ", ")))
		}
	}
	add("created", changes.Created)
	add("updated", changes.Updated)
	add("removed", changes.Removed)
	if len(lines) == 0 {
		return []string{"no object changed"}
	}
	return lines
}

type jsonRun struct {
	Revision int            `json:"revision"`
	Time     time.Time      `json:"time"`
	Ended    time.Time      `json:"ended,omitzero"`
	Outcome  record.Outcome `json:"outcome"`
	Restores int            `json:"restores,omitempty"`
	Charts   []record.Chart `json:"charts"`
	Changes  record.Changes `json:"changes"`
	// HasManifests is false for a revision that `diff` and `rollback` cannot use.
	HasManifests bool `json:"hasManifests"`
}

func historyAsJSON(history record.History) []jsonRun {
	runs := []jsonRun{}
	for _, run := range history {
		runs = append(runs, jsonRun{
			run.Revision, run.Started, run.Ended, run.Outcome, run.Restores, append([]record.Chart{}, run.Charts...),
			run.Changes, len(run.Slots) > 0,
		})
	}
	return runs
}
