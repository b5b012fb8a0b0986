package plan

import (
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

const argoPrefix = "argocd.argoproj.io/"

var argoHooks = map[string][]moment{
	"PreSync":    {{Install, before}, {Upgrade, before}},
	"Sync":       {{Install, during}, {Upgrade, during}},
	"PostSync":   {{Install, after}, {Upgrade, after}},
	"PreDelete":  {{BeforeDelete, during}},
	"PostDelete": {{AfterDelete, during}},
}

func translateArgo(t *translation) {
	t.waveFrom(argoPrefix + "sync-wave")
	readArgoOptions(t)
	policies := t.words(argoPrefix+"hook-delete-policy", "HookSucceeded", "HookFailed", "BeforeHookCreation")
	if phases := t.words(argoPrefix+"hook", "PreSync", "Sync", "PostSync", "SyncFail", "Skip", "PreDelete", "PostDelete"); len(phases) > 0 {
		// These take the place of a Helm hook, whose delete policy still counts.
		helm := value.Or(t.hook, hook{})
		t.hook = &hook{cleanOnSuccess: helm.cleanOnSuccess, cleanOnFailure: helm.cleanOnFailure}
		for _, phase := range phases {
			t.hook.moments = append(t.hook.moments, argoHooks[phase]...)
		}
		if slices.Contains(phases, "SyncFail") {
			t.decline(argoPrefix+"hook: SyncFail", "nothing is applied because of a failure")
		}
	}
	if t.hook != nil {
		t.hook.cleanOnSuccess = t.hook.cleanOnSuccess || slices.Contains(policies, "HookSucceeded")
		t.hook.cleanOnFailure = t.hook.cleanOnFailure || slices.Contains(policies, "HookFailed")
	} else if len(policies) > 0 {
		t.decline(argoPrefix+"hook-delete-policy", "the object is not a hook")
	}
}

func readArgoOptions(t *translation) {
	const name = argoPrefix + "sync-options"
	options := splitList(value.Read(t.Reader, name, value.AnyText))
	for _, option := range options {
		switch key, setting, _ := strings.Cut(option, "="); {
		case (key == "Prune" || key == "Delete") && setting != "true":
			t.keepOnPrune, t.keepOnDestroy = t.keepOnPrune || key == "Prune", t.keepOnDestroy || key == "Delete"
			if setting == "confirm" {
				t.decline(name+": "+option, "nobody can be asked, so the object is kept")
			} else if setting != "false" {
				t.Problemf(name, "%s must be true, false or confirm", key)
			}
		case option == "Replace=true":
			t.ForceConflicts = new(true)
		case option == "Force=true":
			t.Recreate, t.replace = new(true), t.replace || slices.Contains(options, "Replace=true")
		case slices.Contains([]string{"Prune", "Delete", "PruneLast", "ServerSideApply", "SkipDryRunOnMissingResource"}, key),
			slices.Contains([]string{"Replace=false", "Force=false", "Validate=true"}, option):
			// kubewait does so anyway.
		case value.HasHidden(t.Raw(name)):
			t.decline("an option of "+name, "kubewait has nothing like it")
		default:
			t.decline(name+": "+option, "kubewait has nothing like it")
		}
	}
}
