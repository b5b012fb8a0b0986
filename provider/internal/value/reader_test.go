package value

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func readBool(r *Reader) any    { return Or(r.Bool("a"), false) }
func readInt(r *Reader) any     { return Or(r.Int("a", 1), 0) }
func readTimeout(r *Reader) any { return Or(r.Timeout("a"), 0) }
func readWord(r *Reader) any    { return Read(r, "a", OneOf("x", "y")) }
func readList(r *Reader) any    { return ReadList(r, "a", OneOf("x", "y")) }
func readMap(r *Reader) any     { return ReadMap(r, "a", OneOf("x", "y")) }

func TestAReaderGivesTypedValues(t *testing.T) {
	for _, test := range []struct {
		read             func(*Reader) any
		marked, expected any
	}{
		{readBool, true, true},
		{readBool, Hidden{" true "}, true},
		{readBool, Unknown{}, false},
		{readInt, int64(3), 3},
		{readInt, 3.0, 3},
		{readInt, "3", 3},
		{readInt, nil, 0},
		{readTimeout, "1m30s", 90 * time.Second},
		{readWord, "x", "x"},
		{readList, nil, []string(nil)},
		{readList, []any{}, []string{}},
		{readList, Hidden{[]any{"x", Unknown{}}}, []string{"x"}},
		{readMap, tree{"k": "y"}, map[string]string{"k": "y"}},
	} {
		r := NewReader(tree{"a": test.marked})
		require.Equal(t, test.expected, test.read(r), "%#v", test.marked)
		require.Empty(t, r.Problems())
	}
}

func TestAReaderNamesABadValueAndNeverQuotesASecret(t *testing.T) {
	const withheld = ": is not valid; the reason is withheld because the value is secret"
	for _, test := range []struct {
		read     func(*Reader) any
		marked   any
		expected string
	}{
		{readBool, "yes", `top.a: must be true or false, not "yes"`},
		{readInt, 1.5, `top.a: must be a whole number, not "1.5"`},
		{readInt, "0", "top.a: must be at least 1"},
		{readTimeout, "0s", "top.a: must be above zero"},
		{readWord, []any{}, "top.a: must be a string, not a list"},
		{readList, "x", "top.a: must be a list, not a string"},
		{readList, []any{"x", "z"}, `top.a[1]: must be one of [x y], not "z"`},
		{readInt, Hidden{"hunter2"}, "top.a" + withheld},
		{readList, Hidden{[]any{"hunter2"}}, "top.a[0]" + withheld},
		{readMap, Hidden{tree{"k": "hunter2"}}, "top.a.k" + withheld},
	} {
		r := NewReader(tree{"a": test.marked}, "top")
		test.read(r)
		require.Len(t, r.Problems(), 1, test.expected)
		require.EqualError(t, r.Problems()[0], test.expected)
	}
}

func TestAReaderReportsMissingAndMisspeltKeysOfNestedMaps(t *testing.T) {
	r := NewReader(tree{"rules": []any{tree{"nane": "a", "__defaults": []any{}}}})
	rule := r.Objects("rules")[0]
	rule.Has("kind")
	rule.Require("name")
	rule.RejectOthers()
	require.Equal(t, []Problem{
		{Path{"rules", 0, "name"}, "is missing"},
		{Path{"rules", 0, "nane"}, "is not a setting; did you mean name?"},
	}, r.Problems())
}
