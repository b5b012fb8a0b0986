package e2e

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestAClaimIsRecreatedOnlyIfTheQuotaWillHaveRoomAndNoPodUsesIt(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := harness.New(t)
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
