package plan

import (
	"fmt"
	"regexp"
	"strings"
)

// Text lists the objects step by step, each with what it waits for and why.
func (v View) Text() string {
	into := map[string][]EdgeView{}
	for _, edge := range v.Edges {
		into[edge.To] = append(into[edge.To], edge)
	}
	var text strings.Builder
	step := 0
	for _, object := range v.Objects {
		if object.Step != step {
			step = object.Step
			fmt.Fprintf(&text, "Step %d\n", step)
		}
		fmt.Fprintf(&text, "  %s\n", object.ID)
		for _, edge := range into[object.ID] {
			if edge.Until == untilApplied {
				edge.From += " is applied"
			}
			fmt.Fprintf(&text, "      after %s: %s (%s)\n", edge.From, edge.Reason, edge.Strength)
		}
		for _, need := range object.Needs {
			fmt.Fprintf(&text, "      once %s exists\n", need)
		}
	}
	if len(v.Idle) > 0 {
		fmt.Fprintf(&text, "Not applied\n  %s\n", strings.Join(v.Idle, "\n  "))
	}
	return text.String()
}

// Mermaid draws the plan as a flowchart, in which a preferred edge is dotted.
func (v View) Mermaid() string {
	var text strings.Builder
	text.WriteString("flowchart TD\n")
	nodes := map[string]string{}
	node := func(label, shape string) string {
		if nodes[label] == "" {
			nodes[label] = fmt.Sprint("n", len(nodes))
			fmt.Fprintf(&text, "  %s"+shape+"\n", nodes[label], mermaidText(label))
		}
		return nodes[label]
	}
	for _, object := range v.Objects {
		node(object.ID, "[%s]")
	}
	gates := map[string]bool{}
	for _, gate := range v.Gates {
		gates[node(gate, "{{%s}}")] = true
	}
	for _, edge := range v.Edges {
		arrow := "-->"
		if edge.Strength == preferredEdge {
			arrow = "-.->"
		}
		if from, to := nodes[edge.From], nodes[edge.To]; gates[from] || gates[to] {
			fmt.Fprintf(&text, "  %s %s %s\n", from, arrow, to)
		} else {
			fmt.Fprintf(&text, "  %s %s|%s| %s\n", from, arrow, mermaidText(edge.Reason), to)
		}
	}
	for _, object := range v.Objects {
		for _, need := range object.Needs {
			from := node(need, "([%s])")
			fmt.Fprintf(&text, "  %s -->|\"must exist\"| %s\n", from, nodes[object.ID])
		}
	}
	return text.String()
}

var mermaidSyntax = regexp.MustCompile(`[^\pL\pN ./,()-]`)

// mermaidText writes as an entity every character that could be syntax, HTML or Markdown.
func mermaidText(label string) string {
	return `"` + mermaidSyntax.ReplaceAllStringFunc(label, func(character string) string {
		return fmt.Sprintf("#%d;", []rune(character)[0])
	}) + `"`
}
