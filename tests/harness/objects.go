package harness

import (
	"context"
	"encoding/base64"
	"net/http"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// The methods in this file act on the cluster directly, as an operator or another person would.
// Each takes a manifest to say which object.

// InstallCRDs creates CRDs, and returns once their kinds are served.
func (f *Fixture) InstallCRDs(definitions ...tree.M) {
	f.NoError(f.Cluster.InstallCRDs(definitions...))
}

// Place converts a manifest for the client, in the fixture's namespace if it needs one and names none.
func (f *Fixture) Place(manifest tree.M) *unstructured.Unstructured {
	placed := k8s.ToUnstructured(manifest)
	namespaced, err := f.Cluster.Client.IsObjectNamespaced(placed)
	f.NoError(err)
	if namespaced && placed.GetNamespace() == "" {
		placed.SetNamespace(f.NS)
	}
	return placed
}

const someoneElse = client.FieldOwner("someone-else")

// Create creates objects as someone else.
func (f *Fixture) Create(manifests ...tree.M) {
	for _, manifest := range manifests {
		f.NoError(f.Cluster.Client.Create(f.Ctx, f.Place(manifest), someoneElse))
	}
}

// Patch changes an object as someone else, with a JSON merge patch.
func (f *Fixture) Patch(manifest, patch tree.M) {
	f.NoError(f.Cluster.Client.Patch(
		f.Ctx, f.Place(manifest), client.RawPatch(types.MergePatchType, []byte(tree.JSON(patch))), someoneElse,
	))
}

// Delete deletes an object, and does not wait for it to go.
func (f *Fixture) Delete(manifest tree.M) {
	f.NoError(f.Cluster.Client.Delete(
		f.Ctx, f.Place(manifest), client.PropagationPolicy(metav1.DeletePropagationBackground),
	))
}

// SetStatus replaces an object's status, once the object exists.
func (f *Fixture) SetStatus(manifest, status tree.M) {
	f.Await(manifest)
	f.SetStatuses([]tree.M{manifest}, status)
}

// SetStatuses replaces the status of many objects that exist already.
func (f *Fixture) SetStatuses(manifests []tree.M, status tree.M) {
	var group errgroup.Group
	group.SetLimit(8)
	for _, manifest := range manifests {
		placed := f.Place(manifest)
		group.Go(func() error { return f.Cluster.Client.Status().Patch(f.Ctx, placed, k8s.StatusPatch(status)) })
	}
	f.NoError(group.Wait())
}

// Find returns the live object, or nil if it does not exist.
func (f *Fixture) Find(manifest tree.M) tree.M {
	live := f.Place(manifest)
	err := f.Cluster.Client.Get(f.Ctx, client.ObjectKeyFromObject(live), live)
	if apierrors.IsNotFound(err) {
		return nil
	}
	f.NoError(err)
	return live.Object
}

// Get returns the value at a path in the live object, which must exist.
func (f *Fixture) Get(manifest tree.M, path ...any) any {
	f.Helper()
	live := f.Find(manifest)
	f.NotNil(live, "%s %s does not exist", manifest["kind"], k8s.NameOf(manifest))
	return tree.At(live, path...)
}

// UID returns the live object's UID.
func (f *Fixture) UID(manifest tree.M) any {
	f.Helper()
	return f.Get(manifest, "metadata", "uid")
}

// SecretValue returns the decoded value of a key in a live Secret.
func (f *Fixture) SecretValue(name, key string) string {
	decoded, err := base64.StdEncoding.DecodeString(f.Get(k8s.Secret(name, nil), "data", key).(string))
	f.NoError(err)
	return string(decoded)
}

// Exists asserts that each object exists and is not being deleted.
func (f *Fixture) Exists(manifests ...tree.M) {
	f.Helper()
	for _, manifest := range manifests {
		f.Nil(
			f.Get(manifest, "metadata", "deletionTimestamp"),
			"%s %s is being deleted",
			manifest["kind"],
			k8s.NameOf(manifest),
		)
	}
}

// Missing asserts that none of the objects exists.
func (f *Fixture) Missing(manifests ...tree.M) {
	f.Helper()
	for _, manifest := range manifests {
		f.Nil(f.Find(manifest), "%s %s exists", manifest["kind"], k8s.NameOf(manifest))
	}
}

// Await blocks until an object exists.
func (f *Fixture) Await(manifest tree.M) {
	f.Helper()
	f.AwaitThat(manifest, func(live tree.M) bool { return live != nil })
}

// AwaitGone blocks until an object does not exist.
func (f *Fixture) AwaitGone(manifest tree.M) {
	f.Helper()
	f.AwaitThat(manifest, func(live tree.M) bool { return live == nil })
}

// AwaitThat watches an object until done holds for it, or for nil while it does not exist.
func (f *Fixture) AwaitThat(manifest tree.M, done func(live tree.M) bool) {
	f.Helper()
	if done(f.Find(manifest)) {
		return
	}
	placed := f.Place(manifest)
	newList := func() *unstructured.UnstructuredList {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(placed.GroupVersionKind())
		return list
	}
	selecting := func(options metav1.ListOptions) []client.ListOption {
		return []client.ListOption{
			&client.ListOptions{Raw: &options},
			client.InNamespace(placed.GetNamespace()),
			client.MatchingFields{"metadata.name": placed.GetName()},
		}
	}
	source := &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			list := newList()
			return list, f.Cluster.Client.List(ctx, list, selecting(options)...)
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			return f.Cluster.Client.Watch(ctx, newList(), selecting(options)...)
		},
	}
	_, err := watchtools.UntilWithSync(f.Ctx, source, &unstructured.Unstructured{},
		func(store cache.Store) (bool, error) { return len(store.List()) == 0 && done(nil), nil },
		func(event watch.Event) (bool, error) {
			if event.Type == watch.Deleted {
				return done(nil), nil
			}
			return done(event.Object.(*unstructured.Unstructured).Object), nil
		})
	f.NoError(err, "waiting on %s %s", manifest["kind"], k8s.NameOf(manifest))
}

// SetImage decides what the containers of an image do in the fixture's namespace.
func (f *Fixture) SetImage(name string, behaviour testcluster.Behaviour) {
	NeedsControllerManager(f.TB)
	f.Cluster.Kubelet.Set(f.NS, name, behaviour)
}

// ActAsUser makes Pulumi a user whom real RBAC grants only these rules, in the fixture's namespace.
func (f *Fixture) ActAsUser(rules ...tree.M) {
	const rbac = "rbac.authorization.k8s.io"
	f.Create(k8s.Object(
		rbac+"/v1", "Role", "user", tree.M{"rules": rules},
	), k8s.Object(rbac+"/v1", "RoleBinding", "user", tree.M{
		"roleRef":  tree.M{"apiGroup": rbac, "kind": "Role", "name": "user"},
		"subjects": tree.L{tree.M{"apiGroup": rbac, "kind": "User", "name": f.NS}},
	}))
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		r.Header.Set("Impersonate-User", f.NS)
		next.ServeHTTP(w, r)
	})
}

// OwnedBy returns a copy of a manifest with an owner reference to a live object.
func (f *Fixture) OwnedBy(owner, manifest tree.M) tree.M {
	return tree.With(
		manifest, tree.L{tree.With(k8s.TargetOf(owner), f.UID(owner), "uid")}, "metadata", "ownerReferences",
	)
}

// ImageOf returns the image of a live workload's first container.
func (f *Fixture) ImageOf(workload tree.M) any {
	return f.Get(workload, "spec", "template", "spec", "containers", 0, "image")
}
