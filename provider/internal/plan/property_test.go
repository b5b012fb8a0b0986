package plan

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
)

// randomSet is a set of manifests with the order that its author asked for, worked out apart from the planner.
type randomSet struct {
	documents []string
	// before holds pairs of names.
	before [][2]string
}

var randomKinds = []string{
	"v1 ConfigMap", "v1 Secret", "v1 Service", "example.com/v1 Widget",
	"external-secrets.io/v1 ExternalSecret", "apps/v1 Deployment", "batch/v1 Job",
}

// newRandomSet makes required edges that have no cycle, and inferred ones and phases that run any way.
func newRandomSet(random *rand.Rand) (set randomSet) {
	set.documents = []string{
		"{apiVersion: v1, kind: Namespace, metadata: {name: shop}}",
		"{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.example.com}," +
			" spec: {group: example.com, names: {kind: Widget, plural: widgets}}}",
	}
	count := 2 + random.IntN(14)
	names, kinds, waves := make([]string, count), make([]string, count), make([]int, count)
	for i, label := range random.Perm(count) {
		names[i] = fmt.Sprint([]string{"app-", "operator-"}[random.IntN(2)], label)
		kinds[i] = randomKinds[random.IntN(len(randomKinds))]
		waves[i] = random.IntN(3) / 2
	}
	slices.Sort(waves)
	kindOf := func(i int) string { return strings.Fields(kinds[i])[1] }
	for i, name := range names {
		set.before = append(set.before, [2]string{"shop", name})
		if kindOf(i) == "Widget" {
			set.before = append(set.before, [2]string{"widgets.example.com", name})
		}
		var dependencies []string
		for earlier := range i {
			depends := random.IntN(5) == 0
			if depends {
				dependencies = append(dependencies, kindOf(earlier)+"/"+names[earlier])
			}
			if depends || waves[earlier] < waves[i] {
				set.before = append(set.before, [2]string{names[earlier], name})
			}
		}
		named := random.IntN(count)
		spec := fmt.Sprintf("{sourceRef: {kind: %s, name: %s}}", kindOf(named), names[named])
		if kindOf(i) == "Deployment" || kindOf(i) == "Job" {
			spec = fmt.Sprintf("{template: {spec: {containers: [{envFrom: [{secretRef: {name: %s}}]}]}}}", names[named])
		}
		predeploy := []string{"", "", ", kubewait/predeploy: 'true'", ", kubewait/predeploy: 'false'"}[random.IntN(4)]
		set.documents = append(set.documents, fmt.Sprintf(
			"{apiVersion: %s, kind: %s, spec: %s, "+
				"metadata: {name: %s, annotations: {kubewait/wave: '%d', kubewait/depends-on: '%s'%s}}}",
			strings.Fields(kinds[i])[0], kindOf(i), spec, name, waves[i]-1, strings.Join(dependencies, ","), predeploy))
	}
	return set
}

// walk runs a plan's steps in a random order that its schedule allows, and returns when each started and ended.
func walk(p *Plan, random *rand.Rand) (started, ended map[graph.Vertex]int) {
	started, ended = map[graph.Vertex]int{}, map[graph.Vertex]int{}
	schedule, running := p.Schedule(func(*Item) bool { return false })
	for now := 1; len(running) > 0; now += 2 {
		i := random.IntN(len(running))
		done := running[i]
		ended[done] = now
		next := schedule.Finish(done, true).Start
		for _, vertex := range next {
			started[vertex] = now + 1
		}
		running = append(slices.Delete(running, i, i+1), next...)
	}
	return started, ended
}

func TestRandomSets(t *testing.T) {
	for seed := range uint64(400) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 0))
			set := newRandomSet(random)
			options := Options{NoPhases: seed%4 == 0}
			p := mustBuild(t, options, set.documents...)
			items := map[string]*Item{}
			var records []inventory.Record
			for _, item := range p.Items {
				items[item.ID.Name] = item
				records = append(records, inventory.Record{ID: item.ID, Level: item.Level})
			}

			started, ended := walk(p, random)
			require.Len(t, ended, len(p.Steps), "every step runs")
			for _, pair := range set.before {
				require.Less(t, ended[items[pair[0]].ready], started[items[pair[1]].applied],
					"%s is ready before %s starts", pair[0], pair[1])
			}
			for vertex := range started {
				for _, edge := range p.Graph.In(vertex) {
					require.Less(t, ended[edge.From], started[vertex], edge.Reason)
				}
			}

			removal := Removal(records)
			deletions := map[string]graph.Vertex{}
			for vertex, step := range removal.Steps {
				if step.Action == Delete {
					deletions[step.Record.Name] = graph.Vertex(vertex)
				}
			}
			require.Len(t, deletions, len(items))
			for _, first := range items {
				for _, then := range items {
					if first != then && precedes(p, first.applied, then.applied) {
						require.True(t, precedes(removal, deletions[then.ID.Name], deletions[first.ID.Name]),
							"%s is deleted before %s", then.ID, first.ID)
					}
				}
			}

			random.Shuffle(len(set.documents), func(i, j int) {
				set.documents[i], set.documents[j] = set.documents[j], set.documents[i]
			})
			shuffled := mustBuild(t, options, set.documents...)
			require.Equal(t, p.View().Text(), shuffled.View().Text(), "the order of the input does not matter")
		})
	}
}
