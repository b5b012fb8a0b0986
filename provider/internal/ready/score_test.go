package ready

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"
)

var (
	corpus = flag.String("corpus", "", "a JSON Lines file of labelled objects to score")
	misses = flag.Bool("misses", false, "list each object that is judged otherwise than it is labelled")
)

// labelledFolders are in testdata/labelled. The general check was tuned with the first in view, and not the second.
var labelledFolders = []string{"tuned", "unseen"}

// labelled is an object, and whether it is ready.
type labelled struct {
	Source string         `json:"source"`
	Ready  bool           `json:"ready"`
	Object map[string]any `json:"object"`

	columns []Column
}

func (l labelled) judge() Verdict {
	facts := Facts{StatusSubresource: true, Definition: Definition{Columns: l.columns}}
	return Check{}.Judge(&unstructured.Unstructured{Object: l.Object}, facts)
}

// readLabelled reads a folder of testdata/labelled. One that does not exist has no objects.
func readLabelled(t *testing.T, folder string) (cases []labelled) {
	files, err := filepath.Glob(filepath.Join("testdata", "labelled", folder, "*.yaml"))
	require.NoError(t, err)
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		var entries []struct {
			example
			Ready *bool `json:"ready"`
			// From is the repository and path that show this state.
			From string `json:"from"`
		}
		require.NoError(t, yaml.UnmarshalStrict(text, &entries), file)
		for i, entry := range entries {
			source := fmt.Sprintf("%s/%s %d %s", folder, filepath.Base(file), i+1, entry.Of)
			require.True(t, entry.Ready != nil && entry.From != "", "%s needs ready and from", source)
			columns := entry.facts().Definition.Columns
			cases = append(cases, labelled{source, *entry.Ready, entry.object(t).Object, columns})
		}
	}
	return cases
}

func readCorpus(t *testing.T) (cases []labelled) {
	text, err := os.ReadFile(*corpus)
	require.NoError(t, err)
	for line := range strings.Lines(string(text)) {
		var next labelled
		require.NoError(t, json.Unmarshal([]byte(line), &next))
		cases = append(cases, next)
	}
	return cases
}

func withoutColumns(cases []labelled) (bare []labelled) {
	for _, next := range cases {
		next.columns = nil
		bare = append(bare, next)
	}
	return bare
}

// The unseen operators have no rules of their own, and so are only scored.
func TestEachTunedObjectIsJudgedAsItIsLabelled(t *testing.T) {
	cases := readLabelled(t, "tuned")
	require.NotEmpty(t, cases)
	for _, next := range cases {
		verdict := next.judge()
		assert.Equal(t, next.Ready, verdict.State == Ready, "%s: %s", next.Source, verdict.Reason)
	}
}

func TestScore(t *testing.T) {
	if *corpus == "" {
		t.Skip("needs a corpus; see `make score`")
	}
	cases := readCorpus(t)
	score("all rules", cases).mustReach(t, 3, 93)

	all := operatorRules
	defer rulesByKind.Clear()
	defer func() { operatorRules = all }()
	rulesByKind.Clear()
	operatorRules = func() []*operatorRule { return nil }
	score("the general check alone", cases).mustReach(t, 10, 70)

	for _, folder := range labelledFolders {
		if cases := readLabelled(t, folder); len(cases) > 0 {
			score(folder+" operators, the general check alone, with columns", cases)
			score(folder+" operators, the general check alone, without columns", withoutColumns(cases))
		}
	}
}

// percentages are how many of the unready objects, and of the ready ones, are called ready.
type percentages struct {
	title                  string
	wronglyReady, accepted float64
}

// score judges each object, and prints the result.
func score(title string, cases []labelled) percentages {
	total, calledReady := map[bool]int{}, map[bool]int{}
	for _, next := range cases {
		verdict := next.judge()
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
		title, calledReady[false], total[false], percent(false), calledReady[true], total[true], percent(true))
	return percentages{title, percent(false), percent(true)}
}

func (p percentages) mustReach(t *testing.T, mostWronglyReady, leastAccepted float64) {
	assert.LessOrEqual(t, p.wronglyReady, mostWronglyReady, p.title)
	assert.GreaterOrEqual(t, p.accepted, leastAccepted, p.title)
}
