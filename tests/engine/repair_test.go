package engine

import (
	"encoding/base64"
	"testing"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestRefreshFindsDriftAndUpRepairsIt(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	edited := k8s.ConfigMap("edited", M{"level": "info"})
	deleted := k8s.ConfigMap("deleted", M{})
	// The server fills in defaults, and writes 0.5 as 500m.
	defaulted := k8s.WithContainer(
		k8s.WithContainer(k8s.Deployment("web"), "resources", M{"requests": M{"cpu": 0.5}}),
		"ports",
		L{M{"containerPort": 80}},
	)
	hook := newWebhook(f)
	injected := hook.configuration([]byte("\n"))
	f.Orders(M{"objects": L{edited, deleted, defaulted, injected}})
	f.Up()
	f.Patch(injected, M{
		"webhooks": L{tree.With(f.Get(injected, "webhooks", 0).(M), hook.certificate, "clientConfig", "caBundle")},
	})
	f.Patch(edited, M{"data": M{"added": "by someone"}})
	f.Start("refresh", "--expect-no-changes").Succeeds()

	f.Patch(edited, M{"data": M{"level": "debug"}})
	f.Delete(deleted)
	f.Refresh("/edited was changed in the cluster: data.level", "/deleted is missing")
	f.Preview("will repair ConfigMap "+f.NS+"/edited: data.level", "will apply ConfigMap "+f.NS+"/deleted again")
	f.Up()
	f.ElementsMatch([]string{"PATCH configmaps/edited", "PATCH configmaps/deleted"}, f.Writes())
	f.Equal(M{"level": "info", "added": "by someone"}, f.Get(edited, "data"))
	f.Equal(
		base64.StdEncoding.EncodeToString(hook.certificate), f.Get(injected, "webhooks", 0, "clientConfig", "caBundle"),
	)
	f.Start("refresh", "--expect-no-changes").Succeeds()
	f.UpChangesNothing()
}

func TestATakeoverRestoresAnEditedFieldAndSaysSo(t *testing.T) {
	f := newClusterFixture(t)
	edited := k8s.ConfigMap("edited", M{"level": "info"})
	f.Orders(M{"objects": L{edited}})
	f.Up()
	uid := f.UID(edited)
	f.Patch(edited, M{"data": M{"level": "debug", "added": "by someone"}})
	f.Program(M{"renamed": resource.Ordered(M{"objects": L{edited}})})
	f.Up("/edited: restoring data.level, changed in the cluster")
	f.Equal(M{"level": "info", "added": "by someone"}, f.Get(edited, "data"))
	f.Equal(uid, f.UID(edited))
}

func TestAnAutoscalersReplicasSurviveANewImage(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	t.Parallel()
	declared := tree.With(k8s.Deployment("web"), 2, "spec", "replicas")
	for name, test := range map[string]struct {
		web      M
		conflict bool
		replicas int64
	}{
		"declared":        {web: declared, conflict: true, replicas: 5},
		"omitted":         {web: k8s.Deployment("web"), replicas: 5},
		"in ignoreFields": {web: k8s.Annotated(declared, "kubewait/ignore-fields", "spec.replicas"), replicas: 5},
		"forced":          {web: k8s.Annotated(declared, "kubewait/force-conflicts", "true"), replicas: 2},
	} {
		t.Run(name, func(t *testing.T) {
			f := newClusterFixture(t)
			f.Orders(M{"objects": L{test.web}})
			f.Up()
			scale := client.RawPatch(types.MergePatchType, []byte(tree.JSON(M{"spec": M{"replicas": 5}})))
			f.NoError(f.Cluster.Client.SubResource("scale").Patch(
				f.Ctx, f.Place(test.web), scale, client.FieldOwner("autoscaler"),
			))

			f.Orders(M{"objects": L{k8s.WithContainer(test.web, "image", "web:2")}})
			if test.conflict {
				f.UpFails(`conflict with "autoscaler"`, ".spec.replicas", "ignoreFields")
			} else {
				f.Up()
				f.Equal("web:2", f.ImageOf(test.web))
			}
			f.Equal(test.replicas, f.Get(test.web, "spec", "replicas"))
		})
	}
}

func TestAKeyRemovedFromStringDataLeavesTheSecret(t *testing.T) {
	f := newClusterFixture(t)
	f.Orders(M{"objects": L{k8s.Secret("auth", M{"stays": "1", "goes": "2"})}})
	f.Up()
	f.Orders(M{"objects": L{k8s.Secret("auth", M{"stays": "1"})}})
	f.Up()
	f.Equal(M{"stays": "MQ=="}, f.Get(k8s.Secret("auth", nil), "data"))
}

func TestAnUpdateRepairsDriftThatNoRefreshHasSeen(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	web := k8s.WithContainer(k8s.Deployment("web"), "env", L{
		M{"name": "LEVEL", "value": "info"}, M{"name": "MODE", "value": "live"},
	})
	f.Orders(M{"objects": L{web}})
	f.Up()
	f.Patch(web, k8s.WithContainer(k8s.WithContainer(web, "image", "patched"), "env", L{M{
		"name":  "MODE",
		"value": "live",
	}}))

	f.Orders(M{"objects": L{web}, "triggers": L{1}})
	f.Up("restoring spec.template.spec.containers[0].env[0], spec.template.spec.containers[0].image")
	f.Equal("web", f.ImageOf(web))
	f.Len(f.Get(web, "spec", "template", "spec", "containers", 0, "env"), 2)
}

func TestSettingAFieldThatHadItsDefaultOverwritesNobody(t *testing.T) {
	f := newClusterFixture(t)
	release := func(workload M) string {
		f.Orders(M{"objects": L{workload}, "wait": false})
		return f.Up()
	}
	web := k8s.Deployment("web")
	release(web)
	web = k8s.WithContainer(tree.With(web, 3, "spec", "replicas"), "imagePullPolicy", "Never")
	f.NotContains(release(web), "changed in the cluster")
	f.EqualValues(3, f.Get(web, "spec", "replicas"))

	f.Patch(web, M{"spec": M{"minReadySeconds": 1}})
	f.Contains(release(tree.With(web, 2, "spec", "minReadySeconds")), "overwriting spec.minReadySeconds, changed in")
}
