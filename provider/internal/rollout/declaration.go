package rollout

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/rand"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// declaration is an item with what a run works out about it once. One goroutine uses it at a time.
type declaration struct {
	item  *plan.Item
	owner inventory.Owner
	// manifestDigest is of the manifest as it is stored, and so of no decrypted value.
	manifestDigest func() string
	// previous returns the manifest as the last successful update had it, or nil.
	previous func() *unstructured.Unstructured
	// sibling returns the declaration of another object of the set, or nil.
	sibling func(manifest.ID) *declaration
	// hasAutoscaler reports whether the set has an autoscaler for the item.
	hasAutoscaler func() bool
	// resolved is the content once it is decrypted or has its live bindings. It lives only in this run's memory.
	resolved *unstructured.Unstructured
	// boundDigest is of the live bindings' values, and configurationDigest of what restarts the Pods. Either may be "".
	boundDigest, configurationDigest string
	// isLeftAlone marks an item that a rollback neither writes nor waits for. It only passes the order on.
	isLeftAlone bool
	// wasAbsent is set once validation has found that the object does not exist. Its first write then needs no read.
	wasAbsent bool
}

// digest is of all that decides what is applied.
func (d *declaration) digest() string {
	return strings.TrimRight(strings.Join([]string{d.manifestDigest(), d.boundDigest, d.configurationDigest}, "."), ".")
}

// contentsOf returns a function that finds the manifests of a plan.
func contentsOf(p *plan.Plan) func(manifest.ID) *unstructured.Unstructured {
	contents := map[manifest.ID]*unstructured.Unstructured{}
	for _, item := range p.All() {
		contents[item.ID] = item.Content
	}
	return func(id manifest.ID) *unstructured.Unstructured { return contents[id] }
}

// declarations has one for each item of a plan. The map never changes.
type declarations map[*plan.Item]*declaration

// declare returns the declarations of a plan. Previous is as in Options.
func declare(p *plan.Plan, owner inventory.Owner, previous func(manifest.ID) *unstructured.Unstructured) declarations {
	declared, byID := declarations{}, map[manifest.ID]*declaration{}
	sibling := func(id manifest.ID) *declaration { return byID[id] }
	for _, item := range p.Items {
		d := &declaration{item: item, owner: owner, sibling: sibling}
		byID[item.ID] = d
		d.manifestDigest = sync.OnceValue(func() string { return owner.Digest(item.Content.Object) })
		d.previous = sync.OnceValue(func() *unstructured.Unstructured {
			if previous == nil {
				return nil
			}
			return normalized(previous(item.ID))
		})
		d.hasAutoscaler = func() bool {
			scalesIt := func(other *plan.Item) bool { return fields.Scales(other.Content, item.ID) }
			return slices.ContainsFunc(p.Items, scalesIt)
		}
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
func (d *declaration) previousValue(path value.Path) any {
	if previous := d.previous(); previous != nil {
		return value.At(previous.Object, path...)
	}
	return nil
}

// desired returns the object to send: over a live one, or as a new one when live is nil.
func (d *declaration) desired(at placement, live *unstructured.Unstructured) *unstructured.Unstructured {
	desired := normalized(cmp.Or(d.resolved, d.item.Content))
	desired.SetNamespace(at.id.Namespace)
	desired.SetName(at.id.Name)
	if at.kind.StatusSubresource {
		// It is the controller's, and the server would ignore it.
		delete(desired.Object, "status")
	}
	if withholdsTTL(d.item, live) {
		unstructured.RemoveNestedField(desired.Object, "spec", ttlField)
	}
	if live != nil {
		fields.KeepIgnored(desired, live, d.item.IgnoreFields)
		fields.LeaveFilledPlaceholders(desired, live)
	}
	if live != nil && d.item.PatchedByOperator {
		fields.KeepOperatorsValues(desired, live, d.previous())
	}
	if d.configurationDigest != "" {
		fields.MarkConfiguration(desired, d.configurationDigest)
	}
	d.owner.Mark(desired, d.digest())
	return desired
}

// decryptionError means that the cluster has no key that decrypts an item.
type decryptionError struct{ error }

// decrypt opens the item's encrypted values, if it has any, and teaches them to the redactor.
func (d *declaration) decrypt(ctx context.Context, c Cluster, redactor *redact.Redactor) error {
	if d.resolved != nil || d.item.SealedWith() == "" {
		return nil
	}
	_, keys, err := await.Fetch(ctx, c, plan.KeysOf(d.item).V1())
	if err != nil {
		return err
	}
	if keys == nil {
		return decryptionError{fmt.Errorf("it is encrypted, and %s does not exist", plan.KeysOf(d.item))}
	}
	if d.resolved, err = d.item.Unseal(keys); err != nil {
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
func (d *declaration) chooseID() manifest.ID {
	id := d.item.ID
	if d.item.IsGenerated() {
		prefix := d.item.Content.GetGenerateName()
		id.Name = prefix[:min(len(prefix), longestPrefix)] + rand.String(5)
	}
	return id
}

// place asks the server for the item's kind, and corrects an identity whose scope was a guess.
func (d *declaration) place(ctx context.Context, c Cluster, id manifest.ID) (placement, error) {
	kind, err := c.Kind(ctx, d.item.Target())
	if err != nil {
		return placement{}, err
	}
	return placement{kind, kind.Place(id)}, nil
}
