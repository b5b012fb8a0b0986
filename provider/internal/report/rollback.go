package report

import (
	"fmt"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Rollback is what a rollback has done.
type Rollback struct {
	// Restored objects are as they were, Removed ones are gone, and those Left stay as the update made them.
	Restored, Removed, Left []manifest.ID
	// Emptied is storage that the update had deleted. It is there again, and its data is not.
	Emptied []manifest.ID
}

// Summary lists it for the user.
func (r Rollback) Summary(commands Commands) Own {
	text := "Rolled back to the last successful update."
	if len(r.Restored)+len(r.Removed)+len(r.Left)+len(r.Emptied) == 0 {
		text = "Rolled back: the update had changed no object."
	}
	for _, group := range []struct {
		label, remark string
		ids           []manifest.ID
	}{
		{"restored:", "", r.Restored},
		{"emptied: ", " (deleted by the update, and created again without the data)", r.Emptied},
		{"removed: ", "", r.Removed},
		{"left:    ", "", r.Left},
	} {
		var names []string
		for _, id := range slices.SortedFunc(slices.Values(group.ids), manifest.ID.Compare) {
			names = append(names, id.String())
		}
		if len(names) > 0 {
			text += fmt.Sprintf("\n  %s %s%s", group.label, List(names, MostNamed), group.remark)
		}
	}
	return Own(fmt.Sprintf("%s\n  The next `%s` tries the new inputs again.", text, commands.Apply))
}
