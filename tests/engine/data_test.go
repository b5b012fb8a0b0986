package engine

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

var data = claim("", "1Gi")

func deleting(objects ...M) M {
	matches := L{}
	for _, object := range objects {
		matches = append(matches, k8s.Ref(object))
	}
	return M{"deleteData": matches}
}

func named(name string, object M) M { return tree.With(object, name, "metadata", "name") }

func statefulSet(whenDeleted string) M {
	template := M{"metadata": M{"name": "data"}, "spec": data["spec"]}
	set := tree.With(k8s.Workload("StatefulSet", "db"), L{template}, "spec", "volumeClaimTemplates")
	return tree.With(set, whenDeleted, "spec", "persistentVolumeClaimRetentionPolicy", "whenDeleted")
}

func (f *fixture) creates(object M) { f.NoError(f.Cluster.Client.Create(f.Ctx, f.Place(object))) }

// createsFor creates an object as the operator of its owner would.
func (f *fixture) createsFor(owner, object M) {
	reference := tree.With(k8s.TargetOf(owner), f.UID(owner), "uid")
	f.creates(tree.With(object, L{reference}, "metadata", "ownerReferences"))
}

func (f *fixture) annotates(object M, name, text string) {
	f.editAs("kubectl-annotate", object, k8s.Annotated(M{}, name, text))
}

// refuses answers the requests for a resource as RBAC would.
func (f *fixture) refuses(resource string) {
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if strings.HasSuffix(r.URL.Path, "/"+resource) {
			testcluster.Refuse(w, http.StatusForbidden, "no role allows it")
			return
		}
		next.ServeHTTP(w, r)
	})
}

func TestAnUpdateKeepsWhatHoldsDataUntilDeleteDataMatchesIt(t *testing.T) {
	t.Parallel()
	volume := k8s.Object("v1", "PersistentVolume", "kept-volume", M{"spec": M{
		"accessModes": L{"ReadWriteOnce"}, "capacity": M{"storage": "1Gi"},
		"csi": M{"driver": "disk.example", "volumeHandle": "a"},
	}})
	for name, test := range map[string]struct {
		object  M
		operate func(*fixture)
	}{
		"a claim":  {data, func(*fixture) {}},
		"a volume": {volume, func(*fixture) {}},
		"a StatefulSet that deletes its claims": {
			statefulSet("Delete"), func(f *fixture) { f.creates(named("data-db-0", data)) },
		},
		"a custom resource that owns a claim": {widget("db"), func(f *fixture) { f.createsFor(widget("db"), data) }},
		"one that owns it through a StatefulSet": {widget("db"), func(f *fixture) {
			f.createsFor(widget("db"), statefulSet("Delete"))
			f.createsFor(statefulSet("Delete"), data)
		}},
		"a ConfigMap that owns a claim": {configMap("db"), func(f *fixture) { f.createsFor(configMap("db"), data) }},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.applies(nil, test.object)
			test.operate(f)
			uid := f.UID(test.object)
			line := fmt.Sprintf("deleteData: [{ kind: %q", test.object["kind"])
			if test.object["kind"] != "ConfigMap" {
				preview := f.previews(declaring(nil, configMap("other")))
				for _, text := range []string{fmt.Sprint("will keep ", test.object["kind"]), "(1Gi)", line} {
					f.Contains(preview, text)
				}
			}

			f.applies(deleting(named("another", test.object)))
			said := f.said()
			for _, text := range []string{"is kept", "(1Gi)", line} {
				f.Contains(said, text)
			}
			f.Equal(uid, f.UID(test.object))
			f.Contains(tree.JSON(f.outputOf("OrderedManifest::app", "inventory")), uid)

			f.applies(deleting(test.object))
			f.Nil(f.Find(test.object))
		})
	}
}

func TestWhatHoldsNoDataIsPruned(t *testing.T) {
	f := newFixture(t)
	retaining, empty := statefulSet("Retain"), named("empty", statefulSet("Delete"))
	f.applies(nil, retaining, empty, widget("plain"), widget("worker"))
	f.creates(named("data-db-0", data))
	f.createsFor(widget("worker"), k8s.Workload("Pod", "worker"))
	f.createsFor(k8s.Workload("Pod", "worker"), named("ephemeral", data))
	f.applies(nil)
	for _, object := range []M{retaining, empty, widget("plain"), widget("worker")} {
		f.Nil(f.Find(object))
	}
}

func TestADestroyDeletesDataThatWasKept(t *testing.T) {
	f := newFixture(t)
	f.applies(nil, data)
	f.applies(nil)
	f.destroys()
	f.Nil(f.Find(data))
}

func TestAPreviewWithNoClusterStillNamesTheClaim(t *testing.T) {
	f := newFixture(t)
	f.applies(nil, data)
	f.refuses("data")
	f.Contains(f.previews(declaring(nil, web)), "will keep PersistentVolumeClaim "+f.NS+"/data: it holds data (1Gi)")
	f.Contains(f.previews(declaring(deleting(data), web)), "/data, with any data that it holds")
}

func TestClaimsAreListedOnlyForADeleteAndOnce(t *testing.T) {
	f := newFixture(t)
	lists := func() (count int) {
		for _, request := range f.Proxy.Requests() {
			if strings.HasSuffix(request.Path, "/persistentvolumeclaims") {
				count++
			}
		}
		return count
	}
	many := k8s.Numbered(20, widget)
	f.applies(nil, many...)
	f.previews(declaring(nil, append(many, web)...))
	f.applies(M{"triggers": 1}, many...)
	f.Zero(lists())
	f.applies(nil)
	f.Equal(1, lists())
}

func TestWhereClaimsCannotBeListedOnlyWhatOftenHoldsDataIsKept(t *testing.T) {
	f := newFixture(t)
	f.applies(nil, statefulSet("Delete"), widget("db"), web)
	f.refuses("persistentvolumeclaims")
	f.applies(nil)
	f.Contains(f.said(), "the claims cannot be checked")
	f.NotNil(f.Find(statefulSet("")))
	f.NotNil(f.Find(widget("db")))
	f.Nil(f.Find(web))
}

func TestAClaimMovesToAResourceThatDependsOnItsOldOwner(t *testing.T) {
	f := newFixture(t)
	f.options = map[string]resourceOptions{"OrderedManifest::b": {dependsOn: "OrderedManifest::a"}}
	both := func(a, b []M) program {
		return program{
			"OrderedManifest::a": declaring(nil, append(a, configMap("a"))...)["OrderedManifest::app"],
			"OrderedManifest::b": declaring(nil, append(b, configMap("b"))...)["OrderedManifest::app"],
		}
	}
	f.NoError(f.up(f.Ctx, both([]M{data}, nil)))
	uid := f.UID(data)
	f.NoError(f.up(f.Ctx, both(nil, []M{data})))
	f.Equal(uid, f.UID(data))
}

func TestAKeepAnnotationOnTheLiveObjectCountsInEveryDialect(t *testing.T) {
	t.Parallel()
	for _, annotation := range [][2]string{
		{"helm.sh/resource-policy", "keep"},
		{"werf.io/resource-policy", "keep"},
		{"werf.io/resource-policy", "skip-update,skip-delete"},
		{"werf.io/ownership", "anyone"},
		{"kustomize.toolkit.fluxcd.io/prune", "disabled"},
		{"kustomize.toolkit.fluxcd.io/reconcile", "disabled"},
		{"argocd.argoproj.io/sync-options", "Prune=false,Delete=false"},
		{"kapp.k14s.io/delete-strategy", "orphan"},
		{"cli-utils.sigs.k8s.io/on-remove", "keep"},
		{"kubewait/retain", "true"},
	} {
		t.Run(fmt.Sprint(annotation), func(t *testing.T) {
			f := newFixture(t)
			f.applies(nil, data, web)
			for _, object := range []M{data, web} {
				f.annotates(object, annotation[0], annotation[1])
			}
			f.applies(deleting(data), web)
			f.Contains(f.said(), "/data is kept")
			f.destroys()
			f.NotNil(f.Find(data))
			f.NotNil(f.Find(web))
		})
	}
}

func TestALiveAnnotationIsOverruledAsOneInTheManifestIs(t *testing.T) {
	t.Parallel()
	for name, inputs := range map[string]M{
		"by a rule":         {"rules": L{M{"retain": false}}},
		"by ignoreDialects": {"ignoreDialects": L{"helm"}},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.applies(inputs, web)
			f.annotates(web, "helm.sh/resource-policy", "keep")
			f.applies(inputs)
			f.Nil(f.Find(web))
		})
	}
}

func TestAPausedObjectGetsItsUpdateOnceItIsResumed(t *testing.T) {
	f := newFixture(t)
	const reconcile = "kustomize.toolkit.fluxcd.io/reconcile"
	version := func(text string) program { return declaring(nil, k8s.ConfigMap("it", M{"version": text})) }
	f.NoError(f.up(f.Ctx, version("1")))
	f.editAs("kubectl-edit", configMap("it"), k8s.Annotated(M{"data": M{"version": "hotfix"}}, reconcile, "disabled"))
	f.findsNoDrift()

	f.NoError(f.up(f.Ctx, version("2")))
	f.Contains(f.said(), "is left alone, and is not as its manifest says")
	f.Equal("hotfix", f.Get(configMap("it"), "data", "version"))

	f.editAs("kubectl-edit", configMap("it"), k8s.Annotated(M{"data": M{"version": nil}}, reconcile, "enabled"))
	f.NoError(f.up(f.Ctx, version("2")))
	f.Equal("2", f.Get(configMap("it"), "data", "version"))
	f.NoError(f.expectNoChanges(f.Ctx, version("2")))
}

func TestAClaimIsRecreatedOnlyForAChangeOfTheUsersOwn(t *testing.T) {
	f := newFixture(t)
	forced := func(object M) M { return k8s.Annotated(object, "kustomize.toolkit.fluxcd.io/force", "enabled") }
	f.creates(k8s.Object("storage.k8s.io/v1", "StorageClass", f.NS,
		M{"provisioner": "disk.example", "allowVolumeExpansion": true}))
	f.applies(nil, forced(claim(f.NS, "1Gi")))
	uid := f.UID(data)
	f.SetStatus(data, M{"phase": "Bound", "capacity": M{"storage": "5Gi"}})
	f.editAs("kubectl-edit", data, M{"spec": claim(f.NS, "5Gi")["spec"]})

	for _, size := range []string{"1Gi", "2Gi"} {
		f.NoError(f.refresh(f.Ctx))
		err := f.tries(nil, forced(claim(f.NS, size)))
		f.ErrorContains(err, "less than")
		f.ErrorContains(err, "give the manifest the values that the cluster has")
		f.Equal(uid, f.UID(data))
	}
	f.applies(nil, forced(claim("other", "5Gi")))
	f.NotEqual(uid, f.UID(data))
}

func TestNoReportSuggestsRecreatingWhatHoldsData(t *testing.T) {
	f := newFixture(t)
	f.applies(nil, data, statefulSet("Delete"))
	f.creates(named("data-db-0", data))
	edited := []M{claim("other", "1Gi"), tree.With(statefulSet("Delete"), "other", "spec", "serviceName")}
	f.NotContains(f.previews(declaring(nil, edited...)), "recreate")
	err := f.tries(nil, edited...)
	f.ErrorContains(err, "StatefulSet "+f.NS+"/db failed")
	f.ErrorContains(err, "PersistentVolumeClaim "+f.NS+"/data failed")
	f.NotContains(err.Error(), "recreate")
}

func TestAHookThatOwnsAClaimIsUpdatedInPlace(t *testing.T) {
	f := newFixture(t)
	hook := k8s.Annotated(widget("db"), "helm.sh/hook", "pre-install,pre-upgrade")
	f.applies(nil, hook)
	f.createsFor(hook, data)
	uid := f.UID(hook)
	f.applies(nil, tree.With(hook, "2", "spec", "version"))
	f.Equal(uid, f.UID(hook))
	f.Equal("2", f.Get(hook, "spec", "version"))
}

func TestARefusedUpdateGivesUpNoObjectAndNoProtection(t *testing.T) {
	f := newFixture(t)
	f.applies(M{"rules": L{M{"match": k8s.Ref(web), "retain": true}}}, configMap("it"), web)
	invalid := tree.With(configMap("companion"), "a", "noSuchField")
	observed := k8s.Annotated(configMap("it"), "kapp.k14s.io/exists", "")
	f.ErrorContains(f.up(f.Ctx, declaring(nil, observed, web, invalid)), "noSuchField")
	f.destroys()
	f.Nil(f.Find(configMap("it")))
	f.NotNil(f.Find(web))
}
