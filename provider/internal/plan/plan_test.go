package plan

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/graph"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

var update = flag.Bool("update", false, "write the golden files")

func build(t *testing.T, options Options, rulesYAML string, documents ...string) (*Plan, error) {
	var set source.Set
	set.AddYAML("yaml", strings.Join(documents, "\n---\n"), false)
	for i, document := range documents {
		if rest, isInChart := strings.CutPrefix(document, "# chart "); isInChart {
			set.Objects[i].Origin.Release, _, _ = strings.Cut(rest, "\n")
		}
	}
	set.Place(manifest.KnownScopes(set.Objects), "shop")
	require.Empty(t, set.Problems)

	var inputs map[string]any
	require.NoError(t, yaml.Unmarshal([]byte("rules: "+rulesYAML), &inputs))
	r := value.NewReader(inputs)
	var rules []dialect.Rule
	for _, rule := range r.Objects("rules") {
		rules = append(rules, dialect.ReadRule(rule))
	}
	options.Namespace = "shop"
	p, problems := Build(set.Objects, rules, options)
	return p, manifest.Join(append(manifest.ProblemsOf(r), problems...))
}

func mustBuild(t *testing.T, options Options, documents ...string) *Plan {
	p, err := build(t, options, "[]", documents...)
	require.NoError(t, err)
	return p
}

func precedes(p *Plan, from, to graph.Vertex) bool {
	seen := map[graph.Vertex]bool{}
	for queue := []graph.Vertex{from}; len(queue) > 0; queue = queue[1:] {
		for _, edge := range p.Graph.Out(queue[0]) {
			if !seen[edge.To] {
				seen[edge.To] = true
				queue = append(queue, edge.To)
			}
		}
	}
	return seen[to]
}

func itemNamed(t *testing.T, p *Plan, kind, name string) *Item {
	for _, item := range p.Items {
		if item.ID.Kind == kind && item.ID.Name == name {
			return item
		}
	}
	t.Fatalf("no %s %s", kind, name)
	return nil
}

func planOf(t *testing.T, file string) *Plan {
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	return mustBuild(t, Options{}, string(text))
}

// everyEventOf adds to a plan's text the settings that dialects give, and its warnings.
func everyEventOf(t *testing.T, p *Plan) string {
	text := p.View().Text()
	for event, name := range []string{
		dialect.Upgrade:      "An upgrade",
		dialect.BeforeDelete: "Before a delete",
		dialect.AfterDelete:  "After a delete",
	} {
		if other, problems := p.For(Events{Set: dialect.Event(event)}, nil); name != "" && p.HasHooks {
			require.Empty(t, problems)
			view := other.View()
			view.Idle = nil
			text += "\n" + name + ":\n" + view.Text()
		}
	}
	for _, item := range p.All() {
		var said []string
		for name, isSet := range map[string]bool{
			"kept on prune":      item.KeepOnPrune,
			"kept on destroy":    item.KeepOnDestroy,
			"paused":             item.Paused,
			"replaced":           item.Replace,
			"forced":             item.ForceConflicts,
			"deleted on success": item.CleanOnSuccess,
			"deleted on failure": item.CleanOnFailure,
			"never updated":      len(item.IgnoreFields) > 0,
			"recreated":          item.settings.Recreate != nil,
			"rerun":              item.Rerun == dialect.EveryUpdate,

			fmt.Sprint("timeout ", item.Wait.Timeout):            item.Wait.Timeout > 0,
			fmt.Sprint("ready when ", item.Wait.Check.ReadyWhen): item.Wait.Check.ReadyWhen != nil,
			fmt.Sprint("fails when ", item.Wait.Check.FailWhen):  item.Wait.Check.FailWhen != nil,
			fmt.Sprint("deletion level ", item.Level):            item.Level != item.step,
		} {
			if isSet {
				said = append(said, name)
			}
		}
		slices.Sort(said)
		if len(said) > 0 {
			text += fmt.Sprintf("%s: %s\n", item.ID, strings.Join(said, "; "))
		}
	}
	for _, warning := range p.Warnings {
		text += "warning: " + warning + "\n"
	}
	return text
}

func TestPlansMatchTheirGoldenFiles(t *testing.T) {
	files, err := filepath.Glob("testdata/*.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			golden := strings.TrimSuffix(file, ".yaml") + ".txt"
			text := everyEventOf(t, planOf(t, file))
			if *update {
				require.NoError(t, os.WriteFile(golden, []byte(text), 0o600))
			}
			expected, err := os.ReadFile(golden)
			require.NoError(t, err)
			require.Equal(t, string(expected), text)
		})
	}
}

func TestNoPhaseHoldsBackWhatAnEarlyObjectCannotDoWithout(t *testing.T) {
	for _, test := range []struct{ file, needed, waiting string }{
		{"operator", "Deployment injector", "Issuer internal"},
		{"operator", "Job make-certificate", "Deployment admission"},
		{"storage", "Deployment provisioner", "PersistentVolumeClaim data"},
	} {
		p := planOf(t, "testdata/"+test.file+".yaml")
		needed, waiting := strings.Fields(test.needed), strings.Fields(test.waiting)
		from := itemNamed(t, p, waiting[0], waiting[1]).ready
		to := itemNamed(t, p, needed[0], needed[1]).applied
		require.False(t, precedes(p, from, to), test)
	}
}

func configMap(name, annotations string) string {
	return "{apiVersion: v1, kind: ConfigMap, metadata: {name: " + name + ", labels: {tier: " + name + "}, " +
		"annotations: {" + annotations + "}}}"
}

func TestALaterRuleWinsThenAnEarlierOneThenAnAnnotation(t *testing.T) {
	p, err := build(t, Options{}, `[
		{match: {kind: ConfigMap}, wave: 2, timeout: 1m},
		{match: {apiVersion: v9, selector: {tier: a}}, wave: 3, dependsOn: []},
		{match: {apiVersion: apps/v1}, wave: 4}]`,
		configMap("a", "kubewait/wave: '1', kubewait/retain: 'true', kubewait/depends-on: Secret/nowhere"),
		configMap("b", ""))
	require.NoError(t, err)
	a, b := p.Items[0], p.Items[1]
	require.Equal(t, []any{3, true, "1m0s"}, []any{a.inSet.number, a.Retain, a.Wait.Timeout.String()})
	require.Equal(t, []any{2, false}, []any{b.inSet.number, b.Retain})
	require.Equal(t, []string{"rules[2] matches no object"}, p.Warnings)
}

func TestEveryRuleFieldHasAnAnnotation(t *testing.T) {
	item := mustBuild(t, Options{}, configMap("a", `
		kubewait/ready-when: '["data.a in [1, 2]", "condition=Ready"]',
		kubewait/fail-when: "data.a in ['x', 'y']", kubewait/fail-after: 5s,
		kubewait/timeout: 1m, kubewait/ignore-generation: 'true',
		kubewait/extract: 'a: data.a', kubewait/recreate: 'true',
		kubewait/rerun: onChange, kubewait/force-conflicts: 'true',
		kubewait/ignore-fields: 'data.a, data.b', kubewait/predeploy: 'false'`)).Items[0]
	check := item.Wait.Check
	require.Equal(t, []int{2, 1, 1, 2},
		[]int{len(check.ReadyWhen), len(check.FailWhen), len(check.Extract), len(item.IgnoreFields)})
	require.Equal(t, []any{"5s", "1m0s", dialect.OnChange, Main},
		[]any{check.FailAfter.String(), item.Wait.Timeout.String(), item.Rerun, item.Phase})
	require.True(t, check.IgnoreGeneration && item.Recreate && item.ForceConflicts)
}

func TestBadSettingsAreNamed(t *testing.T) {
	for expected, test := range map[string]struct{ rules, annotations string }{
		"did you mean kubewait/depends-on?":                {"[]", "kubewait/dependsOn: ConfigMap/b"},
		"is not of the form Kind[.group]/[namespace/]name": {"[]", "kubewait/depends-on: b"},
		"ConfigMap shop/a waits for ConfigMap shop/a":      {"[]", "kubewait/depends-on: ConfigMap/a"},
		"rules[0].dependsOn[0].name: is missing":           {"[{dependsOn: [{kind: Secret}]}]", ""},
		"rules[0].match.selector: is not a set of labels":  {"[{match: {selector: {a: 'b,c=d'}}}]", ""},
		"rules[0]: must be a map, not null":                {"[null]", ""},
		"rules[0].ignoreFields[0]:":                        {"[{ignoreFields: ['spec[']}]", ""},
		`extracts "x", and so does ConfigMap shop/a`:       {"[{extract: {x: data.x}}]", ""},
	} {
		_, err := build(t, Options{}, test.rules, configMap("a", test.annotations), configMap("b", ""))
		require.ErrorContains(t, err, expected)
	}
}

func TestTheSecretGateLeavesOutWhatCouldDeadlock(t *testing.T) {
	const needsSecret = "containers: [{env: [{valueFrom: {secretKeyRef: {name: db, key: password}}}]}]"
	mounts := func(source string) string {
		return "Deployment, spec: {template: {spec: {containers: [{volumeMounts: [{name: v}]}], " +
			"volumes: [{name: v, " + source + "}]}}}"
	}
	for _, test := range []struct {
		spec  string
		gated bool
	}{
		{"Deployment, spec: {template: {spec: {" + needsSecret + "}}}", true},
		{mounts("projected: {sources: [{configMap: {name: db}}]}"), true},
		{mounts("secret: {secretName: db, optional: true}"), false},
		{"Deployment, spec: {template: {spec: {volumes: [{name: unmounted, secret: {secretName: db}}]}}}", false},
		{"Deployment, spec: {template: {spec: {imagePullSecrets: [{name: db}]}}}", false},
		{"Deployment, spec: {replicas: 0, template: {spec: {" + needsSecret + "}}}", false},
		{
			"Deployment, spec: {template: {spec: {volumes: [{csi: {driver: secrets-store.csi.k8s.io}}], " +
				needsSecret + "}}}",
			false,
		},
		{"CronJob, spec: {jobTemplate: {spec: {template: {spec: {" + needsSecret + "}}}}}", false},
	} {
		group := "apps"
		if strings.HasPrefix(test.spec, "CronJob") {
			group = "batch"
		}
		workload := "{apiVersion: " + group + "/v1, metadata: {name: web}, kind: " + test.spec + "}"
		item := mustBuild(t, Options{}, workload).Items[0]
		require.Equal(t, test.gated, len(item.Needs) > 0, test.spec)
	}
}

func TestAWorkloadThatMayMakeItsOwnSecretIsNotGated(t *testing.T) {
	p := mustBuild(t, Options{},
		"{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {template: {spec: "+
			"{initContainers: [{}], containers: [{envFrom: [{secretRef: {name: key}}]}]}}}}",
		"{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: web}, "+
			"rules: [{resources: [secrets], verbs: [create]}]}",
		"{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: web}, "+
			"roleRef: {kind: Role, name: web}, subjects: [{kind: ServiceAccount, name: default}]}")
	require.Empty(t, itemNamed(t, p, "Deployment", "web").Needs)
}

func TestANameStaysTextInADiagram(t *testing.T) {
	p := mustBuild(t, Options{},
		`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: 'a"] --> <b>#1;'}}`)
	require.Equal(t, "flowchart TD\n  n0[\"ClusterRole/a#34;#93; --#62; #60;b#62;#35;1#59;\"]\n", p.View().Mermaid())
}
