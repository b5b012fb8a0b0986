package engine

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

func TestARecordLivesInTheChosenNamespaceOrBesideItsObjects(t *testing.T) {
	for _, test := range []struct {
		isChosen               bool
		current, objects, want string
	}{
		{true, "a", "a a", "set"},
		{false, "", "", "set"},
		{false, "", "a a set", "set"},
		{false, "", "b a b", "b"},
		{false, "", "b a", "a"},
		{false, "a", "a b b set", "a"},
		{false, "a", "b", "b"},
	} {
		ids := []manifest.ID{manifest.NamespaceNamed("cluster-scoped")}
		for _, namespace := range strings.Fields(test.objects) {
			ids = append(ids, manifest.ID{Namespace: namespace})
		}
		recording := Recording{Namespace: "set", IsNamespaceChosen: test.isChosen}
		require.Equal(t, test.want, recording.home(test.current, ids), test)
	}
}
