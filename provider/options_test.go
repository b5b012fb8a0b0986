package provider

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

const ordered, waiting = "OrderedManifest", "WaitForResource"

// checked returns what Check makes of a program's inputs. Like the engine, it first resets the ignored paths.
func checked(t *testing.T, typeName string, old, inputs tree, ignored ...string) tree {
	t.Helper()
	reset := resource.ToResourcePropertyMap(properties.Inputs(inputs))
	for _, path := range resources.ParseIgnored(ignored) {
		path.Reset(resource.ToResourcePropertyMap(properties.Inputs(old)), reset)
	}
	response, err := offlineProvider(t).check(t.Context(), p.CheckRequest{
		Urn: urnOf(typeName), State: properties.Inputs(old), Inputs: resource.FromResourcePropertyMap(reset),
	})
	require.NoError(t, err)
	require.Empty(t, response.Failures)
	return properties.Tree(response.Inputs)
}

// readyState is that of a resource which has applied some objects.
func readyState(ids ...manifest.ID) stored.State {
	ready := stored.NewState()
	ready.Outputs["ready"] = true
	for _, id := range ids {
		ready.Records[id] = inventory.Record{ID: id}
	}
	return ready
}

func diffOf(
	t *testing.T, typeName string, before, after tree, held stored.State, ignored ...string,
) (resources.Changes, error) {
	response, err := offlineProvider(t).diff(t.Context(), p.DiffRequest{
		Urn: urnOf(typeName), State: held.Properties(), IgnoreChanges: ignored,
		OldInputs: properties.Inputs(before), Inputs: properties.Inputs(after),
	})
	return response.DetailedDiff, err
}

func configMap(name, text string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: '%s'}, data: {key: '%s'}}", name, text)
}

func saveFiles(t *testing.T, files map[string]string) {
	for name, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o700))
		require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
	}
}

// everySource returns a program with each source, in one of two editions that differ in all of them.
func everySource(t *testing.T, edition string) tree {
	saveFiles(t, map[string]string{
		edition + ".yaml":               configMap("file", edition),
		edition + "/object.yaml":        configMap("built", edition),
		edition + "/kustomization.yaml": "resources: [object.yaml]",
	})
	const secret = "{apiVersion: v1, kind: Secret, metadata: {name: %s}, stringData: {key: '%s'}}"
	inputs := parseTree(t, fmt.Sprintf(
		"{files: [%[1]s.yaml], kustomize: %[1]s, namespace: %[1]s, rules: [{timeout: %[2]ds}]}", edition, len(edition),
	))
	inputs["yaml"] = fmt.Sprintf(secret, "text", canary+edition) + "\n---\n" + configMap("text", edition)
	inputs["bindings"] = tree{"password": canary + edition, "hidden": value.Hidden{Value: canary + edition}}
	inputs["objects"] = []any{
		parseTree(t, configMap("object", edition)),
		parseTree(t, fmt.Sprintf(secret, "object", canary+edition)),
		parseTree(t, fmt.Sprintf(secret, "bound", "${password}${hidden}")),
	}
	return inputs
}

func TestAnIgnoredInputKeepsItsObjectsAsTheyWere(t *testing.T) {
	t.Chdir(t.TempDir())
	first, second := everySource(t, "first"), everySource(t, "second")
	old := checked(t, ordered, nil, first)
	require.NotContains(t, shown(old), canary)

	for edited, ignored := range map[string][]string{
		"files": {"files[0]"}, "yaml": {"yaml"}, "kustomize": {"kustomize"}, "namespace": {"namespace"},
		"rules":    {"rules[*].timeout"},
		"bindings": {"bindings.password", "bindings.hidden"},
		"objects":  {"objects[*].data.key", "objects[1].stringData.key"},
	} {
		inputs := maps.Clone(first)
		inputs[edited] = second[edited]
		found, err := diffOf(t, ordered, old, checked(t, ordered, old, inputs), readyState())
		require.NoError(t, err)
		assert.NotEmpty(t, found, edited)
		for _, paths := range [][]string{ignored, {edited}, {"*"}} {
			assert.Equal(t, old, checked(t, ordered, old, inputs, paths...), paths)
		}
	}

	frozen := checked(t, ordered, old, second, "manifests")
	require.Equal(t, old[stored.ManifestsKey], frozen[stored.ManifestsKey])
	require.NotContains(t, shown(frozen), canary)
}

func TestASecretStaysOutOfTheStoredSources(t *testing.T) {
	const values = "metadata: {name: a}, stringData: {key: " + canary + "}"
	for _, object := range []string{
		"{apiVersion: v1, kind: '${kind}', " + values + "}",
		"{apiVersion: v1, kind: Secert, " + values + "}",
		"{kind: List, items: [{apiVersion: v1, kind: Secret, " + values + "}]}",
		"{apiVersion: v1, kind: SecretList, items: [{metadata: {name: a}, dta: {key: " + canary + "}}]}",
		"{apiVersion: v1, kind: Secret, metadata: {name: a, annotations: " +
			"{kubectl.kubernetes.io/last-applied-configuration: " + canary + "}}}",
	} {
		inputs := parseTree(t, "{bindings: {kind: Secret}, objects: ["+object+"]}")
		assert.NotContains(t, shown(checked(t, ordered, nil, inputs)), canary)
	}

	refused := parseTree(t, "{manifest: {apiVersion: v1, kind: secret, "+values+"}}")
	request := p.CheckRequest{Urn: urnOf(waiting), Inputs: properties.Inputs(refused)}
	response, err := offlineProvider(t).check(t.Context(), request)
	require.NoError(t, err)
	require.NotEmpty(t, response.Failures)
	require.NotContains(t, fmt.Sprint(response.Failures, properties.Tree(response.Inputs)), canary)
}

func TestIgnoreChangesIsRefusedWherePulumiCannotKeepTheOldValue(t *testing.T) {
	t.Chdir(t.TempDir())
	first := everySource(t, "first")
	current := checked(t, ordered, nil, first)
	released := maps.Clone(current)
	for _, key := range stored.SourceKeys {
		delete(released, key)
	}
	released["bindings"] = tree{"hidden": value.At(first, "bindings", "hidden")}
	edited := maps.Clone(first)
	edited["objects"] = everySource(t, "second")["objects"]

	for _, test := range []struct {
		old, inputs      tree
		ignored, refusal string
		changes          bool
	}{
		{old: released, inputs: first},
		{old: released, inputs: edited, ignored: "*"},
		{old: released, inputs: first, ignored: "objects[0].data.key"},
		{old: released, inputs: edited, ignored: "bindings.hidden", changes: true},
		{old: released, inputs: first, ignored: "files", refusal: "cannot keep `files`"},
		{old: released, inputs: first, ignored: "bindings", refusal: "cannot keep `bindings`"},
		{old: released, inputs: first, ignored: "bindings.password", refusal: "once without that entry"},
		{old: released, inputs: edited, ignored: "objects[0].data.key", refusal: "cannot keep `objects`"},
		{old: current, inputs: edited, ignored: `manifests["ConfigMap/first/file"]`, changes: true},
		{old: current, inputs: edited, ignored: `manifests["ConfigMap/first/object"].data`, refusal: "ignoreFields"},
		{old: current, inputs: edited, ignored: "manifests.*.data.key", refusal: "ignoreFields"},
	} {
		after := checked(t, ordered, test.old, test.inputs, test.ignored)
		found, err := diffOf(t, ordered, test.old, after, readyState(), test.ignored)
		if test.refusal == "" {
			assert.NoError(t, err, test.ignored)
		} else {
			assert.ErrorContains(t, err, test.refusal, test.ignored)
		}
		assert.Equal(t, test.changes, len(found) > 0, test.ignored)
	}
}

func TestASavedPlanAcceptsWhatAnUnknownValueBecomes(t *testing.T) {
	programs := map[string][]string{
		waiting: append([]string{
			"{manifest: " + configMap("a", "b") + ", secret: {name: a}}",
			"{manifest: {apiVersion: v1, kind: Namespace, metadata: {name: a, namespace: b}}, secret: {name: a}}",
			"{target: {apiVersion: v1, kind: Node, name: a}, secret: {name: a}}",
		}, everyInput[waiting]...),
		ordered: append([]string{
			`{selector: {a: b}, selectorAsFilter: true, objects: [
			  {apiVersion: v1, kind: Secret, metadata: {name: a, labels: {a: b}}, stringData: {a: b}},
			  {apiVersion: v1, kind: Secret, metadata: {name: b, labels: {a: c}}}]}`,
			`{objects: [{apiVersion: a.b/v1, kind: Planet, metadata: {name: a}},
			  {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: planets.a.b},
			   spec: {group: a.b, scope: Cluster, names: {kind: Planet}}}]}`,
		}, everyInput[ordered]...),
	}
	constrained := func(inputs tree) resource.PropertyMap {
		maps.DeleteFunc(inputs, func(key string, _ any) bool { return strings.HasPrefix(key, "_") })
		return resource.ToResourcePropertyMap(properties.Inputs(inputs))
	}
	for typeName, texts := range programs {
		for _, text := range texts {
			known := parseTree(t, text)
			actual := checked(t, typeName, nil, known)
			for seed := uint64(0); seed < 150 && !isSpareKustomization(known, seed); seed++ {
				random, previewed := rand.New(rand.NewPCG(seed, 0)), tree{}
				for _, key := range sortedKeys(known) {
					previewed[key] = disturb(random, known[key], just(value.Unknown{}))
				}
				planned := checked(t, typeName, nil, previewed)
				require.True(t, constrained(planned).DeepEqualsIncludeUnknowns(constrained(actual)),
					"%v\nis planned as %v\nand applied as %v", previewed, planned, actual)
			}
		}
	}
}

func TestWithNoKubeconfigTheOldDefaultNamespaceStands(t *testing.T) {
	for _, test := range []struct{ typeName, inputs string }{
		{ordered, "{objects: [" + configMap("a", "b") + "]}"},
		{ordered, "{namespace: '', objects: [" + configMap("a", "b") + "]}"},
		{waiting, "{manifest: " + configMap("a", "b") + "}"},
		{waiting, "{target: {apiVersion: v1, kind: Pod, name: a}}"},
		{waiting, "{target: {apiVersion: v1, kind: Node, name: a}, secret: {name: a}}"},
	} {
		kind, err := resources.TypeOf(urnOf(test.typeName))
		require.NoError(t, err)
		old := kind.Read(parseTree(t, test.inputs), resources.ReadContext{DefaultNamespace: "shop"}).Checked
		again := checked(t, test.typeName, old, parseTree(t, test.inputs))
		old[stored.DefaultNamespaceKey] = "shop"
		assert.Equal(t, old, again)
	}
}

func TestAManifestThatBecomesAnotherObjectIsAReplacement(t *testing.T) {
	const planet = "{manifest: {apiVersion: a.b/v1, kind: Planet, metadata: {name: a, labels: {b: c}}}}"
	with := func(old, replacement string) string { return strings.Replace(planet, old, replacement, 1) }
	target := func(fields string) string { return "{target: {apiVersion: a.b/v1, kind: Planet, " + fields + "}}" }
	for _, test := range []struct {
		inputs                  string
		clusterScoped, replaces bool
	}{
		{inputs: with("name: a", "name: b"), replaces: true},
		{inputs: with("Planet", "Moon"), replaces: true},
		{inputs: with("a.b", "c.d"), replaces: true},
		{inputs: with("name: a", "name: a, namespace: b"), replaces: true},
		{inputs: with("name: a", "name: a, namespace: b"), clusterScoped: true},
		{inputs: with("v1", "v2")},
		{inputs: with("b: c", "b: d")},
		{inputs: with("name: a", "name: UNKNOWN")},
		{inputs: "{manifest: UNKNOWN}"},
		{inputs: target("name: a")},
		{inputs: target("name: UNKNOWN")},
		{inputs: target("selector: {b: c}")},
		{inputs: target("name: b"), replaces: true},
		{inputs: target("selector: {b: d}"), replaces: true},
	} {
		id := manifest.ID{Group: "a.b", Kind: "Planet", Namespace: "default", Name: "a"}
		if test.clusterScoped {
			id.Namespace = ""
		}
		inputs := value.Rewrite(parseTree(t, test.inputs), func(node any) any {
			if node == "UNKNOWN" {
				return value.Unknown{}
			}
			return node
		})
		old := checked(t, waiting, nil, parseTree(t, planet))
		found, err := diffOf(t, waiting, old, checked(t, waiting, old, inputs.(tree)), readyState(id))
		require.NoError(t, err)
		assert.Equal(t, test.replaces, strings.Contains(fmt.Sprint(found), "replace"), "%s: %v", test.inputs, found)
	}
}

func TestASourceThatHasNewlyBecomeEmptyPrunesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	id := func(name string) manifest.ID { return manifest.ID{Kind: "ConfigMap", Namespace: "default", Name: name} }
	held := readyState(id("file"), id("built"), id("text"), id("object"))
	for _, test := range []struct{ file, text, edit, refusal string }{
		{file: "k8s/a.yaml", refusal: "left in k8s/a.yaml, and this update would prune ConfigMap default/file"},
		{file: "k8s/a.yaml", text: "# Source: chart\n---\n", refusal: "k8s/a.yaml"},
		{file: "k8s/a.yaml", text: "{kind: List, items: []}", refusal: "k8s/a.yaml"},
		{file: "base/a.yaml", text: "---\n# nothing\n", refusal: "base/a.yaml"},
		{edit: "{yaml: ' '}", refusal: "left in yaml"},
		{file: "k8s/a.yaml", edit: "{allowEmpty: true}"},
		{file: "k8s/a.yaml", edit: "{prune: false}"},
		{file: "k8s/a.yaml", edit: "{objects: [" + configMap("object", "") + ", " + configMap("file", "") + "]}"},
		{edit: "{objects: []}"},
	} {
		saveFiles(t, map[string]string{
			"k8s/a.yaml": configMap("file", ""), "k8s/always.yaml": "# to do\n",
			"base/a.yaml": configMap("built", ""), "base/kustomization.yaml": "resources: [a.yaml]",
		})
		inputs := parseTree(t, "{files: [k8s], kustomize: base, objects: ["+configMap("object", "")+"]}")
		inputs["yaml"] = configMap("text", "")
		old := checked(t, ordered, nil, inputs)
		if test.file != "" {
			saveFiles(t, map[string]string{test.file: test.text})
		}
		maps.Copy(inputs, parseTree(t, test.edit))
		_, err := diffOf(t, ordered, old, checked(t, ordered, old, inputs), held)
		if test.refusal == "" {
			assert.NoError(t, err, test)
		} else {
			assert.ErrorContains(t, err, test.refusal)
		}
	}
}
