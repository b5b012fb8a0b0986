package value

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

type tree = map[string]any

var service = tree{
	"spec":   tree{"ports": []any{tree{"name": "http"}, tree{"name": "grpc"}}},
	"labels": tree{"app.kubernetes.io/name": "web", "count": int64(2)},
}

func TestAPathIsWrittenAsPulumiWritesIt(t *testing.T) {
	for expected, path := range map[string]Path{
		"":                   nil,
		"spec.ports[0].name": {"spec", "ports", 0, "name"},
		`labels["a.b/c"]`:    {"labels", "a.b/c"},
		`["my-key"].a`:       {"my-key", "a"},
	} {
		require.Equal(t, expected, path.String())
	}
}

func TestLongerPathsShareNoMemory(t *testing.T) {
	base := append(make(Path, 0, 4), "spec")
	first := base.With("a")
	base.With("b")
	require.Equal(t, Path{"spec", "a"}, first)
}

func TestAPathThatLeadsNowhereGivesNothing(t *testing.T) {
	require.Equal(t, "grpc", Text(service, "spec", "ports", 1, "name"))
	for _, path := range []Path{{"status"}, {"spec", "ports", 2}, {"spec", 0}, {"spec", "ports", "name"}} {
		require.Nil(t, At(service, path...), path)
	}
	require.Empty(t, Text(service, "spec"))
	require.Nil(t, Items(service, "spec"))
	require.Nil(t, Fields(service, "spec", "ports"))
	require.Equal(t, map[string]string{"app.kubernetes.io/name": "web"}, Texts(service, "labels"))
}

func TestAQueryFindsThePathsThatItSelects(t *testing.T) {
	for text, expected := range map[string][]Path{
		"spec.ports":          {{"spec", "ports"}},
		"$.spec.ports[-1]":    {{"spec", "ports", 1}},
		".spec.ports[*].name": {{"spec", "ports", 0, "name"}, {"spec", "ports", 1, "name"}},
		"status":              nil,

		`labels["app.kubernetes.io/name"]`: {{"labels", "app.kubernetes.io/name"}},
	} {
		query, err := ParseQuery(text)
		require.NoError(t, err)
		require.Equal(t, expected, query.Find(service), text)
	}
}

func TestABadOrCostlyQueryIsRefused(t *testing.T) {
	for _, test := range []struct{ text, expected string }{
		{"spec[", "is not a path"},
		{"a..b..c..d", "over the cost limit"},
		{strings.Repeat("a", MaxExpressionLength), "over the limit of 16 KiB"},
	} {
		_, err := ParseQuery(test.text)
		require.ErrorContains(t, err, test.expected)
	}
}

func TestAPathIsReadBackAsItWasWritten(t *testing.T) {
	for _, path := range []Path{
		{"spec"}, {"spec", "ports", 10, "name"}, {"labels", "app.kubernetes.io/name"}, {"a-b", 0, 1}, {"data", ""},
		{"data", "0"}, {"data", `a"]b\`, "c"}, {"data", "new\nline"}, {"data", "größe"},
	} {
		require.Equal(t, path, ParsePath(path.String()))
	}
}
