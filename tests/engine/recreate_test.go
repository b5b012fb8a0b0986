package engine

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestACreateOutlastsTheRefusalsThatTheDeletedObjectCauses(t *testing.T) {
	t.Parallel()
	const overQuota = `things "it" is forbidden: exceeded quota: all, requested: 1, used: 1, limited: 1`
	fixed := func(text string) M { return tree.With(k8s.ConfigMap("it", M{"v": text}), true, "immutable") }
	task := func(image string) M { return k8s.WithContainer(k8s.Job("it"), "image", image) }
	for name, build := range map[string]func(string) M{"a ConfigMap": fixed, "a Job": task} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.applies(recreates, build("old"))
			var refusalsLeft atomic.Int32
			f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
				if r.Method == http.MethodDelete {
					refusalsLeft.Store(3)
				}
				if isApply(r) && strings.HasSuffix(r.URL.Path, "/it") && refusalsLeft.Add(-1) >= 0 {
					testcluster.Refuse(w, http.StatusForbidden, overQuota)
					return
				}
				next.ServeHTTP(w, r)
			})
			f.applies(recreates, build("new"))
			f.Contains(tree.JSON(f.Get(build(""))), `"new"`)
		})
	}
}

func TestAClaimIsRecreatedOnlyIfTheQuotaWillHaveRoomAndNoPodUsesIt(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	claim := func(class, size string) M {
		return k8s.Object("v1", "PersistentVolumeClaim", "data", M{"spec": M{
			"accessModes": L{"ReadWriteOnce"}, "storageClassName": class,
			"resources": M{"requests": M{"storage": size}},
		}})
	}
	declare := func(class, size string) {
		f.Orders(M{"objects": L{claim(class, size)}, "rules": L{M{"recreate": true}}, "wait": false})
	}
	quota := k8s.Object("v1", "ResourceQuota", "storage", M{"spec": M{"hard": M{"requests.storage": "3Gi"}}})
	f.Create(quota)
	f.AwaitThat(quota, func(live M) bool { return tree.At(live, "status", "used") != nil })
	declare("slow", "2Gi")
	f.Up()
	data := claim("", "")
	uid := f.UID(data)

	declare("fast", "4Gi")
	f.UpFails("would not free enough of requests.storage in quota storage")

	user := tree.With(k8s.Workload("Pod", "user"), "loopback", "spec", "nodeName")
	user = tree.With(user, 0, "spec", "terminationGracePeriodSeconds")
	user = tree.With(user, L{M{"name": "data", "persistentVolumeClaim": M{"claimName": "data"}}}, "spec", "volumes")
	f.Await(k8s.Object("v1", "ServiceAccount", "default"))
	f.Create(user)
	declare("fast", "3Gi")
	f.UpFails("is in use: stop Pod user first")
	f.Equal(uid, f.UID(data))

	f.Delete(user)
	f.AwaitGone(user)
	f.Up()
	f.Equal("fast", f.Get(data, "spec", "storageClassName"))
}
