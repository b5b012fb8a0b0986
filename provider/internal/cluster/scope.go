package cluster

import (
	"context"
	"sync"
	"sync/atomic"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

const (
	// few is how many objects of a scope are read or watched one by one.
	few = 3
	// listedPerWanted keeps a handful of Secrets from costing a list of thousands.
	listedPerWanted = 8
)

// scope is one kind in one namespace. Where many of its objects are wanted at once, one request serves them all.
type scope struct {
	client    *Client
	kind      Kind
	namespace string

	// size is how many objects the last list counted.
	size atomic.Int64
	// created counts those that this client has set out to create. They come faster than their waits do.
	created         atomic.Int64
	noList, noWatch atomic.Bool

	mu sync.Mutex
	// reading counts the single reads in flight, and nextBatch collects those that come meanwhile.
	reading   int
	nextBatch *batch
	// subscribers are keyed by name, or by "" if they select by labels.
	subscribers     map[string]map[*subscriber]bool
	subscriberCount int
	shared          *sharedWatch
}

type scopeKey struct {
	resource  schema.GroupVersionResource
	namespace string
}

func (c *Client) scope(kind Kind, namespace string) *scope {
	if !kind.Namespaced {
		namespace = ""
	}
	return c.scopes.getOrCreate(scopeKey{kind.Resource, namespace}, func() *scope {
		return &scope{client: c, kind: kind, namespace: namespace, subscribers: map[string]map[*subscriber]bool{}}
	})
}

func (s *scope) worthListing(wanted int) bool {
	return wanted > few && !s.noList.Load() && s.size.Load() <= s.listLimit(wanted)
}

func (s *scope) listLimit(wanted int) int64 { return int64(wanted*listedPerWanted) + s.created.Load() }

// listing is the start of a scope's objects, by name, or all of them.
type listing struct {
	objects         byName
	resourceVersion string
	whole           bool
}

func (s *scope) list(ctx context.Context, wanted int) (listing, error) {
	limit := s.listLimit(wanted)
	list, err := s.client.list(ctx, s.kind, s.namespace, metav1.ListOptions{Limit: limit})
	if isBarred(err) {
		s.noList.Store(true)
	}
	if err != nil {
		return listing{}, err
	}
	size := int64(len(list.Items))
	if remaining := list.GetRemainingItemCount(); remaining != nil {
		size += *remaining
	} else if list.GetContinue() != "" {
		size = 2 * limit
	}
	s.size.Store(size)
	return listing{named(itemsOf(list)), list.GetResourceVersion(), list.GetContinue() == ""}, nil
}

// byName has the objects of a scope. In that of all namespaces, namesakes differ in theirs.
type byName map[types.NamespacedName]*unstructured.Unstructured

func nameOf(object *unstructured.Unstructured) types.NamespacedName {
	return types.NamespacedName{Namespace: object.GetNamespace(), Name: object.GetName()}
}

func named(objects []*unstructured.Unstructured) byName {
	index := make(byName, len(objects))
	for _, object := range objects {
		index[nameOf(object)] = object
	}
	return index
}

// pick returns those of a scope's objects that a target matches, sorted by name.
func (s *scope) pick(objects byName, target manifest.Target) (picked []*unstructured.Unstructured) {
	if target.Name != "" {
		if object := objects[types.NamespacedName{Namespace: s.namespace, Name: target.Name}]; object != nil {
			picked = append(picked, object)
		}
		return picked
	}
	for _, object := range objects {
		if isSelected(object, target) {
			picked = append(picked, object)
		}
	}
	return sortedByName(picked)
}

func isSelected(object *unstructured.Unstructured, target manifest.Target) bool {
	return object != nil && (target.Selector == nil || target.Selector.Matches(liveLabels(
		value.Fields(object.Object, "metadata", "labels"))))
}

// liveLabels spares a copy of each object's labels for each subscriber.
type liveLabels map[string]any

func (l liveLabels) Lookup(key string) (string, bool) {
	text, has := l[key].(string)
	return text, has
}

func (l liveLabels) Has(key string) bool   { return l[key] != nil }
func (l liveLabels) Get(key string) string { return value.Text(l[key]) }
