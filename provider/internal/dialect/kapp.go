package dialect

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
	kappRuleForm    = regexp.MustCompile(`^(upsert|delete) (before|after) (upserting|deleting) (\S+)$`)
	kappPlaceholder = regexp.MustCompile(`\{[^{}]*\}`)
)

// kappKnown lists the annotations that are read here, and those that are only kapp's own bookkeeping.
var kappKnown = []string{
	"change-group", "change-group.", "change-rule", "change-rule.", "exists", "noop", "disable-wait", "delete-strategy",
	"update-strategy", "create-strategy", "nonce", "identity", "original", "original-diff-md5", "disable-original",
	"disable-label-scoping", "disable-default-label-scoping-rules", "disable-default-ownership-label-rules",
}

// translateKapp reads kapp's change groups, change rules and strategies.
func translateKapp(in *input, t translation) translation {
	t.traits.Groups, t.traits.GroupRules = readKappGroups(in)
	t.traits.Observed = t.traits.Observed || in.has(kappPrefix+"exists")
	t.traits.Skipped = t.traits.Skipped || in.has(kappPrefix+"noop")
	if in.has(kappPrefix + "disable-wait") {
		t.settings.ReadyWhen = []ready.Predicate{ready.Exists}
	}
	if in.word(kappPrefix+"delete-strategy", "", "orphan") == "orphan" {
		t.traits.keep()
	}

	const strategy = kappPrefix + "update-strategy"
	switch in.word(strategy, "", "fallback-on-replace", "always-replace", "skip") {
	case "always-replace":
		in.unsupported(strategy+": always-replace", "the object is replaced only when an immutable field changed")
		t.settings.Recreate = new(true)
	case "fallback-on-replace":
		t.settings.Recreate = new(true)
	case "skip":
		t.settings.IgnoreFields = in.bodyFields(strategy)
	}
	in.unsupportedIfSet(kappPrefix+"create-strategy", "an object that exists already needs `adopt`")

	const nonce = kappPrefix + "nonce"
	if in.has(nonce) && ready.RunsOnce(in.object.Content) {
		t.settings.Rerun = EveryUpdate
		if in.text(nonce) != "" {
			in.unreadable(nonce, "it is not empty", "the object runs again on every update")
		}
	} else {
		in.unsupportedIfSet(nonce, "only a Job or a run-once Pod runs again unchanged")
	}
	in.unsupportedOthers(kappPrefix, kappKnown...)
	return t
}

// readKappGroups reads change-group and change-rule, each of which may be repeated with any ".suffix".
func readKappGroups(in *input) (groups []string, rules []GroupRule) {
	parseGroup := func(text string, _ bool) (string, error) { return parseKappGroup(text, in.object) }
	for _, name := range in.names {
		base, _, _ := strings.Cut(strings.TrimPrefix(name, kappPrefix), ".")
		switch base {
		case "change-group":
			groups = append(groups, value.Read(in.annotations, name, parseGroup))
		case "change-rule":
			if rule, ok := readKappRule(in, name); ok {
				rules = append(rules, rule)
			}
		}
	}
	return groups, rules
}

// parseKappGroup returns the name of a group, with its placeholders filled in from the object.
func parseKappGroup(text string, object manifest.Object) (group string, err error) {
	id := object.ID
	values := map[string]string{
		"{api-group}": id.Group, "{kind}": id.Kind, "{name}": id.Name, "{namespace}": id.Namespace,
	}
	if id.Is(manifest.CRD) {
		defined := manifest.DefinedKind(object.Content)
		values["{crd-kind}"] = defined.Kind
		values["{crd-group}"] = defined.Group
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

// kappRule is a change rule, such as "upsert after upserting db".
type kappRule struct {
	// deletes and groupDeletes say what happens to the object, and to the members of the group.
	deletes, groupDeletes bool
	goesFirst             bool
	group                 string
}

func parseKappRule(text string, object manifest.Object) (*kappRule, error) {
	words := kappRuleForm.FindStringSubmatch(strings.TrimSpace(text))
	if words == nil {
		return nil, fmt.Errorf(`%q is not of the form "upsert|delete before|after upserting|deleting GROUP"`, text)
	}
	group, err := parseKappGroup(words[4], object)
	return &kappRule{
		deletes:      words[1] == "delete",
		goesFirst:    words[2] == "before",
		groupDeletes: words[3] == "deleting",
		group:        group,
	}, err
}

// readKappRule returns the rule of one annotation, if it orders two applies or two deletes.
func readKappRule(in *input, name string) (GroupRule, bool) {
	rule := value.Read(in.annotations, name, func(text string, _ bool) (*kappRule, error) {
		return parseKappRule(text, in.object)
	})
	if rule == nil {
		return GroupRule{}, false
	}
	if rule.deletes != rule.groupDeletes {
		// Every apply comes before every delete, so the rule either holds already or cannot hold.
		deleteGoesFirst := rule.deletes == rule.goesFirst
		if deleteGoesFirst {
			in.unsupported(name, "nothing is pruned until all else is applied and ready")
		}
		return GroupRule{}, false
	}
	return GroupRule{
		Group:      rule.group,
		Reason:     name,
		GoesFirst:  rule.goesFirst,
		OnDeletion: rule.deletes,
		// kapp fills its own groups by kind, and the phases give that order.
		MayBeEmpty: strings.HasPrefix(rule.group, "change-groups.kapp.k14s.io/"),
	}, true
}
