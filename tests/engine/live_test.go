package engine

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestKptsMutationsTakeValuesFromTheirSource(t *testing.T) {
	f := newFixture(t)
	service := k8s.Service("db")
	source := M{"kind": "Service", "name": "db"}
	mutations := L{
		M{"sourceRef": source, "sourcePath": "$.spec.clusterIP", "targetPath": "$.spec.url", "token": "${ip}"},
		M{"sourceRef": source, "sourcePath": "$.spec.ports[0].port", "targetPath": "$.spec.port"},
	}
	client := k8s.Annotated(tree.With(widget("client"), M{"url": "db://${ip}", "port": 0}, "spec"),
		"config.kubernetes.io/apply-time-mutation", tree.JSON(mutations))
	f.NoError(f.up(f.Ctx, program{"OrderedManifest::app": {"objects": L{client, service}, "wait": false}}))

	live := f.Find(service)
	address, port := tree.At(live, "spec", "clusterIP").(string), tree.At(live, "spec", "ports", 0, "port")
	f.Equal(M{"url": "db://" + address, "port": port}, f.Find(client)["spec"])
}

func TestARollbackRemovesNoDataAndNothingThatItAdopted(t *testing.T) {
	f := newFixture(t)
	release := func(objects ...any) program {
		return program{"OrderedManifest::app": {
			"objects": objects, "onFailure": "rollback", "adopt": true, "ordering": "dependencies",
			"rules": L{M{"readyWhen": L{"true"}}, M{"match": M{"name": "last"}, "wave": 1, "failWhen": L{"true"}}},
		}}
	}
	f.NoError(f.up(f.Ctx, release(configMap("changed"), widget("custom"))))

	adopted := configMap("adopted")
	f.NoError(f.Cluster.Client.Create(f.Ctx, f.Place(adopted)))
	claim := k8s.Object("v1", "PersistentVolumeClaim", "data", M{"spec": M{
		"accessModes": L{"ReadWriteOnce"}, "resources": M{"requests": M{"storage": "1Gi"}},
	}})
	err := f.up(f.Ctx, release(
		tree.With(configMap("changed"), "2", "data", "version"), tree.With(widget("custom"), "2", "spec", "version"),
		adopted, claim, widget("new"), configMap("new"), configMap("last"),
	))
	f.ErrorContains(err, "restored: ConfigMap "+f.NS+"/changed, Widget "+f.NS+"/custom")
	f.ErrorContains(err, "removed:  ConfigMap "+f.NS+"/last, ConfigMap "+f.NS+"/new")
	f.ErrorContains(err, "left:     PersistentVolumeClaim "+f.NS+"/data, Widget "+f.NS+"/new")
	f.Equal("1", tree.At(f.Find(widget("custom")), "spec", "version"))
	for _, kept := range []M{adopted, claim, widget("new")} {
		f.NotNil(f.Find(kept))
	}
	f.Nil(f.Find(configMap("new")))
}

func TestAFailedFirstInstallRollsNothingBack(t *testing.T) {
	f := newFixture(t)
	for _, name := range []string{"first", "second"} {
		inputs := M{"objects": L{configMap(name)}, "onFailure": "rollback", "rules": L{M{"failWhen": L{"true"}}}}
		err := f.up(f.Ctx, program{"OrderedManifest::app": inputs})
		f.ErrorContains(err, "failWhen")
		f.NotContains(err.Error(), "Rolled back")
		f.NotNil(f.Find(configMap(name)))
	}
}
