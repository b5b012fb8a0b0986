package main

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
)

var conditionStyles = map[engine.Condition]style{
	engine.Failed: red, engine.Missing: red, engine.Pending: yellow, engine.Unknown: yellow, engine.Kept: faint,
	engine.Ready: green,
}

func (c *connection) printStatuses(p *page, statuses []setStatus, arguments []string) {
	switch {
	case c.isJSON() && len(arguments) == 1:
		p.json(statusesAsJSON(statuses)[0])
	case c.isJSON():
		p.json(statusesAsJSON(statuses))
	case len(arguments) == 1:
		printObjects(p, statuses[0])
	case len(statuses) == 0:
		p.sentencef("There is no set in %s.", c.place())
	default:
		printSets(p, statuses, c.allNamespaces)
	}
}

func printSets(p *page, statuses []setStatus, withNamespaces bool) {
	headings := []string{"NAMESPACE", "SET", "STACK", "READY", "REVISION", "LAST RUN"}
	var rows [][]cell
	for _, status := range statuses {
		r := status.set.Record
		count, revision, lastRun := cell{"?", yellow}, "?", cell{"unreadable", yellow}
		if status.set.Err == nil {
			revision = strconv.Itoa(r.History.Latest().Revision)
			lastRun = cell{r.Outcome() + ", " + ago(r.LastRun()), outcomeStyles[r.LastRun().Outcome]}
		}
		if status.err == nil {
			ready, total := status.tally()
			count = cell{fmt.Sprint(ready, "/", total), green}
			if ready < total {
				count.style = conditionStyles[status.objects[0].Condition]
			}
		}
		name := cmp.Or(r.Name, status.set.Name)
		rows = append(rows, []cell{
			{text: status.set.Namespace}, {text: name}, {text: r.Stack}, count, {text: revision}, lastRun,
		})
	}
	if !withNamespaces {
		headings = headings[1:]
		for i := range rows {
			rows[i] = rows[i][1:]
		}
	}
	p.table(headings, rows)
}

func printObjects(p *page, status setStatus) {
	r := status.set.Record
	ready, total := status.tally()
	last := r.History.Latest()
	revision := strconv.Itoa(last.Revision)
	if last.Restores > 0 {
		revision += fmt.Sprint(", a rollback to ", last.Restores)
	}
	lastRun := p.styled(outcomeStyles[r.LastRun().Outcome], oneLine(r.Outcome())) + ", " + ago(r.LastRun())
	if r.LastRun().Outcome == record.Running {
		lastRun += " (a killed run looks the same)"
	}
	for _, fact := range [][2]string{
		{"Set", oneLine(r.Name) + ", in namespace " + status.set.Namespace}, {"Stack", oneLine(r.Stack)},
		{"Revision", revision}, {"Last run", lastRun}, {"Charts", oneLine(strings.Join(chartsOf(last), ", "))},
		{"Ready", fmt.Sprint(ready, " of ", total)},
	} {
		if fact[1] != "" {
			p.sentencef("%-10s%s", fact[0]+":", fact[1])
		}
	}
	var rows [][]cell
	for _, object := range status.objects {
		condition := cell{object.Condition.String(), conditionStyles[object.Condition]}
		rows = append(rows, []cell{{text: nameIn(status.set.Namespace, object.ID)}, condition, detailOf(object)})
	}
	if len(rows) > 0 {
		p.line("")
		p.table([]string{"OBJECT", "STATUS", "DETAIL"}, rows)
	}
}

// detailOf has the lines that the failure report would.
func detailOf(object engine.ObjectStatus) cell {
	if object.Condition >= engine.Kept {
		return cell{oneLine(object.Cause), faint}
	}
	lines := []string{oneLine(object.Cause)}
	add := func(label string, texts ...string) {
		for _, text := range texts {
			if text != "" {
				lines = append(lines, label+": "+oneLine(text))
			}
		}
	}
	add("pod", object.Diagnosis.Pod)
	add("status", object.Diagnosis.Conditions...)
	add("event", object.Diagnosis.Events...)
	return cell{text: strings.Join(lines, "\n")}
}

// nameIn names an object as Kind/name, with its namespace only if that is another.
func nameIn(namespace string, id manifest.ID) string {
	if id.Namespace == namespace {
		id.Namespace = ""
	}
	return id.Kind + "/" + id.Path()
}

func ago(run record.Run) string {
	at := run.Ended
	if at.IsZero() {
		at = run.Started
	}
	return duration.HumanDuration(max(time.Since(at), 0)) + " ago"
}

// jsonID is an object in the JSON of any command.
type jsonID struct {
	Group     string `json:"group"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

type jsonObjectStatus struct {
	jsonID
	Status     string   `json:"status"`
	Cause      string   `json:"cause"`
	Pod        string   `json:"pod,omitempty"`
	Conditions []string `json:"conditions,omitempty"`
	Events     []string `json:"events,omitempty"`
}

type jsonSetStatus struct {
	Name      string             `json:"name"`
	Namespace string             `json:"namespace"`
	Stack     string             `json:"stack"`
	Revision  int                `json:"revision"`
	Outcome   string             `json:"outcome"`
	Time      time.Time          `json:"time,omitzero"`
	Ready     bool               `json:"ready"`
	Error     string             `json:"error,omitempty"`
	Objects   []jsonObjectStatus `json:"objects"`
}

func statusesAsJSON(statuses []setStatus) []jsonSetStatus {
	all := []jsonSetStatus{}
	for _, status := range statuses {
		r := status.set.Record
		one := jsonSetStatus{
			Name: r.Name, Namespace: status.set.Namespace, Stack: r.Stack, Revision: r.History.Latest().Revision,
			Outcome: r.Outcome(), Time: r.LastRun().Started, Ready: verdictOf([]setStatus{status}) == nil,
			Objects: []jsonObjectStatus{},
		}
		if status.err != nil {
			one.Error = status.err.Error()
		}
		for _, o := range status.objects {
			one.Objects = append(one.Objects, jsonObjectStatus{
				jsonID(o.ID), o.Condition.String(), o.Cause,
				o.Diagnosis.Pod, o.Diagnosis.Conditions, o.Diagnosis.Events,
			})
		}
		all = append(all, one)
	}
	return all
}
