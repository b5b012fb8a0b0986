package apply

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Declaration is an item with what a run works out about it once. One goroutine uses it at a time.
type Declaration struct {
	Item  *plan.Item
	owner inventory.Owner
	// ManifestDigest is of the manifest as it is stored, and so of no decrypted value.
	ManifestDigest func() string
	// Previous returns the manifest as the last successful update had it, or nil.
	Previous func() *unstructured.Unstructured
	// sibling returns the declaration of another object of the set, or nil.
	sibling func(manifest.ID) *Declaration
	// isInSet reports whether the set declares an object, in any event.
	isInSet func(manifest.ID) bool
	// hasAutoscaler reports whether the set has an autoscaler for the item.
	hasAutoscaler func() bool
	// readersOf lists the workloads of the set that restart for a ConfigMap or a Secret.
	readersOf func(manifest.ID) []reader
	// produced has the Secrets that the item's operator had made of it before this run changed it.
	produced []*unstructured.Unstructured
	// hasStalePods is set by the write of what the item restarts for.
	hasStalePods atomic.Bool
	// resolved is the content once it is decrypted or has its live bindings. It lives only in this run's memory.
	resolved *unstructured.Unstructured
	// boundDigest is of the live bindings' values, and configurationDigest of what restarts the Pods. Either may be "".
	boundDigest, configurationDigest string
	// keepsConfiguration is set where configurationDigest is the live object's own.
	keepsConfiguration bool
	// wasAbsent is set once validation has found that the object does not exist. Its first write then needs no read.
	wasAbsent bool
}

// Digests are of all that decides what is applied.
func (d *Declaration) Digests() inventory.Digests {
	return inventory.Digests{
		Manifest: d.ManifestDigest(), Bindings: d.boundDigest, Configuration: d.configurationDigest,
	}
}

// MarkAsRestored is for a rollback that has no state, and so no key to make digests with. The manifest's is given.
// With a configuration's other than "", the Pods are not restarted for theirs.
func (d *Declaration) MarkAsRestored(manifestDigest, configurationDigest string) {
	d.ManifestDigest = func() string { return inventory.RestoredPrefix + manifestDigest }
	d.keepsConfiguration = configurationDigest != "" && value.Or(d.Item.RestartOnChange, false)
	if d.keepsConfiguration {
		d.configurationDigest = configurationDigest
	}
}

// Declarations has one for each item of a plan. The map never changes.
type Declarations map[*plan.Item]*Declaration

// Declare returns the declarations of a plan. Previous, which may be nil, finds a manifest of the last success.
func Declare(p *plan.Plan, owner inventory.Owner, previous func(manifest.ID) *unstructured.Unstructured) Declarations {
	declared, byID := Declarations{}, map[manifest.ID]*Declaration{}
	sibling := func(id manifest.ID) *Declaration { return byID[id] }
	readers := sync.OnceValue(declared.readers)
	inSet := sync.OnceValue(func() sets.Set[manifest.ID] {
		ids := sets.New[manifest.ID]()
		for _, id := range p.Declared() {
			// The kind may have turned out to be cluster-scoped.
			ids.Insert(id, id.In(""))
		}
		return ids
	})
	isInSet := func(id manifest.ID) bool { return inSet().Has(id) }
	for _, item := range p.Items {
		d := &Declaration{Item: item, owner: owner, sibling: sibling, isInSet: isInSet}
		byID[item.ID] = d
		d.ManifestDigest = sync.OnceValue(func() string { return owner.Digest(item.Content.Object) })
		d.Previous = sync.OnceValue(func() *unstructured.Unstructured {
			if previous == nil {
				return nil
			}
			return normalized(previous(item.ID))
		})
		d.hasAutoscaler = func() bool {
			scalesIt := func(other *plan.Item) bool { return fields.Scales(other.Content, item.ID) }
			return slices.ContainsFunc(p.Items, scalesIt)
		}
		d.readersOf = func(id manifest.ID) []reader { return readers()[id] }
		declared[item] = d
	}
	return declared
}

// normalized returns a copy of a manifest in the form that is sent. It passes nil on.
func normalized(content *unstructured.Unstructured) *unstructured.Unstructured {
	copied := content.DeepCopy()
	if copied != nil {
		fields.Normalize(copied)
	}
	return copied
}

// previousValue returns what the last successful update declared at a path, or nil.
func (d *Declaration) previousValue(path value.Path) any {
	if previous := d.Previous(); previous != nil {
		return value.At(previous.Object, path...)
	}
	return nil
}

// desired returns the object to send: over a live one, or as a new one when live is nil.
func (d *Declaration) desired(at placement, live *unstructured.Unstructured) *unstructured.Unstructured {
	desired := normalized(cmp.Or(d.resolved, d.Item.Content))
	desired.SetNamespace(at.id.Namespace)
	desired.SetName(at.id.Name)
	if at.kind.StatusSubresource {
		// It is the controller's, and the server would ignore it.
		delete(desired.Object, "status")
	}
	if withholdsTTL(d.Item, live) {
		unstructured.RemoveNestedField(desired.Object, "spec", ttlField)
	}
	if live != nil {
		fields.KeepIgnored(desired, live, d.Item.IgnoreFields)
		fields.LeaveFilledPlaceholders(desired, live)
		fields.KeepKappLabels(desired, live)
	}
	if live != nil && d.Item.PatchedByOperator {
		fields.KeepOperatorsValues(desired, live, d.Previous())
	}
	if d.configurationDigest != "" {
		fields.MarkConfiguration(desired, d.configurationDigest)
	}
	d.owner.Mark(desired, d.Digests().String())
	return desired
}

// decryptionError means that the cluster has no key that decrypts an item.
type decryptionError struct{ error }

// decrypt opens the item's encrypted values, if it has any, and teaches them to the redactor.
func (d *Declaration) decrypt(ctx context.Context, c Cluster, redactor *redact.Redactor) error {
	if d.resolved != nil || d.Item.SealedWith() == "" {
		return nil
	}
	_, keys, err := await.Fetch(ctx, c, plan.KeysOf(d.Item).V1())
	if err != nil {
		return err
	}
	if keys == nil {
		return decryptionError{fmt.Errorf("it is encrypted, and %s does not exist", plan.KeysOf(d.Item))}
	}
	if d.resolved, err = d.Item.Unseal(keys); err != nil {
		return decryptionError{err}
	}
	redactor.Learn(value.Hidden{Value: d.resolved.Object["data"]})
	return nil
}

// placement is an item's kind and identity as the server has them.
type placement struct {
	kind cluster.Kind
	id   manifest.ID
}

// longestPrefix leaves room for five random characters in a name that must fit a label, as the server does.
const longestPrefix = 58

// chooseID returns the item's identity. For a generateName it chooses the name, and does not leave that to
// the server, so that the object is recorded before it is sent.
func (d *Declaration) chooseID() manifest.ID {
	id := d.Item.ID
	if d.Item.IsGenerated() {
		prefix := d.Item.Content.GetGenerateName()
		id.Name = prefix[:min(len(prefix), longestPrefix)] + rand.String(5)
	}
	return id
}

// place asks the server for the item's kind, and corrects an identity whose scope was a guess.
func (d *Declaration) place(ctx context.Context, c Cluster, id manifest.ID) (placement, error) {
	kind, err := c.Kind(ctx, d.Item.Target())
	if err != nil {
		return placement{}, err
	}
	return placement{kind, kind.Place(id)}, nil
}
