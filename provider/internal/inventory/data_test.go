package inventory

import (
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

func TestWhatKeepsAnObjectForItsData(t *testing.T) {
	id := func(group, kind string) manifest.ID {
		return manifest.ID{Group: group, Kind: kind, Namespace: "shop", Name: "db"}
	}
	claim, database := Record{ID: id("", manifest.Claim.Kind)}, Record{ID: id("example.com", "Database")}
	settings, role := Record{ID: id("", "ConfigMap")}, Record{ID: manifest.ID{Group: "apps", Kind: "ClusterRole"}}
	login := Record{ID: id("", "Secret"), Storage: Storage{HasPasswords: true}}
	hook := Record{ID: id("", "Secret"), Chart: "shop", Hook: true}
	none, some := &ClaimsEvidence{}, &ClaimsEvidence{Claims: []*unstructured.Unstructured{ours()}}
	unreadable := &ClaimsEvidence{Unreadable: "forbidden"}
	asked := Policy{DeletesData: func(Record, *unstructured.Unstructured) bool { return true }}

	for name, test := range map[string]struct {
		policy Policy
		record Record
		claims *ClaimsEvidence
		want   Action
	}{
		"a claim":                       {Policy{}, claim, nil, KeepData},
		"after a rename":                {Policy{Occasion: Succession}, claim, nil, KeepData},
		"to be recreated":               {Policy{Occasion: Recreate}, claim, nil, KeepData},
		"in a destroy":                  {Policy{Occasion: Destroy}, claim, nil, Delete},
		"with deleteData":               {asked, claim, nil, Delete},
		"a custom resource":             {Policy{}, database, nil, ListClaims},
		"with deleteData, unasked":      {asked, database, nil, Delete},
		"that owns a claim":             {Policy{}, database, some, KeepData},
		"that owns none":                {Policy{}, database, none, Delete},
		"whose claims cannot be listed": {Policy{}, database, unreadable, KeepData},
		"a ConfigMap that owns one":     {Policy{Occasion: Rollback}, settings, some, KeepData},
		"one that hardly does":          {Policy{}, settings, unreadable, Delete},
		"a cluster-scoped built-in":     {Policy{}, role, nil, Delete},
		"a password to kept storage":    {Policy{}, login, some, KeepData},
		"a password to nothing":         {Policy{}, login, none, Delete},
		"a hook of a chart that stays":  {Policy{Charts: []string{"shop"}}, hook, nil, Keep},
		"a hook that is cleaned up":     {Policy{Occasion: HookCleanup, Charts: []string{"shop"}}, hook, nil, Delete},
		"a hook of a chart that goes":   {Policy{Charts: []string{"other"}}, hook, none, Delete},
	} {
		test.policy.Owner = owner
		evidence := Evidence{Object: &ObjectEvidence{Live: ours()}, Claims: test.claims}
		require.Equal(t, test.want, test.policy.Decide(test.record, evidence).Action, name)
	}
}

func TestALiveAnnotationActsAsOneInTheManifest(t *testing.T) {
	for _, live := range []Protection{{Retain: true}, {KeepOnPrune: true}, {KeepOnDestroy: true}} {
		declared := Record{Retain: live.Retain, KeepOnPrune: live.KeepOnPrune, KeepOnDestroy: live.KeepOnDestroy}
		for occasion := Prune; occasion <= Succession; occasion++ {
			policy := Policy{Occasion: occasion, Owner: owner}
			want := policy.Decide(declared, Evidence{Object: &ObjectEvidence{Live: ours()}})
			got := policy.Decide(Record{}, Evidence{Object: &ObjectEvidence{Live: ours(), Protection: live}})
			require.Equal(t, want.Action, got.Action, "%+v on occasion %d", live, occasion)
		}
	}
}
