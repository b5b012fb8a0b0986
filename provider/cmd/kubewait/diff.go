package main

import (
	"errors"
	"strings"

	"github.com/pmezard/go-difflib/difflib"
	"github.com/spf13/cobra"
	"sigs.k8s.io/yaml"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

func newDiffCommand() *cobra.Command {
	var from, to int
	command := &cobra.Command{
		Use:     "diff SET --from N [--to M]",
		Short:   "Show the fields that differ between two revisions",
		Long:    "Show the fields that differ between two revisions. No revision holds a secret.",
		Example: "  kubewait diff shop -n shop --from 6",
		Args:    cobra.ExactArgs(1),
	}
	c := newConnection(command).forSets(command)
	command.Flags().IntVar(&from, "from", 0, "the earlier revision")
	command.Flags().IntVar(&to, "to", 0, "the later revision (default: the latest)")
	complete(command, "from", c.revisions)
	complete(command, "to", c.revisions)
	command.RunE = func(command *cobra.Command, arguments []string) error {
		if !command.Flags().Changed("from") {
			return errors.New("--from is missing; `kubewait history` lists the revisions")
		}
		set, err := c.set(command.Context(), c.host(command, newProgress(command)), arguments[0])
		if err != nil {
			return err
		}
		if !command.Flags().Changed("to") {
			to = set.Record.History.Latest().Revision
		}
		diffs, err := set.Compare(command.Context(), from, to)
		if err != nil {
			return err
		}
		p := newPage(command.OutOrStdout())
		switch {
		case c.isJSON():
			p.json(map[string]any{"from": from, "to": to, "objects": diffsAsJSON(diffs)})
		case len(diffs) == 0:
			p.sentencef("Revisions %d and %d have the same manifests.", from, to)
		default:
			p.sentencef("From revision %d to %d:", from, to)
			printDiffs(p, set.Namespace, diffs)
		}
		return p.err
	}
	return command
}

var actionStyles = map[engine.Action]style{
	engine.Create: green, engine.Update: yellow, engine.Remove: red, engine.RunHook: green, engine.Leave: faint,
}

// printDiffs cuts nothing short and wraps no value: a rollback applies what this shows.
func printDiffs(p *page, namespace string, diffs []engine.ObjectDiff) {
	for _, object := range diffs {
		p.line("")
		p.line(p.styled(actionStyles[object.Action], string(object.Action)) + " " +
			p.styled(bold, oneLine(nameIn(namespace, object.ID))))
		if object.Note != "" {
			for _, line := range wrapped(oneLine(object.Note), p.width-len(gap)) {
				p.line(gap + line)
			}
		}
		for _, field := range object.Fields {
			printField(p, field)
		}
	}
}

// contextLines is how many unchanged lines of a text stand around a change.
const contextLines = 2

func printField(p *page, field diff.Field) {
	if len(field.Path) > 0 {
		p.line(gap + oneLine(field.PathText()))
	}
	printTo := func(s style, sign string, lines []string) {
		for _, line := range lines {
			p.line(gap + gap + p.styled(s, sign+" "+report.Printable(line)))
		}
	}
	from, to := linesOf(field.From), linesOf(field.To)
	if field.IsEdited {
		from = []string{"(what someone has set in the cluster)"}
	}
	for i, hunk := range difflib.NewMatcher(from, to).GetGroupedOpCodes(contextLines) {
		if i > 0 {
			printTo(faint, " ", []string{"..."})
		}
		for _, edit := range hunk {
			if edit.Tag == 'e' {
				printTo(faint, " ", from[edit.I1:edit.I2])
				continue
			}
			printTo(red, "-", from[edit.I1:edit.I2])
			printTo(green, "+", to[edit.J1:edit.J2])
		}
	}
}

// linesOf writes a value as YAML, in which "1" is not 1. A text of several lines stands as it is.
func linesOf(plain any) []string {
	text, isText := plain.(string)
	switch {
	case plain == nil:
		return nil
	case isText && strings.Contains(text, "\n"):
		return strings.Split(text, "\n")
	}
	// A JSON value always encodes.
	encoded, _ := yaml.Marshal(plain)
	text = strings.NewReplacer("'[secret]'", "[secret]", "'[schema]'", "[schema]").Replace(string(encoded))
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

type jsonField struct {
	Path string `json:"path"`
	From any    `json:"from"`
	To   any    `json:"to"`
	// Edited marks a field that someone has changed in the cluster, and whose From is not known.
	Edited bool `json:"edited,omitempty"`
}

type jsonObjectDiff struct {
	jsonID
	Action engine.Action `json:"action"`
	Note   string        `json:"note,omitempty"`
	Fields []jsonField   `json:"fields"`
}

func diffsAsJSON(diffs []engine.ObjectDiff) []jsonObjectDiff {
	objects := []jsonObjectDiff{}
	for _, object := range diffs {
		fields := []jsonField{}
		for _, field := range object.Fields {
			fields = append(fields, jsonField{field.PathText(), field.From, field.To, field.IsEdited})
		}
		objects = append(objects, jsonObjectDiff{jsonID(object.ID), object.Action, object.Note, fields})
	}
	return objects
}
