package inventory

import (
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

func TestWhoseAnObjectIs(t *testing.T) {
	writtenIn := func(secret, place string) *unstructured.Unstructured {
		live := liveObject("other", owner.Stack.Name, "", true)
		Owner{Stack: NewStack(owner.Stack.Name, secret, place)}.MarkIdentity(live)
		return live
	}
	for name, test := range map[string]struct {
		live        *unstructured.Unstructured
		recordedUID string
		want        Ownership
	}{
		"ours":                   {ours(), "uid", Owned},
		"ours, after a crash":    {ours(), "", Owned},
		"a copy of our marks":    {liveObject(owner.Token, owner.Stack.Name, "", false), "older", Foreign},
		"a renamed resource's":   {liveObject("other", owner.Stack.Name, "", true), "", SameStack},
		"from before an upgrade": {writtenIn("older", "laptop"), "", SameStack},
		"from before a move":     {writtenIn("provider", "bucket"), "", SameStack},
		"another backend's":      {writtenIn("theirs", "desktop"), "", Foreign},
		"another stack's":        {liveObject("other", "shop/prod", "", true), "uid", Foreign},
		"its marks were removed": {liveObject("", "", "", false), "uid", Unmarked},
		"nobody's":               {liveObject("", "", "", false), "", Foreign},
	} {
		require.Equal(t, test.want, owner.OwnershipOf(test.live, Record{UID: test.recordedUID}), name)
	}
}

func TestADigestDependsOnTheKey(t *testing.T) {
	require.Equal(t, owner.Digest("hunter2"), owner.Digest("hunter2"))
	require.NotEqual(t, owner.Digest("hunter2"), owner.Digest("hunter3"))
	require.NotEqual(t, owner.Digest("hunter2"), Owner{Key: "other"}.Digest("hunter2"))
}

func TestALedgerFindsARecordWhoseNamespaceWasAGuess(t *testing.T) {
	planet := manifest.ID{Group: "example.com", Kind: "Planet", Name: "mars"}
	before := Records{planet: {ID: planet, Level: 4}}
	ledger := NewLedger(before)
	ledger.Update(planet.In("shop"), func(record *Record) { record.Retain = true })

	require.Equal(t, Records{planet: {ID: planet, Level: 4, Retain: true}}, ledger.Records())
	require.False(t, before[planet].Retain, "the ledger has a copy")
	require.Empty(t, ledger.Records().Undeclared([]manifest.ID{planet.In("shop")}))
	require.Equal(t, 7, ledger.LevelOfNew(2))
}
