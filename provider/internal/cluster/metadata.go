package cluster

import (
	"context"
	"sync"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// mostMetadata bounds the one list of a scope's metadata.
const mostMetadata = 5000

// metadataList is what a scope held at some moment of this command.
type metadataList struct {
	// reads counts the objects that have been asked for.
	reads  atomic.Int64
	once   sync.Once
	byName map[string]*metav1.PartialObjectMetadata
}

// Metadata returns that of an object, or nil if there is none. The target's namespace must be its true one.
//
// Pulumi asks about its resources one after another, so their reads cannot go together. After the first few of a scope,
// the rest are answered from one list. What that shows may be as old as the command, and must decide no write.
func (c *Client) Metadata(ctx context.Context, target manifest.Target) (*unstructured.Unstructured, error) {
	found, err := c.metadataOf(ctx, c.likelyKind(target), target.ID)
	if Is(err, KindWithdrawn, NotPermitted) {
		var kind Kind
		if kind, err = c.Kind(ctx, target); err == nil {
			found, err = c.metadataOf(ctx, kind, target.ID)
		}
	}
	switch {
	case IsNoKind(err) || isGone(err, target.Name):
		return nil, nil
	case err != nil:
		return nil, err
	}
	tree, err := runtime.DefaultUnstructuredConverter.ToUnstructured(found)
	return &unstructured.Unstructured{Object: tree}, err
}

// likelyKind spares the request for discovery, since nearly every resource is named by its kind's plural.
func (c *Client) likelyKind(target manifest.Target) Kind {
	kind := target.GroupKind().WithVersion(target.Version)
	if known, found := c.catalogs.get(kind.GroupVersion()).find(target.Kind); found {
		return known
	}
	resource, _ := meta.UnsafeGuessKindToResource(kind)
	return Kind{Name: target.Kind, Resource: resource, Namespaced: target.Namespace != ""}
}

func (c *Client) metadataOf(
	ctx context.Context, kind Kind, id manifest.ID,
) (found *metav1.PartialObjectMetadata, err error) {
	objects := c.metadata.Resource(kind.Resource).Namespace(id.Namespace)
	key := scopeKey{kind.Resource, id.Namespace}
	listed := c.metadataLists.getOrCreate(key, func() *metadataList { return &metadataList{} })
	if listed.reads.Add(1) > few {
		listed.once.Do(func() {
			listed.byName = map[string]*metav1.PartialObjectMetadata{}
			// Whatever the list lacks is read by itself.
			_ = c.read(ctx, func(ctx context.Context) error {
				list, err := objects.List(ctx, metav1.ListOptions{Limit: mostMetadata})
				for _, item := range value.Or(list, metav1.PartialObjectMetadataList{}).Items {
					listed.byName[item.Name] = &item
				}
				return err
			})
		})
		if found = listed.byName[id.Name]; found != nil {
			return found, nil
		}
	}
	err = c.read(ctx, func(ctx context.Context) error {
		found, err = objects.Get(ctx, id.Name, metav1.GetOptions{})
		return err
	})
	return found, c.checkServed(kind, err)
}
