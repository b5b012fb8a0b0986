package source

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

func TestABindingStaysTextAndPassesOnItsMarks(t *testing.T) {
	set := Set{Bindings: map[string]any{
		"text":   "x\"\nkind: ${secret}",
		"secret": value.Hidden{Value: "hunter2"},
		"later":  value.Unknown{},
	}}
	const data = "data: {a: '${text}', b: '${HOME} $text', c: 'pw=${secret}', d: 'v${later}', '${text}': key}"
	set.AddYAML("yaml", second+data, false)
	require.Empty(t, set.Problems)
	require.Equal(t, map[string]any{
		"a":       "x\"\nkind: ${secret}",
		"b":       "${HOME} $text",
		"c":       value.Hidden{Value: "pw=hunter2"},
		"d":       value.Unknown{},
		"${text}": "key",
	}, set.Objects[0].Marked["data"])
}

func TestAnObjectWithAnUnknownNameIsNeitherAFaultNorAnObject(t *testing.T) {
	set := Set{Bindings: map[string]any{"name": value.Unknown{}}}
	set.AddYAML("yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: 'app-${name}'}}", false)
	require.Empty(t, set.Problems)
	require.Empty(t, set.Objects)
	require.Len(t, set.Unidentified, 1)
}

func TestPlaceGivesANamespaceOnlyToWhatTakesOne(t *testing.T) {
	var set Set
	set.AddYAML("yaml", `
{apiVersion: v1, kind: Service, metadata: {name: web}}
---
{apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: web, namespace: other}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: "system:web", namespace: stray}}
---
{apiVersion: example.com/v1, kind: Planet, metadata: {name: mars}}
---
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: planets.example.com},
 spec: {group: example.com, scope: Cluster, names: {kind: Planet}}}
---
{apiVersion: v1, kind: Service, metadata: {name: web, namespace: shop}, spec: {type: NodePort}}
---
{apiVersion: example.com/v1, kind: Planet, metadata: {name: mars}}
`, false)
	set.Place(manifest.KnownScopes(set.Objects), "shop")
	require.EqualError(t, manifest.Join(set.Problems),
		"yaml, document 6, line 13: Service shop/web: is declared twice; "+
			"first in yaml, document 1, line 2, differently")

	var ids []manifest.ID
	var keys []string
	for _, object := range set.Objects {
		ids = append(ids, manifest.Identify(object.Content))
	}
	for _, id := range ids {
		keys = append(keys, manifest.Keys(ids)[id])
	}
	require.Equal(t, []string{
		"ClusterRole/system:web", "CustomResourceDefinition/planets.example.com", "Planet/mars",
		"Service/shop/web", "Service.serving.knative.dev/other/web",
	}, keys)
}
