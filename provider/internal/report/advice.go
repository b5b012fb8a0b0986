package report

import (
	"fmt"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Trouble is a sort of cause for which there is particular advice.
type Trouble int

// The troubles.
const (
	OtherTrouble Trouble = iota
	KindMissing
	// StillThere is a deleted object that something holds.
	StillThere
	NotLoggedIn
	NotPermitted
	// DryRunDenied is a dry run that admission turned down.
	DryRunDenied
	Unreachable
)

var adviceFor = map[Trouble]string{
	KindMissing:  "Check the spelling of apiVersion and kind, or install the CRD.",
	StillThere:   "See that whatever holds it is running and can finish. kubewait never strips a finalizer.",
	NotLoggedIn:  "Log in to the cluster, so that kubectl works with this kubeconfig, and run again.",
	NotPermitted: "Grant that verb to the kubeconfig's user, and run again.",
	DryRunDenied: "This was a dry run. If an earlier object would change the answer, name it in `dependsOn`, " +
		"or set `validate: false`.",
	Unreachable: "Check that the server is up and that the kubeconfig is the right one, and run again.",
}

// SkipDeleteHooks is the environment variable that asks for that.
const SkipDeleteHooks = "KUBEWAIT_SKIP_DELETE_HOOKS"

// advice is the report's `next` line.
func (r Report) advice(f Failure) string {
	goal, commands := r.Tally.Goal, r.Commands
	switch {
	case f.Outcome == Cancelled:
		return ""
	case r.HasDeleteHooks && goal == Ready && f.Trouble != Unreachable && f.Trouble != NotLoggedIn:
		command := commands.Apply
		if r.Destroying {
			command = commands.Destroy
		}
		return fmt.Sprintf("Fix the cause and run again, or do without the delete hooks: %s=true %s",
			SkipDeleteHooks, command)
	case f.Next != "":
		return f.Next
	case f.Trouble != OtherTrouble:
		return adviceFor[f.Trouble]
	case f.Outcome == TimedOut:
		return fmt.Sprintf("It may only be slow. Run `%s` again to go on waiting, or raise `timeout`.", commands.Apply)
	case f.Grace > 0:
		return fmt.Sprintf("Fix the cause and run `%s` again. "+
			"If it only needs more than %s to recover, raise `failAfter`.", commands.Apply, f.Grace)
	case goal == Deleted:
		return "Fix the cause, and run again."
	}
	return fmt.Sprintf("Fix the cause and run `%s` again.", commands.Apply)
}

// HowToDeleteData is the advice for an object that is kept for its data. The function gives the input that would
// delete it, and is nil if no resource has a record of the object any more.
func HowToDeleteData(id manifest.ID, input func(manifest.ID) string) Own {
	if input != nil {
		return Own("To delete it with its data, set " + input(id))
	}
	command := fmt.Sprintf("kubectl delete %s %s", strings.ToLower(id.GroupKind().String()), id.Name)
	if id.Namespace != "" {
		command += " --namespace " + id.Namespace
	}
	return "No `deleteData` of this update matches it, and it leaves the state. " +
		"Declare it to take it back, or delete it with its data: " + Own(command)
}
