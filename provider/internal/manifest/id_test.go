package manifest

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestKeysNameTheGroupOnlyWhereTwoKindsShareAName(t *testing.T) {
	expected := map[ID]string{
		{"", "Namespace", "", "shop"}:             "Namespace/shop",
		{"apps", "Deployment", "shop", "web"}:     "Deployment/shop/web",
		{"", "Service", "shop", "web"}:            "Service/shop/web",
		{"example.com", "Service", "shop", "web"}: "Service.example.com/shop/web",
	}
	require.Equal(t, expected, Keys(slices.Collect(maps.Keys(expected))))
}

func TestIdentitiesSortByKindGroupNamespaceAndName(t *testing.T) {
	sorted := []ID{{"z", "A", "z", "z"}, {"a", "B", "z", "z"}, {"b", "B", "a", "z"}, {"b", "B", "b", "a"}}
	for i := 1; i < len(sorted); i++ {
		require.Negative(t, sorted[i-1].Compare(sorted[i]))
	}
}

func TestPlaceGivesANamespaceOnlyToANamespacedKind(t *testing.T) {
	for id, expected := range map[ID]string{
		{"", "Secret", "", "a"}:                       "Secret shop/a",
		{"", "Secret", "other", "a"}:                  "Secret other/a",
		{"", "Namespace", "stray", "a"}:               "Namespace a",
		{"example.com", "Widget", "", "a"}:            "Widget shop/a",
		{"cert-manager.io", "ClusterIssuer", "", "a"}: "ClusterIssuer a",
	} {
		require.Equal(t, expected, KnownScopes(nil).Place(id, "shop").String())
	}
}

func TestAnAPIVersionHasAVersionAndAtMostOneGroup(t *testing.T) {
	for text, valid := range map[string]bool{
		"v1": true, "apps/v1": true, "example.com/v1beta1": true,
		"": false, "/v1": false, "apps/": false, "a/b/v1": false, "Apps/v1": false,
	} {
		_, err := ParseAPIVersion(text)
		require.Equal(t, valid, err == nil, text)
	}
}
