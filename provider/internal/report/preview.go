package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Verb is what an update does to an object. The gravest comes first.
type Verb int

// The verbs.
const (
	// Erase is a prune that takes data along, and Keep one that is left out for that reason.
	Erase Verb = iota
	Recreate
	Keep
	Prune
	Rerun
	Restart
	Replace
	Update
	Repair
	Create
	Apply
	WaitFor
	Leave
)

func (v Verb) String() string {
	return [...]string{
		"prune", "recreate", "keep", "prune", "rerun", "restart", "replace", "update", "repair", "create", "apply",
		"wait for", "leave",
	}[v]
}

// Change is one line of a preview.
type Change struct {
	Verb Verb
	ID   manifest.ID
	// IsUncertain is set when it hangs on something that is not known yet.
	IsUncertain bool
	// Detail follows the object's name, with its own punctuation. It may be "".
	Detail string
}

func (c Change) action() string {
	if c.IsUncertain {
		return "may " + c.Verb.String()
	}
	return "will " + c.Verb.String()
}

// mostChanges is how many get a line of their own.
const mostChanges = 40

// Changes writes a line for each of the gravest changes, and counts the rest by kind.
func Changes(changes []Change) (lines []string) {
	changes = slices.SortedStableFunc(slices.Values(changes), func(a, b Change) int {
		return cmp.Or(cmp.Compare(a.Verb, b.Verb), a.ID.Compare(b.ID))
	})
	var actions []string
	counts := map[string]map[string]int{}
	for i, change := range changes {
		if i < mostChanges {
			lines = append(lines, fmt.Sprint(change.action(), " ", change.ID, change.Detail))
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
