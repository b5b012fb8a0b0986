package inventory

import (
	"testing"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

var owner = Owner{Token: "token", Stack: NewStack("shop/dev", "provider", "laptop"), Key: "key"}

// liveObject returns an object with the UID "uid", marked as given. Applied says whether kubewait manages fields of it.
func liveObject(token, stack, digest string, applied bool) *unstructured.Unstructured {
	live := &unstructured.Unstructured{}
	live.SetUID("uid")
	live.SetAnnotations(map[string]string{
		manifest.OwnerAnnotation: token, manifest.StackAnnotation: stack, manifest.DigestAnnotation: digest,
	})
	if applied {
		live.SetManagedFields([]metav1.ManagedFieldsEntry{{
			Manager: manifest.FieldManager, Operation: metav1.ManagedFieldsOperationApply,
			FieldsV1: &metav1.FieldsV1{Raw: []byte(`{"f:data": {}}`)},
		}})
	}
	return live
}

func ours() *unstructured.Unstructured {
	return liveObject(owner.Token, owner.Stack.Name, "digest", true)
}

func TestWhatARecordAloneDecides(t *testing.T) {
	settings := manifest.ID{Kind: "ConfigMap", Namespace: "shop", Name: "settings"}
	protecting, rollback := Policy{ProtectedNamespaces: []string{"shop"}}, Policy{Occasion: Rollback}
	for name, test := range map[string]struct {
		policy Policy
		record Record
		want   Action
	}{
		"a plain prune":            {Policy{}, Record{}, ReadObject},
		"prune is false":           {Policy{NoPrune: true}, Record{Retain: true}, Keep},
		"destroy with prune false": {Policy{Occasion: Destroy, NoPrune: true}, Record{}, ReadObject},
		"retained on prune":        {Policy{}, Record{Retain: true}, Retain},
		"retained on destroy":      {Policy{Occasion: Destroy}, Record{Retain: true}, Retain},
		"a retained hook":          {Policy{Occasion: HookCleanup}, Record{Retain: true}, Retain},
		"kept until destroy":       {Policy{}, Record{KeepOnPrune: true}, Keep},
		"and then destroyed":       {Policy{Occasion: Destroy}, Record{KeepOnPrune: true}, ReadObject},
		"kept always":              {Policy{}, Record{KeepOnPrune: true, KeepOnDestroy: true}, Retain},
		"kept only on destroy":     {Policy{}, Record{KeepOnDestroy: true}, ReadObject},
		"kept on destroy":          {Policy{Occasion: Destroy}, Record{KeepOnDestroy: true}, Retain},
		"a hook's policy wins":     {Policy{Occasion: HookCleanup}, Record{KeepOnPrune: true}, ReadObject},
		"in a protected namespace": {protecting, Record{ID: settings}, Refuse},
		"the protected Namespace":  {protecting, Record{ID: manifest.NamespaceNamed("shop")}, Refuse},
		"a spent hook there":       {protecting, Record{ID: settings, Transient: true}, ReadObject},
		"rolling back":             {rollback, Record{ID: settings}, ReadObject},
		"rolling back a claim":     {rollback, Record{ID: manifest.ID{Kind: manifest.Claim.Kind}}, Keep},
		"a volume":                 {rollback, Record{ID: manifest.ID{Kind: manifest.Volume.Kind}}, Keep},
		"a Namespace":              {rollback, Record{ID: manifest.NamespaceNamed("a")}, Keep},
		"a custom resource":        {rollback, Record{ID: manifest.ID{Group: "example.com", Kind: "Widget"}}, Keep},
		"a retained object":        {rollback, Record{ID: settings, Retain: true}, Keep},
		"a spared one": {
			Policy{Occasion: Rollback, Spared: []manifest.ID{settings}}, Record{ID: settings}, Keep,
		},
		"with prune false":       {Policy{Occasion: Rollback, NoPrune: true}, Record{ID: settings}, Keep},
		"recreating a Namespace": {Policy{Occasion: Recreate}, Record{ID: manifest.NamespaceNamed("a")}, Keep},
	} {
		decision := test.policy.Decide(test.record, Evidence{})
		require.Equal(t, test.want, decision.Action, name)
		require.Equal(t, decision.NeedsEvidence(), decision.Reason == "", "%s: a final decision has a reason", name)
	}
}

func TestOnlyOurOwnLiveObjectIsDeleted(t *testing.T) {
	terminating := ours()
	terminating.SetDeletionTimestamp(new(metav1.Now()))
	for name, test := range map[string]struct {
		object ObjectEvidence
		want   Action
	}{
		"ours":               {ObjectEvidence{Live: ours()}, Delete},
		"gone":               {ObjectEvidence{}, Forget},
		"in another group":   {ObjectEvidence{Live: ours(), DeclaredAsAnother: true}, Forget},
		"terminating":        {ObjectEvidence{Live: terminating}, AwaitGone},
		"declared elsewhere": {ObjectEvidence{Live: ours(), DeclaredElsewhere: true}, Release},
		"taken over":         {ObjectEvidence{Live: liveObject("other", owner.Stack.Name, "digest", true)}, Disown},
		"released to us":     {ObjectEvidence{Live: liveObject("other", owner.Stack.Name, ReleasedMark, true)}, Delete},
		"another stack's":    {ObjectEvidence{Live: liveObject("other", "shop/prod", ReleasedMark, true)}, Disown},
		"marks removed":      {ObjectEvidence{Live: liveObject("", "", "", true)}, Disown},
	} {
		decision := Policy{Owner: owner}.Decide(Record{UID: "uid"}, Evidence{Object: &test.object})
		require.Equal(t, test.want, decision.Action, name)
	}
}

func TestANamespaceIsDeletedOnlyWhenItIsKnownToBeEmpty(t *testing.T) {
	inside := &manifest.ID{Kind: "Secret", Namespace: "shop", Name: "db"}
	for _, test := range []struct {
		namespace string
		object    ObjectEvidence
		contents  *ContentsEvidence
		want      Decision
	}{
		{"shop", ObjectEvidence{}, nil, Decision{Action: ListContents}},
		{"shop", ObjectEvidence{}, &ContentsEvidence{}, Decision{Action: Delete}},
		{"kube-system", ObjectEvidence{}, nil, Decision{KeepContainer, "it belongs to Kubernetes"}},
		{"shop", ObjectEvidence{HoldsDeclared: inside}, nil,
			Decision{KeepContainer, "it holds Secret shop/db, which is still declared"}},
		{"shop", ObjectEvidence{HoldsDeclaredElsewhere: true}, nil,
			Decision{KeepContainer, "another resource declares an object in it"}},
		{"shop", ObjectEvidence{}, &ContentsEvidence{Unreadable: "forbidden"},
			Decision{KeepContainer, "its contents cannot be checked: forbidden"}},
		{"shop", ObjectEvidence{}, &ContentsEvidence{Others: "Pod shop/a"},
			Decision{KeepContainer, "it holds Pod shop/a, retained or made by someone else"}},
	} {
		test.object.Live = ours()
		record := Record{ID: manifest.NamespaceNamed(test.namespace), UID: "uid"}
		evidence := Evidence{Object: &test.object, Contents: test.contents}
		require.Equal(t, test.want, Policy{Owner: owner}.Decide(record, evidence))
	}
}
