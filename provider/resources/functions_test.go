package resources

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	trees "github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestMain(m *testing.M) {
	source.ServeIfWorker()
	sandbox.Main(m)
}

// caller calls functions in a sandbox.
type caller struct {
	*sandbox.Sandbox
	given FunctionContext
}

func newCaller(t *testing.T) *caller {
	s := sandbox.NewBare(t)
	connect := func() (*cluster.Client, error) {
		endpoint, err := cluster.Access{Kubeconfig: new(s.ProxyKubeconfig())}.Load()
		s.NoError(err)
		return cluster.New(endpoint.Config, 0)
	}
	return &caller{s, FunctionContext{Connect: connect, DefaultNamespace: s.NS, MostBytes: LargestResult}}
}

func (c *caller) call(name string, arguments tree) (tree, error) {
	return Functions["kubewait:index:"+name](c.Ctx, arguments, c.given)
}

func of(kind string, more tree) tree {
	arguments := tree{"apiVersion": "v1", "kind": kind}
	maps.Copy(arguments, more)
	return arguments
}

func TestAReadThatCannotBeAnsweredIsAnErrorAndNeverEmpty(t *testing.T) {
	c := newCaller(t)
	c.ActAsUser(tree{"apiGroups": []any{""}, "resources": []any{"configmaps"}, "verbs": []any{"get", "list"}})
	for _, test := range []struct {
		function  string
		arguments tree
		cause     string
	}{
		{"listObjects", of("Confgmap", nil), "Confgmap"},
		{"listObjects", tree{"apiVersion": "none.example/v1", "kind": "Thing"}, "none.example"},
		{"getObject", tree{"apiVersion": "none.example/v1", "kind": "Thing", "name": "a", "optional": true},
			"none.example"},
		{"listObjects", of("ConfigMap", tree{"labelSelector": "a in b"}), "is not a label selector"},
		{"listObjects", of("ConfigMap", tree{"allNamespaces": true}), "cannot list resource"},
		{"listObjects", of("ConfigMap", tree{"allNamespaces": true, "namespace": "a"}), "together with namespace"},
		{"listObjects", of("ConfigMap", tree{"selector": "a"}), "is not a setting"},
		{"getObject", of("Secret", tree{"name": "a", "optional": true}), "cannot get resource"},
		{"getObject", of("ConfigMap", tree{"name": "a"}), "ConfigMap " + c.NS + "/a does not exist"},
		{"getObject", of("ConfigMap", tree{"name": value.Hidden{Value: "a-secret-name"}}), "/[secret] does not exist"},
		{"getObject", of("ConfigMap", nil), "name: is missing"},
	} {
		_, err := c.call(test.function, test.arguments)
		c.ErrorContains(err, test.cause)
	}
}

func TestAListIsSortedByNamespaceAndName(t *testing.T) {
	c := newCaller(t)
	longer := c.NS + "-longer"
	labelled := tree{"metadata": tree{"name": "a", "labels": tree{c.NS: "yes"}}}
	member := k8s.Object("v1", "ConfigMap", "a", labelled)
	c.Create(k8s.Namespace(longer), member, k8s.InNamespace(longer, member))
	result, err := c.call("listObjects", of("ConfigMap", tree{"allNamespaces": true, "labelSelector": c.NS}))
	c.NoError(err)
	var namespaces []any
	for _, item := range result["items"].([]any) {
		namespaces = append(namespaces, item.(tree)["metadata"].(tree)["namespace"])
	}
	c.Equal([]any{c.NS, longer}, namespaces)
}

func TestAListIsPagedAndOneThatIsTooLargeIsRefusedWithItsSize(t *testing.T) {
	c := newCaller(t)
	c.Create(k8s.Numbered(501, func(name string) tree {
		return k8s.ConfigMap(name, tree{"text": strings.Repeat("a", 4<<10)})
	})...)
	result, err := c.call("listObjects", of("ConfigMap", nil))
	c.NoError(err)
	c.Len(result["items"], 501)
	isList := func(request testcluster.Request) bool { return strings.HasSuffix(request.Path, "/configmaps") }
	c.Len(slices.DeleteFunc(c.Proxy.Requests(), func(r testcluster.Request) bool { return !isList(r) }), 2)

	c.given.MostBytes = 1 << 20
	_, err = c.call("listObjects", of("ConfigMap", nil))
	c.ErrorContains(err, "its 501 objects have 2.1 MiB, and the most is 1.0 MiB")
}

func TestASecretsValuesAreMarkedWhereverAToolHasCopiedThem(t *testing.T) {
	c := newCaller(t)
	login := k8s.Secret("login", tree{"password": "hunter2"})
	c.Create(k8s.Annotated(login, "kubectl.kubernetes.io/last-applied-configuration", trees.JSON(login), "team", "a"))
	result, err := c.call("getObject", of("Secret", tree{"name": "login"}))
	c.NoError(err)
	c.Equal(value.Hidden{Value: "aHVudGVyMg=="}, value.At(result, "object", "data", "password"))
	annotations := value.Fields(result, "object", "metadata", "annotations")
	c.IsType(value.Hidden{}, annotations["kubectl.kubernetes.io/last-applied-configuration"])
	c.Equal("a", annotations["team"])
	c.Nil(value.At(result, "object", "metadata", "managedFields"))
}

func TestAReadFromAClusterThatIsNotKnownYetIsUnknown(t *testing.T) {
	result, err := listObjects(t.Context(), of("Node", nil), FunctionContext{ClusterIsUnknown: true})
	require.NoError(t, err)
	require.Equal(t, tree{"items": value.Unknown{}}, result)
}

func TestRenderEditsPlacesAndMarksItsObjects(t *testing.T) {
	result, err := render(t.Context(), tree{
		"yaml":     "{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {key: '${key}'}}",
		"objects":  []any{k8s.SmallConfigMap("skipped")},
		"bindings": tree{"key": "bound"},
		"rules":    []any{tree{"match": tree{"kind": "ConfigMap"}, "skip": true}},
	}, FunctionContext{DefaultNamespace: "shop", MostBytes: LargestResult})
	require.NoError(t, err)
	require.Equal(t, []any{tree{
		"apiVersion": "v1", "kind": "Secret", "metadata": tree{"name": "a", "namespace": "shop"},
		"stringData": tree{"key": value.Hidden{Value: "bound"}},
	}}, result["objects"])
}

func TestRenderRefusesWhatItCannotRepeat(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, fstest.MapFS{
		"Chart.yaml": {Data: []byte("{apiVersion: v2, name: shop, version: 1.0.0}")},
		"templates/a.yaml": {Data: []byte(
			trees.JSON(k8s.Secret("a", tree{"password": "{{ .Values.password | default (randAlpha 20) }}"})))},
	}))
	given := FunctionContext{DefaultNamespace: "shop", MostBytes: LargestResult}
	with := func(values tree) tree {
		return tree{"charts": []any{tree{"name": "shop", "chart": folder, "values": values}}}
	}
	_, err := render(t.Context(), with(tree{}), given)
	require.ErrorContains(t, err, "Deploy it with `charts`")
	_, err = render(t.Context(), with(tree{"password": "chosen"}), given)
	require.NoError(t, err)

	given.MostBytes = 10
	_, err = render(t.Context(), with(tree{"password": "chosen"}), given)
	require.ErrorContains(t, err, "too large for Pulumi")
	_, err = render(t.Context(), tree{"file": []any{"a"}}, given)
	require.ErrorContains(t, err, "did you mean files?")
}
