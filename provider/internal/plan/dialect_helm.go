package plan

import (
	"maps"
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

const helmPrefix = "helm.sh/"

// A hook with no moment never runs.
var helmHooks = map[string][]moment{
	"pre-install":  {{Install, before}},
	"post-install": {{Install, after}},
	"pre-upgrade":  {{Upgrade, before}},
	"post-upgrade": {{Upgrade, after}},
	"pre-delete":   {{BeforeDelete, during}},
	"post-delete":  {{AfterDelete, during}},
	"pre-rollback": nil, "post-rollback": nil, "test": nil, "test-success": nil, "test-failure": nil, "crd-install": nil,
}

func translateHelm(t *translation) {
	if slices.Contains(t.words(helmPrefix+"resource-policy", "keep", "delete"), "keep") {
		t.keep()
	}
	if slices.Contains(t.words(helmPrefix+"hook-output-log-policy", "hook-succeeded", "hook-failed"), "hook-succeeded") {
		t.decline(helmPrefix+"hook-output-log-policy: hook-succeeded", "a log is shown only for a failure")
	}
	var events []string
	if t.Has(helmPrefix + "hook") {
		events = t.words(helmPrefix+"hook", slices.Sorted(maps.Keys(helmHooks))...)
	}
	if len(events) == 0 || slices.Contains(events, "crd-install") {
		t.declineIfSet(helmPrefix+"hook-weight", "the object is not a Helm hook; use kubewait/wave")
		t.declineIfSet(helmPrefix+"hook-delete-policy", "the object is not a Helm hook")
		return
	}

	t.waveFrom(helmPrefix + "hook-weight")
	policies := t.words(helmPrefix+"hook-delete-policy", "before-hook-creation", "hook-succeeded", "hook-failed")
	t.hook = &hook{
		oneAtATime: true, onlyRunsAreAwaited: true,
		cleanOnSuccess: slices.Contains(policies, "hook-succeeded"), cleanOnFailure: slices.Contains(policies, "hook-failed"),
	}
	for _, event := range events {
		t.hook.moments = append(t.hook.moments, helmHooks[event]...)
	}
	// Helm never uninstalls a hook, and charts count on that to keep data.
	if t.object.ID.Is(manifest.Claim) {
		t.keep()
	}
}
