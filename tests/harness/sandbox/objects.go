package sandbox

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
func (s *Sandbox) InstallCRDs(definitions ...tree.M) {
	s.NoError(s.Cluster.InstallCRDs(definitions...))
}

// Place converts a manifest for the client, in the sandbox's namespace if it needs one and names none.
func (s *Sandbox) Place(manifest tree.M) *unstructured.Unstructured {
	placed := k8s.ToUnstructured(manifest)
	namespaced, err := s.Cluster.Client.IsObjectNamespaced(placed)
	s.NoError(err)
	if namespaced && placed.GetNamespace() == "" {
		placed.SetNamespace(s.NS)
	}
	return placed
}

const someoneElse = client.FieldOwner("someone-else")

// Create creates objects as someone else.
func (s *Sandbox) Create(manifests ...tree.M) {
	for _, manifest := range manifests {
		s.NoError(s.Cluster.Client.Create(s.Ctx, s.Place(manifest), someoneElse))
	}
}

// Patch changes an object as someone else, with a JSON merge patch.
func (s *Sandbox) Patch(manifest, patch tree.M) {
	s.NoError(s.Cluster.Client.Patch(
		s.Ctx, s.Place(manifest), client.RawPatch(types.MergePatchType, []byte(tree.JSON(patch))), someoneElse,
	))
}

// Delete deletes an object, and does not wait for it to go.
func (s *Sandbox) Delete(manifest tree.M) {
	s.NoError(s.Cluster.Client.Delete(
		s.Ctx, s.Place(manifest), client.PropagationPolicy(metav1.DeletePropagationBackground),
	))
}

// SetStatus replaces an object's status, once the object exists.
func (s *Sandbox) SetStatus(manifest, status tree.M) {
	s.Await(manifest)
	s.SetStatuses([]tree.M{manifest}, status)
}

// SetStatuses replaces the status of many objects that exist already.
func (s *Sandbox) SetStatuses(manifests []tree.M, status tree.M) {
	var group errgroup.Group
	group.SetLimit(8)
	for _, manifest := range manifests {
		placed := s.Place(manifest)
		group.Go(func() error { return s.Cluster.Client.Status().Patch(s.Ctx, placed, k8s.StatusPatch(status)) })
	}
	s.NoError(group.Wait())
}

// Find returns the live object, or nil if it does not exist.
func (s *Sandbox) Find(manifest tree.M) tree.M {
	live := s.Place(manifest)
	err := s.Cluster.Client.Get(s.Ctx, client.ObjectKeyFromObject(live), live)
	if apierrors.IsNotFound(err) {
		return nil
	}
	s.NoError(err)
	return live.Object
}

// Get returns the value at a path in the live object, which must exist.
func (s *Sandbox) Get(manifest tree.M, path ...any) any {
	s.Helper()
	live := s.Find(manifest)
	s.NotNil(live, "%s %s does not exist", manifest["kind"], k8s.NameOf(manifest))
	return tree.At(live, path...)
}

// Pods returns the live Pods of the sandbox's namespace.
func (s *Sandbox) Pods() (pods []tree.M) {
	list := &unstructured.UnstructuredList{Object: tree.M{"apiVersion": "v1", "kind": "PodList"}}
	s.NoError(s.Cluster.Client.List(s.Ctx, list, client.InNamespace(s.NS)))
	for _, pod := range list.Items {
		pods = append(pods, pod.Object)
	}
	return pods
}

// UID returns the live object's UID.
func (s *Sandbox) UID(manifest tree.M) any {
	s.Helper()
	return s.Get(manifest, "metadata", "uid")
}

// SecretValue returns the decoded value of a key in a live Secret.
func (s *Sandbox) SecretValue(name, key string) string {
	decoded, err := base64.StdEncoding.DecodeString(s.Get(k8s.Secret(name, nil), "data", key).(string))
	s.NoError(err)
	return string(decoded)
}

// Exists asserts that each object exists and is not being deleted.
func (s *Sandbox) Exists(manifests ...tree.M) {
	s.Helper()
	for _, manifest := range manifests {
		s.Nil(
			s.Get(manifest, "metadata", "deletionTimestamp"),
			"%s %s is being deleted",
			manifest["kind"],
			k8s.NameOf(manifest),
		)
	}
}

// Missing asserts that none of the objects exists.
func (s *Sandbox) Missing(manifests ...tree.M) {
	s.Helper()
	for _, manifest := range manifests {
		s.Nil(s.Find(manifest), "%s %s exists", manifest["kind"], k8s.NameOf(manifest))
	}
}

// Await blocks until an object exists.
func (s *Sandbox) Await(manifest tree.M) {
	s.Helper()
	s.AwaitThat(manifest, func(live tree.M) bool { return live != nil })
}

// AwaitGone blocks until an object does not exist.
func (s *Sandbox) AwaitGone(manifest tree.M) {
	s.Helper()
	s.AwaitThat(manifest, func(live tree.M) bool { return live == nil })
}

// AwaitThat watches an object until done holds for it, or for nil while it does not exist.
func (s *Sandbox) AwaitThat(manifest tree.M, done func(live tree.M) bool) {
	s.Helper()
	if done(s.Find(manifest)) {
		return
	}
	placed := s.Place(manifest)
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
			return list, s.Cluster.Client.List(ctx, list, selecting(options)...)
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			return s.Cluster.Client.Watch(ctx, newList(), selecting(options)...)
		},
	}
	_, err := watchtools.UntilWithSync(s.Ctx, source, &unstructured.Unstructured{},
		func(store cache.Store) (bool, error) { return len(store.List()) == 0 && done(nil), nil },
		func(event watch.Event) (bool, error) {
			if event.Type == watch.Deleted {
				return done(nil), nil
			}
			return done(event.Object.(*unstructured.Unstructured).Object), nil
		})
	s.NoError(err, "waiting on %s %s", manifest["kind"], k8s.NameOf(manifest))
}

// SetImage decides what the containers of an image do in the sandbox's namespace.
func (s *Sandbox) SetImage(name string, behaviour testcluster.Behaviour) {
	NeedsControllerManager(s.TB)
	s.Cluster.Kubelet.Set(s.NS, name, behaviour)
}

// ActAsUser makes the product a user whom real RBAC grants only these rules, in the sandbox's namespace.
func (s *Sandbox) ActAsUser(rules ...tree.M) {
	const rbac = "rbac.authorization.k8s.io"
	s.Create(k8s.Object(
		rbac+"/v1", "Role", "user", tree.M{"rules": rules},
	), k8s.Object(rbac+"/v1", "RoleBinding", "user", tree.M{
		"roleRef":  tree.M{"apiGroup": rbac, "kind": "Role", "name": "user"},
		"subjects": tree.L{tree.M{"apiGroup": rbac, "kind": "User", "name": s.NS}},
	}))
	s.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		r.Header.Set("Impersonate-User", s.NS)
		next.ServeHTTP(w, r)
	})
}

// OwnedBy returns a copy of a manifest with an owner reference to a live object.
func (s *Sandbox) OwnedBy(owner, manifest tree.M) tree.M {
	return tree.With(
		manifest, tree.L{tree.With(k8s.TargetOf(owner), s.UID(owner), "uid")}, "metadata", "ownerReferences",
	)
}

// ImageOf returns the image of a live workload's first container.
func (s *Sandbox) ImageOf(workload tree.M) any {
	return s.Get(workload, "spec", "template", "spec", "containers", 0, "image")
}

// Crashes makes the containers of an image print a log and exit with 1.
func (s *Sandbox) Crashes(image, log string) {
	s.SetImage(image, testcluster.Crashes)
	s.Cluster.Kubelet.Prints(s.NS, image, log)
}
