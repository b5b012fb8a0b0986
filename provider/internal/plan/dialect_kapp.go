package plan

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

const kappPrefix = "kapp.k14s.io/"

var (
	kappRule        = regexp.MustCompile(`^(upsert|delete) (before|after) (upserting|deleting) (\S+)$`)
	kappPlaceholder = regexp.MustCompile(`\{[^{}]*\}`)
)

func translateKapp(t *translation) {
	for _, name := range t.names {
		switch kind, _, _ := strings.Cut(strings.TrimPrefix(name, kappPrefix), "."); kind {
		case "change-group":
			t.groups = append(t.groups, value.Read(t.Reader, name, value.Parsing(t.kappGroup)))
		case "change-rule":
			readKappRule(t, name)
		}
	}
	t.observed = t.observed || t.Has(kappPrefix+"exists")
	t.skipped = t.skipped || t.Has(kappPrefix+"noop")
	if t.Has(kappPrefix + "disable-wait") {
		t.skipWait()
	}
	if t.word(kappPrefix+"delete-strategy", "", "orphan") == "orphan" {
		t.keep()
	}
	switch t.word(kappPrefix+"update-strategy", "", "fallback-on-replace", "always-replace", "skip") {
	case "always-replace":
		t.decline(kappPrefix+"update-strategy: always-replace", "the object is replaced only when an immutable field changed")
		fallthrough
	case "fallback-on-replace":
		t.Recreate = new(true)
	case "skip":
		t.neverUpdate()
	}
	t.declineIfSet(kappPrefix+"create-strategy", "an object that exists already needs `adopt`")
	if t.Has(kappPrefix+"nonce") && ready.RunsOnce(t.object.Content) {
		t.Rerun = EveryUpdate
	} else {
		t.declineIfSet(kappPrefix+"nonce", "only a Job or a run-once Pod runs again unchanged")
	}
	t.declineOthers(kappPrefix, "change-group", "change-rule", "exists", "noop", "disable-wait", "delete-strategy", "update-strategy",
		"create-strategy", "nonce", "identity", "original", "original-diff-md5", "disable-original", "disable-label-scoping",
		"disable-default-label-scoping-rules", "disable-default-ownership-label-rules")
}

func (t *translation) kappGroup(text string) (group string, err error) {
	id, defined := t.object.ID, manifest.DefinedKind(t.object.Content)
	values := map[string]string{"{api-group}": id.Group, "{kind}": id.Kind, "{name}": id.Name, "{namespace}": id.Namespace}
	if id.Is(manifest.CRD) {
		values["{crd-kind}"], values["{crd-group}"] = defined.Kind, defined.Group
	}
	group = kappPlaceholder.ReplaceAllStringFunc(strings.TrimSpace(text), func(placeholder string) string {
		if values[placeholder] == "" {
			err = fmt.Errorf("%s has no value for this object", placeholder)
		}
		return values[placeholder]
	})
	if err == nil && (group == "" || strings.ContainsAny(group, " ,")) {
		err = fmt.Errorf("%q is not the name of one group", group)
	}
	return group, err
}

func readKappRule(t *translation, name string) {
	words := value.Read(t.Reader, name, value.Parsing(func(text string) (words []string, err error) {
		if words = kappRule.FindStringSubmatch(strings.TrimSpace(text)); words == nil {
			return nil, fmt.Errorf(`%q is not of the form "upsert|delete before|after upserting|deleting GROUP"`, text)
		}
		words[4], err = t.kappGroup(words[4])
		return words, err
	}))
	if words == nil {
		return
	}
	deletes, goesFirst := words[1] == "delete", words[2] == "before"
	switch deletes {
	case words[3] == "deleting":
		// kapp fills its own groups by kind, and the phases give that order.
		t.groupRules = append(t.groupRules, groupRule{
			group: words[4], reason: name, goesFirst: goesFirst, onDeletion: deletes, mayBeEmpty: strings.HasPrefix(words[4], "change-groups.kapp.k14s.io/"),
		})
	case goesFirst:
		t.decline(name, "nothing is pruned until all else is applied and ready")
	}
}
