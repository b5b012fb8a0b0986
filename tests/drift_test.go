package tests

import (
	"encoding/base64"
	"testing"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

func TestUnknownInputsCauseNoFalseDeletionOrError(t *testing.T) {
	needsControllerManager(t)
	f := newFixture(t)
	web, settings := deployment("web"), configMap("settings", M{})
	rules := L{M{"match": ref(web), "dependsOn": L{ref(settings)}}}
	program := func(image string, objects any) {
		build := object(testGroup+"/v1", "Note", "build", M{"spec": M{"image": image, "objects": L{withContainer(web, "image", image), settings}}})
		f.program(M{
			"build": waitFor(M{"manifest": build, "extract": M{"image": "spec.image", "objects": "spec.objects"}}),
			"app":   ordered(M{"objects": objects, "rules": rules}),
		})
	}
	oneUnknown := L{withContainer(web, "image", "${build.values.image}"), settings}
	program("web:1", oneUnknown)
	f.preview()
	f.up()

	for _, step := range []struct {
		image   string
		objects any
		shown   string
	}{{"web:2", oneUnknown, `"web:1" => [unknown]`}, {"web:3", "${build.values.objects}", "not known yet"}} {
		program(step.image, step.objects)
		preview := f.preview(step.shown)
		f.NotContains(preview, "will prune")
		f.NotContains(preview, "ConfigMap/"+f.ns+"/settings")
		f.NotContains(preview, "matches no object")
		f.up()
		f.Equal([]string{"PATCH notes/build", "PATCH deployments/web"}, f.writes())
		f.Equal(step.image, f.imageOf(web))
	}
}

func TestRefreshFindsDriftAndUpRepairsIt(t *testing.T) {
	needsControllerManager(t)
	f := newFixture(t)
	edited, deleted := configMap("edited", M{"level": "info"}), configMap("deleted", M{})
	// The server fills in defaults, and writes 0.5 as 500m.
	defaulted := withContainer(withContainer(deployment("web"), "resources", M{"requests": M{"cpu": 0.5}}), "ports", L{M{"containerPort": 80}})
	hook := f.newWebhook()
	injected := hook.configuration([]byte("\n"))
	f.orders(M{"objects": L{edited, deleted, defaulted, injected}})
	f.up()
	f.edit(injected, M{"webhooks": L{with(f.get(injected, "webhooks", 0).(M), hook.certificate, "clientConfig", "caBundle")}})
	f.edit(edited, M{"data": M{"added": "by someone"}})
	f.start("refresh", "--expect-no-changes").succeeds()

	f.edit(edited, M{"data": M{"level": "debug"}})
	f.remove(deleted)
	f.refresh("/edited was changed in the cluster: data.level", "/deleted is missing")
	f.preview("will repair ConfigMap "+f.ns+"/edited: data.level", "will apply ConfigMap "+f.ns+"/deleted again")
	f.up()
	f.ElementsMatch([]string{"PATCH configmaps/edited", "PATCH configmaps/deleted"}, f.writes())
	f.Equal(M{"level": "info", "added": "by someone"}, f.get(edited, "data"))
	f.Equal(base64.StdEncoding.EncodeToString(hook.certificate), f.get(injected, "webhooks", 0, "clientConfig", "caBundle"))
	f.start("refresh", "--expect-no-changes").succeeds()
	f.upChangesNothing()
}

func TestATakeoverRestoresAnEditedFieldAndSaysSo(t *testing.T) {
	f := newFixture(t)
	edited := configMap("edited", M{"level": "info"})
	f.orders(M{"objects": L{edited}})
	f.up()
	uid := f.uid(edited)
	f.edit(edited, M{"data": M{"level": "debug", "added": "by someone"}})
	f.program(M{"renamed": ordered(M{"objects": L{edited}})})
	f.up("/edited: restoring data.level, changed in the cluster")
	f.Equal(M{"level": "info", "added": "by someone"}, f.get(edited, "data"))
	f.Equal(uid, f.uid(edited))
}

func TestAnAutoscalersReplicasSurviveANewImage(t *testing.T) {
	needsControllerManager(t)
	t.Parallel()
	declared := with(deployment("web"), 2, "spec", "replicas")
	for name, test := range map[string]struct {
		web      M
		conflict bool
		replicas int64
	}{
		"declared":        {web: declared, conflict: true, replicas: 5},
		"omitted":         {web: deployment("web"), replicas: 5},
		"in ignoreFields": {web: annotated(declared, "kubewait/ignore-fields", "spec.replicas"), replicas: 5},
		"forced":          {web: annotated(declared, "kubewait/force-conflicts", "true"), replicas: 2},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.orders(M{"objects": L{test.web}})
			f.up()
			scale := client.RawPatch(types.MergePatchType, []byte(toJSON(M{"spec": M{"replicas": 5}})))
			f.NoError(f.cluster.Client.SubResource("scale").Patch(f.ctx, f.place(test.web), scale, client.FieldOwner("autoscaler")))

			f.orders(M{"objects": L{withContainer(test.web, "image", "web:2")}})
			if test.conflict {
				f.upFails(`conflict with "autoscaler"`, ".spec.replicas", "ignoreFields")
			} else {
				f.up()
				f.Equal("web:2", f.imageOf(test.web))
			}
			f.Equal(test.replicas, f.get(test.web, "spec", "replicas"))
		})
	}
}

func TestAKeyRemovedFromStringDataLeavesTheSecret(t *testing.T) {
	f := newFixture(t)
	f.orders(M{"objects": L{secret("auth", M{"stays": "1", "goes": "2"})}})
	f.up()
	f.orders(M{"objects": L{secret("auth", M{"stays": "1"})}})
	f.up()
	f.Equal(M{"stays": "MQ=="}, f.get(secret("auth", nil), "data"))
}

func TestAnUpdateRepairsDriftThatNoRefreshHasSeen(t *testing.T) {
	needsControllerManager(t)
	f := newFixture(t)
	web := withContainer(deployment("web"), "env", L{M{"name": "LEVEL", "value": "info"}, M{"name": "MODE", "value": "live"}})
	f.orders(M{"objects": L{web}})
	f.up()
	f.edit(web, withContainer(withContainer(web, "image", "patched"), "env", L{M{"name": "MODE", "value": "live"}}))

	f.orders(M{"objects": L{web}, "triggers": L{1}})
	f.up("restoring spec.template.spec.containers[0].env[0], spec.template.spec.containers[0].image")
	f.Equal("web", f.imageOf(web))
	f.Len(f.get(web, "spec", "template", "spec", "containers", 0, "env"), 2)
}
