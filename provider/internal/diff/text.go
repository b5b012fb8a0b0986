package diff

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

func (a Action) String() string {
	return [...]string{
		"prune", "recreate", "keep", "prune", "adopt", "rerun", "restart", "replace", "update", "repair", "create",
		"apply", "adopt", "wait for", "leave",
	}[a]
}

func (c Change) action() string {
	if c.IsUncertain {
		return "may " + c.Action.String()
	}
	return "will " + c.Action.String()
}

// mostChanges is how many get a line of their own.
const mostChanges = 40

// Lines has one for each of the gravest changes, and counts the rest by kind. The function is that of
// report.HowToDeleteData.
func Lines(changes []Change, deleteDataInput func(manifest.ID) string) (lines []string) {
	changes = slices.SortedStableFunc(slices.Values(changes), func(a, b Change) int {
		return cmp.Or(cmp.Compare(a.Action, b.Action), a.ID.Compare(b.ID))
	})
	var actions []string
	counts := map[string]map[string]int{}
	for i, change := range changes {
		if i < mostChanges {
			lines = append(lines, fmt.Sprint(change.action(), " ", change.ID, change.detail(deleteDataInput)))
			continue
		}
		if counts[change.action()] == nil {
			actions = append(actions, change.action())
			counts[change.action()] = map[string]int{}
		}
		counts[change.action()][change.ID.Kind]++
	}
	for _, action := range actions {
		var kinds []string
		for _, kind := range slices.Sorted(maps.Keys(counts[action])) {
			kinds = append(kinds, fmt.Sprint(counts[action][kind], " ", kind))
		}
		lines = append(lines, action+" more: "+strings.Join(kinds, ", "))
	}
	return lines
}

// mostFields is how many a line names.
const mostFields = 6

const liveValue = "a value that it takes from the cluster"

var causeTexts = map[Cause]string{
	Adoptable:                  ", or adopt it",
	MadeEveryUpdate:            ", as each update does",
	ReplacedEveryUpdate:        ", as each update does",
	MadeOnce:                   ", a hook of the install alone",
	Missing:                    " again: it is missing",
	Unready:                    ": it is not ready",
	RunEdited:                  ": its spec changed",
	RunFailed:                  ": it failed",
	RunsEveryUpdate:            ": rerun is everyUpdate",
	Outdated:                   ": " + liveValue + " has changed",
	MaybeConfigurationOutdated: ": " + liveValue + ", or a Secret or ConfigMap that it uses, has changed",
	ConfigurationOutdated:      ": a Secret or ConfigMap that it uses has changed",
	RestartOnChangeEdited:      ": restartOnChange changes its Pod template",
	DeclaredElsewhere:          " to another resource",
}

// detail follows the object's name, with its own punctuation.
func (c Change) detail(deleteDataInput func(manifest.ID) string) string {
	cause := causeTexts[c.Cause]
	switch c.Cause {
	case Edited:
		cause = ": " + report.List(c.Fields, mostFields)
	case Adopted:
		cause = " as it is"
		if c.Action != AdoptAsItIs {
			cause = ", which exists, and change " + report.List(c.Fields, mostFields)
		}
	case InDoubt:
		cause = ", which the last update left in doubt"
		if c.Action == Recreate {
			cause = ": the last update left it in doubt"
		}
	case Drifted:
		cause = ": " + strings.Join(c.Fields, ", ")
		if slices.Contains(c.Fields, fields.DigestPath) {
			cause = ", which a run that the state does not know of has written"
		}
	case ConfigurationEdited:
		cause = ": " + c.Source.String() + " changes"
	case BindingEdited:
		cause = ": it takes a value from " + c.Source.String()
	case Protected:
		cause = ": " + c.Reason
	case HoldsData:
		cause = fmt.Sprintf(": %s. %s", c.Reason, report.HowToDeleteData(c.ID, deleteDataInput))
	}
	switch {
	case c.Action == Erase:
		return ", with any data that it holds"
	case c.Caveat == LosesData:
		return ", and lose its data" + cause
	case c.Caveat == WouldLoseData:
		return fmt.Sprintf("%s (%s is immutable, and a new object would not have the data)", cause, c.Immutable)
	case c.Caveat == NeedsRecreate:
		return fmt.Sprintf("%s (%s is immutable, so this needs `recreate`)", cause, c.Immutable)
	case c.Caveat == GrowsDisks:
		return cause + " (its claims grow, if their class allows that)"
	case c.Caveat == GrowsDisksOrRecreates:
		return cause + " (its claims grow; if they cannot, it is recreated and may lose its data)"
	case c.Caveat == MayRecreate:
		return cause + " (or may recreate it, if that is immutable)"
	case c.Caveat == RestartsPods:
		return cause + " (which restarts its Pods)"
	case c.Caveat == RestartsToo:
		return cause + ", and restart it for " + c.Source.String()
	}
	return cause
}
