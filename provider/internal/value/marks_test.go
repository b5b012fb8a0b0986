package value

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestMarksAreFoundAtAnyDepthAndPlainDropsThem(t *testing.T) {
	for _, test := range []struct {
		marked, plain                    any
		isUnknown, hasUnknown, hasHidden bool
	}{
		{marked: "a", plain: "a"},
		{marked: Hidden{Hidden{"a"}}, plain: "a", hasHidden: true},
		{marked: Unknown{}, isUnknown: true, hasUnknown: true},
		{marked: Hidden{Unknown{}}, isUnknown: true, hasUnknown: true, hasHidden: true},
		{marked: tree{"a": []any{Hidden{"b"}}}, plain: tree{"a": []any{"b"}}, hasHidden: true},
		{marked: []any{tree{"a": Unknown{}}}, plain: []any{tree{"a": nil}}, hasUnknown: true},
	} {
		require.Equal(t, test.plain, Plain(test.marked), test)
		require.Equal(t, test.isUnknown, IsUnknown(test.marked), test)
		require.Equal(t, test.hasUnknown, HasUnknown(test.marked), test)
		require.Equal(t, test.hasHidden, HasHidden(test.marked), test)
	}
}

func TestAValueIsHiddenOnce(t *testing.T) {
	require.Equal(t, "a", HideIf(false, "a"))
	require.Equal(t, Hidden{"a"}, HideIf(true, HideIf(true, "a")))
}

func TestHideFieldsMovesTheMarkOntoAllButTheReadableKeys(t *testing.T) {
	moved := HideFields(Hidden{tree{"kind": "Secret", "data": "a"}}, "kind")
	require.Equal(t, tree{"kind": "Secret", "data": Hidden{"a"}}, moved)
}
