package provider

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// everyInput holds valid inputs that between them set every property.
var everyInput = map[string][]string{
	"WaitForResource": {
		`{manifest: {apiVersion: v1, kind: Secret, metadata: {name: a, namespace: b, labels: {c: d}},
		    stringData: {e: f}},
		  readyWhen: [condition=Ready], failWhen: ["false"], failAfter: 1s, extract: {a: data}, triggers: [1],
		  timeout: 1m, secret: {name: a, namespace: b, keys: [c], store: false},
		  ignoreGeneration: true, assumeReadyAfter: 1s, settle: 1s,
		  adopt: true, deleteData: true, forceConflicts: true}`,
		`{target: {apiVersion: v1, kind: Pod, namespace: a, selector: {b: c}, minCount: 2},
		  secret: {name: a}, absent: false}`,
		`{target: {apiVersion: v1, kind: Secret, namespace: a, name: b},
		  patch: {metadata: {labels: {c: d}}, stringData: {e: f}}, remove: [data.g]}`,
		`{target: {apiVersion: v1, kind: Pod, labelSelector: "b in (c)", allNamespaces: true}}`,
	},
	"OrderedManifest": {
		`{files: [], yaml: "{apiVersion: v1, kind: ConfigMap, metadata: {name: 'a-${b}'}}",
		  bindings: {b: c}, namespace: shop, record: true, history: 3, createNamespace: true,
		  objects: [{apiVersion: batch/v1, kind: Job, metadata: {name: d, annotations: {kubewait/wave: "1"}},
		    spec: {template: {spec: {containers: [{envFrom: [{secretRef: {name: e}}]}]}}}}],
		  rules: [{match: {apiVersion: batch/v1, kind: Job, namespace: shop, name: d, selector: {}},
		    wave: 1, predeploy: true,
		    dependsOn: [{apiVersion: v1, kind: Secret, namespace: f, name: g, external: true, readyWhen: ["true"]}],
		    readyWhen: ["true"], failWhen: ["false"], failAfter: 1s, timeout: 1m, ignoreGeneration: true,
		    extract: {h: status}, assumeReadyAfter: 1s, settle: 1s,
		    retain: false, recreate: true, rerun: onChange, forceConflicts: true, ignoreFields: [spec.suspend],
		    logs: stream}],
		  ordering: phases, inferDependencies: true, prune: true, wait: true, timeout: 1h, allowEmpty: false,
		  charts: [], onFailure: rollback,
		  liveBindings: {i: {apiVersion: v1, kind: Secret, namespace: f, name: g, external: true, value: data.a}},
		  yieldAfter: 1s, adopt: true,
		  forceConflicts: true, triggers: [1], validate: true, selector: {}, selectorAsFilter: false,
		  deleteData: [{kind: PersistentVolumeClaim}], protectedNamespaces: [a], ignoreDialects: [flux]}`,
		`{kustomize: testdata/kustomize, selector: {app: shop}, selectorAsFilter: true}`,
	},
}

func parseTree(t testing.TB, text string) (parsed tree) {
	require.NoError(t, yaml.Unmarshal([]byte(text), &parsed))
	return parsed
}

func TestMain(m *testing.M) {
	ServeIfWorker()
	os.Exit(m.Run())
}

// offlineProvider has no usable kubeconfig, so that it never reads the machine's own.
func offlineProvider(t *testing.T) *provider {
	instance := &provider{}
	request := p.ConfigureRequest{Args: properties.Inputs(tree{"kubeconfig": ""})}
	require.NoError(t, instance.configure(t.Context(), request))
	return instance
}

func urnOf(typeName string) resource.URN {
	return resource.URN("urn:pulumi:dev::project::kubewait:index:" + typeName + "::name")
}

// disturb copies a tree, putting something else in place of a few of its values.
func disturb(random *rand.Rand, node any, others ...func(any) any) any {
	switch typed := node.(type) {
	case tree:
		copied := tree{}
		for _, key := range sortedKeys(typed) {
			copied[key] = disturb(random, typed[key], others...)
		}
		node = copied
	case []any:
		copied := make([]any, len(typed))
		for i, item := range typed {
			copied[i] = disturb(random, item, others...)
		}
		node = copied
	}
	if random.IntN(15) == 0 {
		return others[random.IntN(len(others))](node)
	}
	return node
}

func just(node any) func(any) any { return func(any) any { return node } }

func hide(node any) any { return value.Hidden{Value: node} }

// preview makes the calls of `pulumi preview` for an update, with none of the guards that would catch a panic.
func preview(t *testing.T, typeName string, before, after tree) []p.CheckFailure {
	instance, urn := offlineProvider(t), urnOf(typeName)
	old, err := instance.check(t.Context(), p.CheckRequest{Urn: urn, Inputs: properties.Inputs(before)})
	require.NoError(t, err)
	require.Empty(t, old.Failures)
	checked, err := instance.check(t.Context(), p.CheckRequest{Urn: urn, Inputs: properties.Inputs(after)})
	require.NoError(t, err)
	if len(checked.Failures) == 0 {
		o, err := instance.begin(t.Context(), urn, "token", checked.Inputs, stored.NewState().Properties())
		require.NoError(t, err)
		require.Empty(t, o.spec.Problems, "the checked form must be valid too")
		instance.changes(o.kind, properties.Tree(old.Inputs), properties.Tree(checked.Inputs), o.state)
		previous := instance.readSpec(o.kind, properties.Tree(old.Inputs))
		o.engine.Follow(engine.Previous{Spec: func() *engine.Spec { return &previous.Spec }})
		_, err = o.preview(t.Context(), true)
		require.NoError(t, err)
	}
	return checked.Failures
}

// isSpareKustomization ends the seeds early for those inputs: they have few variants, and each build is a process.
func isSpareKustomization(inputs tree, seed uint64) bool {
	return inputs["kustomize"] != nil && seed >= 30
}

func forRandomInputs(t *testing.T, others []func(any) any, check func(t *testing.T, failures []p.CheckFailure)) {
	for typeName, texts := range everyInput {
		for seed := range uint64(300) {
			t.Run(fmt.Sprint(typeName, " seed ", seed), func(t *testing.T) {
				random := rand.New(rand.NewPCG(seed, 0))
				valid, changed := parseTree(t, texts[random.IntN(len(texts))]), tree{}
				if isSpareKustomization(valid, seed) {
					return
				}
				for _, key := range sortedKeys(valid) {
					changed[key] = disturb(random, valid[key], others...)
				}
				check(t, preview(t, typeName, valid, changed))
			})
		}
	}
}

func TestAValueOfTheWrongTypeIsNamedAndNeverPanics(t *testing.T) {
	others := []func(any) any{
		hide, just(nil), just(""), just(int64(-1)), just(true), just([]any{nil}), just(tree{}), just(value.Unknown{}),
	}
	forRandomInputs(t, others, func(t *testing.T, failures []p.CheckFailure) {
		for _, failure := range failures {
			require.Regexp(t, `^[a-zA-Z]+[^ ]*[:,] `, failure.Reason)
		}
	})
}

func TestAnyValueMayBeUnknownOrSecret(t *testing.T) {
	forRandomInputs(t, []func(any) any{hide, just(value.Unknown{})}, func(t *testing.T, failures []p.CheckFailure) {
		require.Empty(t, failures)
	})
}

func TestTheSchemaDescribesEverythingWithAnExample(t *testing.T) {
	schema := readSchema(t)
	described := tree{"provider": schema["provider"]}
	for _, section := range []string{"resources", "types"} {
		for token, definition := range value.Fields(schema, section) {
			described[token] = definition
		}
	}
	require.Greater(t, len(described), len(resources.Types))
	for token, definition := range described {
		require.Contains(t, value.Text(definition, "description"), "Example", token)
		for _, section := range []string{"properties", "inputProperties"} {
			for name, property := range value.Fields(definition, section) {
				require.Regexp(t, `(?s)^.{9,}Example: .+`, value.Text(property, "description"), token+" "+name)
			}
		}
	}
	for token, kind := range resources.Types {
		require.ElementsMatch(t, kind.OutputNames(), sortedKeys(value.Fields(described[token], "properties")), token)
		inputs := tree{}
		for _, text := range everyInput[strings.TrimPrefix(token, "kubewait:index:")] {
			maps.Copy(inputs, parseTree(t, text))
		}
		declared := value.Fields(described[token], "inputProperties")
		require.ElementsMatch(t, sortedKeys(inputs), sortedKeys(declared), token)
	}
}

func sortedKeys(fields tree) []string { return slices.Sorted(maps.Keys(fields)) }
