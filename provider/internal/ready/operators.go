package ready

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"
)

// operatorFiles holds a file of rules for each operator. CONTRIBUTING.md gives their format.
//
//go:embed operators/*.yaml
var operatorFiles embed.FS

// operatorRule is one entry of an operator's file.
type operatorRule struct {
	// Kinds are Kind.group, with * for any text.
	Kinds []string `json:"kinds"`
	// When limits Passive, Ready, Failed and GenerationPrefix to some objects of those kinds.
	When    string `json:"when"`
	Passive bool   `json:"passive"`

	Ready     []string         `json:"ready"`
	Failed    []string         `json:"failed"`
	FailAfter *metav1.Duration `json:"failAfter"`
	// GenerationPrefix is a status field that starts with "<generation>-", in place of observedGeneration.
	GenerationPrefix string `json:"generationPrefix"`

	// Follows is for a kind that takes a part of its spec from another object. Reference is the spec field that names
	// that, and Generation the status field that says which generation of it was seen.
	Follows *struct {
		Reference  string `json:"reference"`
		Generation string `json:"generation"`
	} `json:"follows"`

	Secrets []secretTemplate `json:"secrets"`
	// Prerequisite marks kinds that must be ready, and not merely exist, before an object that names one.
	Prerequisite bool `json:"prerequisite"`

	file string
	// compiled waits for the first use, so that a run pays only for the kinds that it meets.
	compiled func() compiledRule
}

type compiledRule struct{ when, ready, failed []Predicate }

// operatorRules returns the rules of every file. The files are part of the program, and a test compiles each rule, so a
// fault in one is a panic.
var operatorRules = sync.OnceValue(func() (all []*operatorRule) {
	files, _ := fs.Glob(operatorFiles, "operators/*.yaml")
	for _, file := range files {
		text, _ := operatorFiles.ReadFile(file)
		var rules []*operatorRule
		if err := yaml.UnmarshalStrict(text, &rules); err != nil {
			panic(fmt.Errorf("%s: %w", file, err))
		}
		for _, rule := range rules {
			rule.file = path.Base(file)
			rule.compiled = sync.OnceValue(rule.compile)
		}
		all = append(all, rules...)
	}
	return all
})

func (r *operatorRule) compile() compiledRule {
	parse := func(texts ...string) (predicates []Predicate) {
		for _, text := range slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" }) {
			predicate, err := ParsePredicate(text)
			if err != nil {
				panic(fmt.Errorf("%s: %s: %w", r.file, text, err))
			}
			predicates = append(predicates, predicate)
		}
		return predicates
	}
	return compiledRule{parse(r.When), parse(r.Ready...), parse(r.Failed...)}
}

// rulesByKind has the answers of rulesFor.
var rulesByKind sync.Map

// rulesFor lists the rules for a kind, in the order of their file.
func rulesFor(kind string) (found []*operatorRule) {
	if known, isKnown := rulesByKind.Load(kind); isKnown {
		return known.([]*operatorRule)
	}
	matches := func(pattern string) bool {
		before, after, wild := strings.Cut(pattern, "*")
		return pattern == kind || (wild && strings.HasPrefix(kind, before) && strings.HasSuffix(kind, after))
	}
	for _, rule := range operatorRules() {
		if slices.ContainsFunc(rule.Kinds, matches) {
			found = append(found, rule)
		}
	}
	rulesByKind.Store(kind, found)
	return found
}

// operatorRule returns the first rule that judges the object, or nil.
func (s subject) operatorRule() *operatorRule {
	for _, rule := range rulesFor(s.kind()) {
		if (rule.Passive || len(rule.Ready) > 0) && (rule.When == "" || rule.compiled().when[0].test(s).holds) {
			return rule
		}
	}
	return nil
}

// IsPrerequisite reports whether what names an object of a kind is known to need it ready.
func IsPrerequisite(kind schema.GroupKind) bool {
	return slices.ContainsFunc(rulesFor(kind.String()), func(rule *operatorRule) bool { return rule.Prerequisite })
}

// IsPassive reports whether an operator's file says that no controller reports on an object.
func IsPassive(object *unstructured.Unstructured) bool {
	return subject{Unstructured: object}.isPassive()
}

func (s subject) isPassive() bool {
	rule := s.operatorRule()
	return rule != nil && rule.Passive
}

func (r *operatorRule) judge(s subject, facts Facts) Verdict {
	if s.field("status") == nil {
		return pending("has no status yet")
	}
	explain := func(seen string) string {
		objection := firstObjection(s.evidence())
		if !strings.Contains(seen, objection) && !strings.HasSuffix(objection, seen) {
			seen = join("; ", seen, objection)
		}
		return join("; ", seen, s.message(seen))
	}
	for _, failure := range r.compiled().failed {
		if outcome := failure.test(s); outcome.holds {
			var grace time.Duration
			if r.FailAfter != nil {
				grace = facts.graceOr(r.FailAfter.Duration)
			}
			return failed(grace, explain(outcome.seen))
		}
	}
	var first string
	for _, predicate := range r.compiled().ready {
		outcome := predicate.test(s)
		if !outcome.holds {
			return pending(explain(outcome.seen))
		}
		if first == "" {
			first = outcome.seen
		}
	}
	return readyIf(true, first)
}
