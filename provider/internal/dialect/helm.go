package dialect

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

const helmPrefix = "helm.sh/"

// helmHooks says when each of Helm's hooks runs. One with no moment never does, but for a test that is asked for.
var helmHooks = map[string][]Moment{
	"pre-install":   {{Install, Before}},
	"post-install":  {{Install, After}},
	"pre-upgrade":   {{Upgrade, Before}},
	"post-upgrade":  {{Upgrade, After}},
	"pre-delete":    {{BeforeDelete, During}},
	"post-delete":   {{AfterDelete, During}},
	"pre-rollback":  {{Rollback, Before}},
	"post-rollback": {{Rollback, After}},
	"test":          nil,
	"test-success":  nil,
	"test-failure":  nil,
	"crd-install":   nil,
}

var helmHookNames = slices.Sorted(maps.Keys(helmHooks))

// translateHelm reads Helm's resource policy and hooks.
func translateHelm(in *input, t translation) translation {
	const policyName, logName = helmPrefix + "resource-policy", helmPrefix + "hook-output-log-policy"
	policy, isKnown := in.helmWords(policyName, "the object is kept, as `helm uninstall` keeps it", "keep", "delete")
	if slices.Contains(policy, "keep") || !isKnown {
		t.traits.keep()
	}
	if slices.Contains(policy, "keep") && slices.Contains(policy, "delete") {
		in.unreadable(policyName, "it says both keep and delete", "the object is kept")
	}
	logs, _ := in.helmWords(logName, "it is ignored", "hook-succeeded", "hook-failed")
	if slices.Contains(logs, "hook-succeeded") {
		in.unsupported(logName+": hook-succeeded", "a log is shown only for a failure")
	}

	events, isKnown := in.helmWords(helmPrefix+"hook", "the object is left out, as Helm leaves it", helmHookNames...)
	if !isKnown {
		t.traits.Hook = &Hook{}
		return t
	}
	in.warnIfNoHook(helmPrefix + "hook")
	if len(events) == 0 || slices.Contains(events, "crd-install") {
		in.unsupportedIfSet(helmPrefix+"hook-weight", "the object is not a Helm hook; use kubewait/wave")
		in.unsupportedIfSet(helmPrefix+"hook-delete-policy", "the object is not a Helm hook")
		return t
	}
	t.settings.Wave = cmp.Or(in.helmWeight(), t.settings.Wave)
	t.traits.Hook = readHelmHook(in, events)
	// Helm never uninstalls a hook, and charts count on that to keep data.
	if in.object.ID.Is(manifest.Claim) {
		t.traits.keep()
	}
	return t
}

func readHelmHook(in *input, events []string) *Hook {
	policies, _ := in.helmWords(helmPrefix+"hook-delete-policy", "that word is ignored",
		"before-hook-creation", "hook-succeeded", "hook-failed")
	hook := &Hook{
		OneAtATime:         true,
		OnlyRunsAreAwaited: true,
		SkipsWait:          true,
		CleanOnSuccess:     slices.Contains(policies, "hook-succeeded"),
		CleanOnFailure:     slices.Contains(policies, "hook-failed"),
	}
	for _, event := range events {
		hook.Moments = append(hook.Moments, helmHooks[event]...)
		if in.object.Origin.RunsTests && (event == "test" || event == "test-success") {
			hook.Moments = append(hook.Moments, Moment{Install, Test}, Moment{Upgrade, Test})
		}
	}
	return hook
}

// helmWords is words. In a chart, which its user cannot edit and Helm installs, an unknown word is only a warning.
func (in *input) helmWords(name, instead string, words ...string) (found []string, areAllKnown bool) {
	if in.object.Origin.Release == "" {
		return in.words(name, words...), true
	}
	entries := splitList(strings.ToLower(in.text(name)))
	found = slices.DeleteFunc(slices.Clone(entries), func(entry string) bool { return !slices.Contains(words, entry) })
	if len(found) < len(entries) {
		in.unreadable(name, fmt.Sprintf("it is not one of %v", words), instead)
	}
	return found, len(found) == len(entries)
}

func (in *input) helmWeight() *int {
	const name = helmPrefix + "hook-weight"
	if in.object.Origin.Release != "" && in.known(name) {
		if _, err := strconv.Atoi(in.text(name)); err != nil {
			in.unreadable(name, "it is not a whole number", "it counts as 0, as with Helm")
			return nil
		}
	}
	return in.wave(name)
}
