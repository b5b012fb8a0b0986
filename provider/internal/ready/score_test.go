package ready

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
)

var (
	corpus = flag.String("corpus", "", "a JSON Lines file of labelled objects to score")
	misses = flag.Bool("misses", false, "list each object that is judged otherwise than it is labelled")
)

type labelled struct {
	Source string         `json:"source"`
	Ready  bool           `json:"ready"`
	Object map[string]any `json:"object"`
}

func TestScore(t *testing.T) {
	if *corpus == "" {
		t.Skip("needs a corpus; see `make score`")
	}
	text, err := os.ReadFile(*corpus)
	require.NoError(t, err)
	var cases []labelled
	for line := range strings.Lines(string(text)) {
		var next labelled
		require.NoError(t, json.Unmarshal([]byte(line), &next))
		cases = append(cases, next)
	}

	score(t, "all rules", cases, 3, 93)
	all := operatorRules
	defer func() { operatorRules = all }()
	operatorRules = func() []*operatorRule { return nil }
	score(t, "the general rule alone", cases, 10, 70)
}

func score(t *testing.T, rules string, cases []labelled, mostWronglyReady, leastAccepted float64) {
	total, calledReady := map[bool]int{}, map[bool]int{}
	for _, next := range cases {
		verdict := Check{}.Judge(&unstructured.Unstructured{Object: next.Object}, Facts{StatusSubresource: true})
		total[next.Ready]++
		if verdict.State == Ready {
			calledReady[next.Ready]++
		}
		if *misses && next.Ready != (verdict.State == Ready) {
			fmt.Printf("  %s is %s: %.150s\n", next.Source, verdict.State, verdict.Reason)
		}
	}
	percent := func(label bool) float64 { return 100 * float64(calledReady[label]) / float64(total[label]) }
	fmt.Printf("%s: %d of %d unready called ready (%.1f%%), %d of %d ready accepted (%.1f%%)\n",
		rules, calledReady[false], total[false], percent(false), calledReady[true], total[true], percent(true))
	assert.LessOrEqual(t, percent(false), mostWronglyReady, rules)
	assert.GreaterOrEqual(t, percent(true), leastAccepted, rules)
}
