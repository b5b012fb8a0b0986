package engine

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// deploys applies objects with kubectl, as their earlier owner.
func (f *fixture) deploys(flag string, objects ...M) {
	f.WriteFile("objects.yaml", k8s.Documents(objects...))
	f.tool("kubectl", "apply", flag, "--validate=false", "--filename", "objects.yaml")
}

var kubectlModes = []string{"--server-side=false", "--server-side=true"}

func adopting(objects ...M) M { return M{"objects": objects, "adopt": true, "wait": false} }

func TestAPreviewShowsWhatATakeoverChanges(t *testing.T) {
	for _, mode := range kubectlModes {
		t.Run(mode, func(t *testing.T) {
			f := newFixture(t)
			web := k8s.WithContainer(k8s.Deployment("web"), "resources", M{"limits": M{"cpu": 0.5}})
			theirs := k8s.WithContainer(k8s.WithContainer(tree.With(web, 3, "spec", "replicas"), "image", "web:7"),
				"env", L{M{"name": "TOKEN", "value": "not-to-be-shown"}})
			same := k8s.Service("same")
			f.deploys(mode, theirs, same, k8s.Secret("login", M{"password": "their-password"}))
			f.Orders(adopting(tree.With(web, 1, "spec", "replicas"), same, k8s.SmallConfigMap("new"),
				k8s.Secret("login", M{"password": "our-password"})))
			id, container := "Deployment "+f.NS+"/web", "spec.template.spec.containers[name=app]"
			output := f.Preview(
				"will adopt "+id+", which exists, and change spec.replicas, "+container+".env, "+container+".image",
				"(which restarts its Pods)\n",
				id+": spec.replicas will change from 3 to 1\n", id+": "+container+".env will be removed\n",
				id+": "+container+".image will change from web:7 to web\n",
				"will adopt Service "+f.NS+"/same as it is\n", "will create ConfigMap "+f.NS+"/new\n",
				"Secret "+f.NS+"/login: data.password will change\n",
			)
			for _, secret := range []string{"not-to-be-shown", "their-password", "dGhlaXItcGFzc3dvcmQ"} {
				f.NotContains(output, secret)
			}
		})
	}
}

func TestAPreviewThatMayOnlyReadShowsTheDeclaredFieldsOfATakeover(t *testing.T) {
	f := newFixture(t)
	web := k8s.WithContainer(k8s.Deployment("web"), "resources", M{"limits": M{"cpu": 0.5}})
	f.deploys(kubectlModes[0], tree.With(web, 3, "spec", "replicas"))
	f.ActAsUser(M{"apiGroups": L{"*"}, "resources": L{"*"}, "verbs": L{"get", "list"}})
	f.Waits(M{"manifest": tree.With(web, 1, "spec", "replicas"), "adopt": true})
	f.Preview("which exists, and change spec.replicas\n", "it is not known which other fields go")
}

func TestATakeoverIsValidatedLikeAnyUpdate(t *testing.T) {
	f := newFixture(t)
	web := k8s.Deployment("web")
	f.deploys(kubectlModes[0], k8s.ConfigMap("settings", M{"mode": "old"}), web)
	moved := tree.With(tree.With(web, "front", "spec", "selector", "matchLabels", "tier"),
		"front", "spec", "template", "metadata", "labels", "tier")
	inputs := adopting(k8s.ConfigMap("settings", M{"mode": "new"}), moved)
	f.Orders(inputs)
	f.Preview("a dry run is refused", "field is immutable")
	f.UpFails("field is immutable", "Nothing was written.")
	f.Equal("old", f.Get(k8s.SmallConfigMap("settings"), "data", "mode"))

	f.Orders(tree.With(inputs, L{M{"match": k8s.Ref(web), "recreate": true}}, "rules"))
	f.Preview("will recreate Deployment " + f.NS + "/web, which exists")
	f.Up()
}

func TestValidationAllowsForTheFieldsThatATakeoverRemoves(t *testing.T) {
	for _, mode := range kubectlModes {
		t.Run(mode, func(t *testing.T) {
			f := newFixture(t)
			web := k8s.WithContainer(k8s.Deployment("web"), "livenessProbe", M{"tcpSocket": M{"port": 80}})
			service, job := tree.With(k8s.Service("web"), "NodePort", "spec", "type"), k8s.Job("done")
			f.deploys(mode, web, service, job)
			uid, port := f.UID(job), f.Get(service, "spec", "ports", 0, "nodePort")
			probe := M{"exec": M{"command": L{"true"}}}
			web = tree.With(k8s.WithContainer(web, "livenessProbe", probe), "Recreate", "spec", "strategy", "type")
			f.Orders(adopting(web, service, job))
			f.Preview("will adopt Job "+f.NS+"/done as it is", "will adopt Service "+f.NS+"/web as it is")
			f.Up()
			f.Equal(uid, f.UID(job))
			f.Equal(port, f.Get(service, "spec", "ports", 0, "nodePort"))
		})
	}
}

func TestWhatKappHasAddedToAWorkloadStays(t *testing.T) {
	f := newFixture(t)
	const app, association = "kapp.k14s.io/app", "kapp.k14s.io/association"
	claim := M{"metadata": M{"name": "data"}, "spec": M{
		"accessModes": L{"ReadWriteOnce"}, "resources": M{"requests": M{"storage": "1Gi"}},
	}}
	db := tree.With(k8s.Workload("StatefulSet", "db"), L{claim}, "spec", "volumeClaimTemplates")
	theirs := tree.With(db, "17", "spec", "selector", "matchLabels", app)
	for _, holder := range []L{{}, {"spec", "template"}, {"spec", "volumeClaimTemplates", 0}} {
		for _, label := range []string{app, association} {
			theirs = tree.With(theirs, "17", append(holder, "metadata", "labels", label)...)
		}
	}
	f.WriteFile("db.json", tree.JSON(theirs))
	f.tool("kubectl", "create", "--field-manager=kapp", "--validate=false", "--filename", "db.json")
	spec := f.Get(db, "spec")

	f.Orders(adopting(db, k8s.SmallConfigMap("other")))
	f.Preview("will adopt StatefulSet " + f.NS + "/db as it is")
	f.Up()
	f.Equal(spec, f.Get(db, "spec"))
	f.Nil(f.Get(db, "metadata", "labels", app), "kapp no longer finds it")
	f.Orders(M{"objects": L{k8s.WithContainer(db, "image", "db:2")}, "wait": false})
	f.Up()
	f.Refresh()
	f.UpChangesNothing()
}
