package ready

import (
	_ "embed"
	"slices"
	"sync"

	"sigs.k8s.io/yaml"
)

//go:embed operators.yaml
var operatorsYAML []byte

type operatorTable struct {
	Rules   map[string]operatorEntry `json:"rules"`
	Passive []string                 `json:"passive"`
}

type operatorEntry struct {
	Ready            string `json:"ready"`
	Failed           string `json:"failed"`
	GenerationPrefix string `json:"generationPrefix"`
	// check compiles the rule on first use, so that a run pays only for the kinds that it meets.
	check func() Check
}

var operatorRules = sync.OnceValue(func() operatorTable {
	var table operatorTable
	if err := yaml.UnmarshalStrict(operatorsYAML, &table); err != nil {
		panic(err)
	}
	for kind, entry := range table.Rules {
		entry.check = sync.OnceValue(func() Check {
			return Check{ReadyWhen: mustParse(entry.Ready), FailWhen: mustParse(entry.Failed)}
		})
		table.Rules[kind] = entry
	}
	return table
})

func mustParse(text string) []Predicate {
	if text == "" {
		return nil
	}
	predicate, err := ParsePredicate(text)
	if err != nil {
		panic(err)
	}
	return []Predicate{predicate}
}

func operatorRule(s subject) (Verdict, bool) {
	table := operatorRules()
	if slices.Contains(table.Passive, s.kind()) || slices.Contains(table.Passive, "*."+s.GroupVersionKind().Group) {
		return readyIf(true, "no controller reports on its kind"), true
	}
	entry, ok := table.Rules[s.kind()]
	if !ok {
		return Verdict{}, false
	}
	check := entry.check()
	for _, failure := range check.FailWhen {
		if outcome := failure.test(s); outcome.holds {
			return failed(0, join("; ", outcome.seen, s.message(outcome.seen))), true
		}
	}
	outcome := check.ReadyWhen[0].test(s)
	if outcome.holds {
		return readyIf(true, outcome.seen), true
	}
	return pending(join("; ", outcome.seen, s.message(outcome.seen))), true
}
