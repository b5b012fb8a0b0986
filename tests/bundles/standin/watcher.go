package standin

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/tools/cache"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
)

// resync covers what no event announces: the server's discovery and its authorizer each lag behind a write.
const resync = 2 * time.Second

// watcher knows which objects exist, and signals when one changes. It watches a kind from the first question about it.
type watcher struct {
	stop      <-chan struct{}
	mapper    meta.RESTMapper
	informers metadatainformer.SharedInformerFactory
	stores    map[schema.GroupVersionResource]cache.Store
	changed   chan struct{}
}

func newWatcher(ctx context.Context, cluster *testcluster.Cluster) (*watcher, error) {
	client, err := metadata.NewForConfig(cluster.Config)
	if err != nil {
		return nil, err
	}
	w := &watcher{
		stop:      ctx.Done(),
		mapper:    cluster.Client.RESTMapper(),
		informers: metadatainformer.NewSharedInformerFactory(client, resync),
		stores:    map[schema.GroupVersionResource]cache.Store{},
		changed:   make(chan struct{}, 1),
	}
	for _, name := range []string{"namespaces", "pods", "persistentvolumeclaims"} {
		w.watch(corev1.SchemeGroupVersion.WithResource(name))
	}
	w.watch(discoveryv1.SchemeGroupVersion.WithResource("endpointslices"))
	return w, nil
}

func (w *watcher) watch(resource schema.GroupVersionResource) cache.Store {
	if store, watched := w.stores[resource]; watched {
		return store
	}
	informer := w.informers.ForResource(resource).Informer()
	// Only an informer that has stopped refuses a handler.
	_, _ = informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    func(any) { w.notify() },
		UpdateFunc: func(any, any) { w.notify() },
	})
	w.informers.Start(w.stop)
	w.stores[resource] = informer.GetStore()
	return informer.GetStore()
}

// find returns the metadata of an object, or nil if it has not been seen.
func (w *watcher) find(kind schema.GroupVersionKind, namespace, name string) *metav1.PartialObjectMetadata {
	mapping, err := w.mapper.RESTMapping(kind.GroupKind(), kind.Version)
	if err != nil {
		return nil
	}
	if mapping.Scope.Name() == meta.RESTScopeNameRoot {
		namespace = ""
	}
	// A store in memory has no errors.
	item, _, _ := w.watch(mapping.Resource).GetByKey(cache.NewObjectName(namespace, name).String())
	found, _ := item.(*metav1.PartialObjectMetadata)
	return found
}

func (w *watcher) notify() {
	select {
	case w.changed <- struct{}{}:
	default:
	}
}

// awaitChange blocks until something has changed since the last call. It returns false once ctx ends.
func (w *watcher) awaitChange(ctx context.Context) bool {
	select {
	case <-w.changed:
		return true
	case <-ctx.Done():
		return false
	}
}
