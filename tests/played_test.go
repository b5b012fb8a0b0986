package tests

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
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/testcluster"
)

// These act on the cluster directly, as an operator or another person would. Each takes a manifest to say which object.

func installCRDs(cluster *testcluster.Cluster, definitions ...M) error {
	options := envtest.CRDInstallOptions{MaxTime: hangLimit}
	mustConvert(definitions, &options.CRDs)
	_, err := envtest.InstallCRDs(cluster.Config, options)
	return err
}

func (f *fixture) install(definitions ...M) { f.NoError(installCRDs(f.cluster, definitions...)) }

func (f *fixture) place(manifest M) *unstructured.Unstructured {
	placed := toUnstructured(manifest)
	namespaced, err := f.cluster.Client.IsObjectNamespaced(placed)
	f.NoError(err)
	if namespaced && placed.GetNamespace() == "" {
		placed.SetNamespace(f.ns)
	}
	return placed
}

const someoneElse = client.FieldOwner("someone-else")

func (f *fixture) create(manifests ...M) {
	for _, manifest := range manifests {
		f.NoError(f.cluster.Client.Create(f.ctx, f.place(manifest), someoneElse))
	}
}

func (f *fixture) edit(manifest, patch M) {
	f.NoError(f.cluster.Client.Patch(f.ctx, f.place(manifest), client.RawPatch(types.MergePatchType, []byte(toJSON(patch))), someoneElse))
}

func (f *fixture) remove(manifest M) {
	f.NoError(f.cluster.Client.Delete(f.ctx, f.place(manifest), client.PropagationPolicy(metav1.DeletePropagationBackground)))
}

// report replaces an object's status, once the object exists.
func (f *fixture) report(manifest, status M) {
	f.await(manifest)
	f.reportAll([]M{manifest}, status)
}

// reportAll is report for objects that exist already.
func (f *fixture) reportAll(manifests []M, status M) {
	var group errgroup.Group
	group.SetLimit(8)
	for _, manifest := range manifests {
		placed := f.place(manifest)
		group.Go(func() error { return f.cluster.Client.Status().Patch(f.ctx, placed, statusPatch(status)) })
	}
	f.NoError(group.Wait())
}

func statusPatch(status M) client.Patch {
	return client.RawPatch(types.JSONPatchType, []byte(toJSON(L{M{"op": "add", "path": "/status", "value": status}})))
}

// find returns nil for an object that does not exist.
func (f *fixture) find(manifest M) M {
	live := f.place(manifest)
	err := f.cluster.Client.Get(f.ctx, client.ObjectKeyFromObject(live), live)
	if apierrors.IsNotFound(err) {
		return nil
	}
	f.NoError(err)
	return live.Object
}

func (f *fixture) get(manifest M, path ...any) any {
	f.Helper()
	live := f.find(manifest)
	f.NotNil(live, "%s %s does not exist", manifest["kind"], nameOf(manifest))
	return at(live, path...)
}

func (f *fixture) uid(manifest M) any { f.Helper(); return f.get(manifest, "metadata", "uid") }

func (f *fixture) secretValue(name, key string) string {
	decoded, err := base64.StdEncoding.DecodeString(f.get(secret(name, nil), "data", key).(string))
	f.NoError(err)
	return string(decoded)
}

func (f *fixture) exists(manifests ...M) {
	f.Helper()
	for _, manifest := range manifests {
		f.Nil(f.get(manifest, "metadata", "deletionTimestamp"), "%s %s is being deleted", manifest["kind"], nameOf(manifest))
	}
}

func (f *fixture) missing(manifests ...M) {
	f.Helper()
	for _, manifest := range manifests {
		f.Nil(f.find(manifest), "%s %s exists", manifest["kind"], nameOf(manifest))
	}
}

func (f *fixture) await(manifest M) {
	f.Helper()
	f.until(manifest, func(live M) bool { return live != nil })
}

func (f *fixture) awaitGone(manifest M) {
	f.Helper()
	f.until(manifest, func(live M) bool { return live == nil })
}

// until watches an object until done holds for it, or for nil while it does not exist.
func (f *fixture) until(manifest M, done func(live M) bool) {
	f.Helper()
	if done(f.find(manifest)) {
		return
	}
	placed := f.place(manifest)
	newList := func() *unstructured.UnstructuredList {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(placed.GroupVersionKind())
		return list
	}
	selecting := func(options metav1.ListOptions) []client.ListOption {
		return []client.ListOption{&client.ListOptions{Raw: &options}, client.InNamespace(placed.GetNamespace()), client.MatchingFields{"metadata.name": placed.GetName()}}
	}
	source := &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			list := newList()
			return list, f.cluster.Client.List(ctx, list, selecting(options)...)
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			return f.cluster.Client.Watch(ctx, newList(), selecting(options)...)
		},
	}
	_, err := watchtools.UntilWithSync(f.ctx, source, &unstructured.Unstructured{},
		func(store cache.Store) (bool, error) { return len(store.List()) == 0 && done(nil), nil },
		func(event watch.Event) (bool, error) {
			if event.Type == watch.Deleted {
				return done(nil), nil
			}
			return done(event.Object.(*unstructured.Unstructured).Object), nil
		})
	f.NoError(err, "waiting on %s %s", manifest["kind"], nameOf(manifest))
}

func (f *fixture) image(name string, behaviour testcluster.Behaviour) {
	needsControllerManager(f.TB)
	f.cluster.Kubelet.Set(f.ns, name, behaviour)
}

var refuse = testcluster.Refuse

// actAsUser makes Pulumi a user whom real RBAC grants only these rules, in the fixture's namespace.
func (f *fixture) actAsUser(rules ...M) {
	const rbac = "rbac.authorization.k8s.io"
	f.create(object(rbac+"/v1", "Role", "user", M{"rules": rules}), object(rbac+"/v1", "RoleBinding", "user", M{
		"roleRef": M{"apiGroup": rbac, "kind": "Role", "name": "user"}, "subjects": L{M{"apiGroup": rbac, "kind": "User", "name": f.ns}},
	}))
	f.proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		r.Header.Set("Impersonate-User", f.ns)
		next.ServeHTTP(w, r)
	})
}

func (f *fixture) ownedBy(owner, manifest M) M {
	return with(manifest, L{with(targetOf(owner), f.uid(owner), "uid")}, "metadata", "ownerReferences")
}

func (f *fixture) imageOf(workload M) any {
	return f.get(workload, "spec", "template", "spec", "containers", 0, "image")
}
