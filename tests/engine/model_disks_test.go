package engine

import (
	"net/http"
	"slices"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// A disk grows before its StatefulSet is created again, and the StatefulSet goes without its claim.

var (
	storagePath   = []any{"spec", "resources", "requests", "storage"}
	templatesPath = []any{"spec", "volumeClaimTemplates"}
)

// claimOf returns the claim that the controller of an object makes.
func claimOf(number int) M { return named("data-"+label(number)+"-0", data) }

// templateOf returns nil for an object with no claim template.
func templateOf(object M) M {
	if templates, isSet := tree.At(object, templatesPath...).(L); isSet {
		return templates[0].(M)
	}
	return nil
}

// growthOf returns by how many gibibytes a claim, or a template of one, is larger than at first.
func growthOf(claim M) int64 {
	text, isSet := tree.At(claim, storagePath...).(string)
	if !isSet {
		return 0
	}
	size := resource.MustParse(text)
	return size.Value()>>30 - 1
}

// grown returns a claim, or a template of one, of a class that lets it grow.
func grown(claim M, growth int64, class string) M {
	size := resource.NewQuantity((1+growth)<<30, resource.BinarySI)
	return tree.With(tree.With(claim, size.String(), storagePath...), class, "spec", "storageClassName")
}

// growableClass has the name of the sequence's namespace.
func growableClass(name string) M {
	return k8s.Object("storage.k8s.io/v1", "StorageClass", name,
		M{"provisioner": "example.com/none", "allowVolumeExpansion": true})
}

// growDisk asks for more. A revert may then ask for less, which is refused.
func (m *model) growDisk() { m.source.objects[theStatefulSet].growth++ }

// isResize reports whether a write is the delete that leaves a StatefulSet's Pods and claims.
func isResize(w write) bool {
	return w.number == theStatefulSet && w.propagation == metav1.DeletePropagationOrphan
}

// wantedGrowths returns those that a command may give theStatefulSet: as declared, or as a rollback restores it.
func (o *oracle) wantedGrowths(live *unstructured.Unstructured) (growths []int64) {
	if o.isClaimed(theStatefulSet) {
		growths = append(growths, o.run.source.objects[theStatefulSet].growth)
	}
	if declared, _, isRestored := o.restoredBy(ownerOf(live), theStatefulSet); isRestored {
		growths = append(growths, declared.growth)
	}
	return growths
}

// checkResize judges the delete of a resize.
func (o *oracle) checkResize(live *unstructured.Unstructured) {
	has := growthOf(templateOf(live.Object))
	claim := o.cluster.server.Find(claimOf(theStatefulSet))
	isCause := func(wanted int64) bool { return wanted != has && (claim == nil || growthOf(claim) >= wanted) }
	if !slices.ContainsFunc(o.wantedGrowths(live), isCause) {
		o.errorf("%s is deleted for a resize, with a template of +%d and a claim of +%d",
			label(theStatefulSet), has, growthOf(claim))
	}
	o.run.resized = true
}

// isSuccessor reports whether a write creates theStatefulSet again after a resize, as it was but for its size.
func (o *oracle) isSuccessor(w write) bool {
	return w.number == theStatefulSet && o.run.resized && w.applied != nil && o.cluster.live(w.number) == nil
}

// checkClaimWrite judges a write to the claim of theStatefulSet.
func (o *oracle) checkClaimWrite(method string, sent M) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.note("    %s of the claim, to +%d", method, growthOf(sent))
	isWanted := o.run.outsider != nil ||
		slices.Contains(o.wantedGrowths(o.cluster.live(theStatefulSet)), growthOf(sent))
	if method != http.MethodPatch || !isWanted {
		o.errorf("%s of the claim of %s, which nobody has asked for", method, label(theStatefulSet))
	}
}
