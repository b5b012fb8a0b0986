package engine

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// declaring is a program of one OrderedManifest that waits for nothing, since no controller runs here.
func declaring(inputs M, objects ...M) program {
	all := M{"yaml": k8s.Documents(objects...), "wait": false, "ordering": "dependencies", "inferDependencies": false}
	maps.Copy(all, inputs)
	return program{"OrderedManifest::app": all}
}

// applies runs an `up` that must succeed. A companion changes each time, so that validation runs too.
func (f *fixture) applies(inputs M, objects ...M) {
	f.NoError(f.tries(inputs, objects...))
}

func (f *fixture) tries(inputs M, objects ...M) error {
	companion := k8s.ConfigMap("companion", M{"of": fmt.Sprint(objects)})
	return f.up(f.Ctx, declaring(inputs, append(objects, companion)...))
}

func (f *fixture) editAs(manager string, manifest, patch M) {
	merge := client.RawPatch(types.MergePatchType, []byte(tree.JSON(patch)))
	f.NoError(f.Cluster.Client.Patch(f.Ctx, f.Place(manifest), merge, client.FieldOwner(manager)))
}

// newGadget installs a CRD with a typed spec and no status subresource, and returns an object of it.
func (f *fixture) newGadget() M {
	gadget := k8s.Object(f.NS+".example.com/v1", "Gadget", "it", M{"spec": M{"size": 1}})
	text := M{"type": "string"}
	texts := M{"type": "object", "additionalProperties": text}
	spec := M{"type": "object", "properties": M{
		"size": M{"type": "integer"}, "note": text, "labels": texts,
		"zone":   M{"type": "string", "x-kubernetes-validations": L{M{"rule": "self == oldSelf"}}},
		"tags":   M{"type": "array", "items": text, "x-kubernetes-list-type": "set"},
		"values": M{"type": "object", "x-kubernetes-preserve-unknown-fields": true},
	}}
	root := M{"type": "object", "properties": M{"spec": spec, "status": texts}}
	crd := tree.With(k8s.WithoutStatus(k8s.CRDOf(gadget)), root, "spec", "versions", 0, "schema", "openAPIV3Schema")
	f.NoError(f.Cluster.Client.Create(f.Ctx, k8s.ToUnstructured(crd)))
	return gadget
}

var (
	web       = k8s.Deployment("web")
	podSpec   = []any{"spec", "template", "spec"}
	container = []any{"spec", "template", "spec", "containers", 0}
	recreates = M{"rules": L{M{"recreate": true}}}
)

func under(path []any, more ...any) []any { return slices.Concat(path, more) }

func variable(name, text string) M { return M{"name": name, "value": text} }

func TestAnEditThatKubectlAppliesIsAppliedInPlace(t *testing.T) {
	t.Parallel()
	daemons := k8s.Workload("DaemonSet", "web")
	account := under(podSpec, "serviceAccountName")
	alias := under(podSpec, "serviceAccount")
	for name, test := range map[string]struct {
		before, after M
		path          []any
		want          any
	}{
		"the Recreate strategy": {
			web, tree.With(web, "Recreate", "spec", "strategy", "type"), L{"spec", "strategy"}, M{"type": "Recreate"},
		},
		"the OnDelete strategy": {
			daemons, tree.With(daemons, "OnDelete", "spec", "updateStrategy", "type"),
			L{"spec", "updateStrategy"}, M{"type": "OnDelete"},
		},
		"no ServiceAccount":       {tree.With(web, "admin", account...), web, account, nil},
		"none, by the older name": {tree.With(web, "admin", alias...), web, account, nil},
		"another, by the older one": {
			tree.With(web, "admin", alias...), tree.With(web, "app", alias...), account, "app",
		},
		"a repeated variable": {
			web, k8s.WithContainer(web, "env", L{variable("MODE", "default"), variable("MODE", "chosen")}),
			under(container, "env"), L{variable("MODE", "chosen")},
		},
		"no replicas and no autoscaler": {tree.With(web, 5, "spec", "replicas"), web, L{"spec", "replicas"}, int64(1)},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.applies(recreates, test.before)
			uid := f.Get(test.before, "metadata", "uid")
			f.applies(recreates, test.after)
			f.Equal(test.want, f.Get(test.after, test.path...))
			f.Equal(uid, f.Get(test.after, "metadata", "uid"))
			f.findsNoDrift()
		})
	}
}

func TestACustomResourceTakesNullsEmptiedCollectionsAndAPlainStatus(t *testing.T) {
	f := newFixture(t)
	gadget := f.newGadget()
	with := func(spec M) M { return tree.With(tree.With(gadget, spec, "spec"), M{"owner": "payments"}, "status") }
	f.applies(nil, with(M{
		"note": nil, "labels": M{"tier": "gold", "a.b": nil}, "tags": L{"a", "b"}, "values": M{"x": 1},
	}))
	f.Equal(M{"labels": M{"tier": "gold"}, "tags": L{"a", "b"}, "values": M{"x": int64(1)}}, f.Get(gadget, "spec"))
	f.Equal(M{"owner": "payments"}, f.Get(gadget, "status"))

	emptied := M{"labels": M{}, "tags": L{}, "values": M{}}
	f.applies(nil, with(emptied))
	f.Equal(emptied, f.Get(gadget, "spec"))

	f.applies(nil, with(M{"labels": nil, "tags": L{}, "values": M{"unset": nil}}))
	f.Equal(M{"tags": L{}, "values": M{"unset": nil}}, f.Get(gadget, "spec"),
		"where the schema allows it, a null is a value")
	f.findsNoDrift()
}

func TestRemovingTheReplicasScalesNothingDownThatSomethingElseIsToScale(t *testing.T) {
	t.Parallel()
	autoscaler := k8s.Object("autoscaling/v2", "HorizontalPodAutoscaler", "web", M{
		"spec": M{"scaleTargetRef": k8s.TargetOf(web), "maxReplicas": 10},
	})
	for name, handOver := range map[string]func(*fixture, M){
		"an autoscaler in the set": func(f *fixture, next M) { f.applies(nil, next, autoscaler) },
		"one in the cluster": func(f *fixture, next M) {
			f.NoError(client.IgnoreAlreadyExists(f.Cluster.Client.Create(f.Ctx, f.Place(autoscaler))))
			f.applies(nil, next)
		},
		"ignoreFields": func(f *fixture, next M) {
			f.applies(M{"rules": L{M{"ignoreFields": L{"spec.replicas"}}}}, next)
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.applies(nil, tree.With(web, 5, "spec", "replicas"))
			handOver(f, web)
			handOver(f, tree.With(k8s.WithContainer(web, "image", "web:2"), nil, "spec", "replicas"))
			f.Equal(int64(5), f.Get(web, "spec", "replicas"))
			f.findsNoDrift()
		})
	}
}

func TestAFieldThatIsRemovedGoesWhoeverAppliedItFirst(t *testing.T) {
	t.Parallel()
	debugging := k8s.WithContainer(web, "env", L{variable("DEBUG", "true")})
	for manager, serverSide := range map[string]bool{
		"helm": false, "kustomize-controller": true, "pulumi-kubernetes-0a1b2c3d": true,
		"home-made": false, "own": true,
	} {
		t.Run(manager, func(t *testing.T) {
			f := newFixture(t)
			if serverSide {
				configuration := client.ApplyConfigurationFromUnstructured(f.Place(debugging))
				f.NoError(f.Cluster.Client.Apply(f.Ctx, configuration, client.FieldOwner(manager)))
			} else {
				f.NoError(f.Cluster.Client.Create(f.Ctx, f.Place(debugging), client.FieldOwner(manager)))
			}
			f.editAs("kubectl-annotate", web, M{"metadata": M{"annotations": M{"note": "theirs"}}})
			spec := f.Get(web, "spec")
			f.applies(M{"adopt": true}, debugging)
			f.Equal(spec, f.Get(web, "spec"), "no Pod restarts")

			f.applies(nil, k8s.WithContainer(web, "image", "web:2"))
			f.Nil(f.Get(web, under(container, "env")...))
			f.Equal("web:2", f.Get(web, under(container, "image")...))
			f.Equal("theirs", f.Get(web, "metadata", "annotations", "note"))
		})
	}
}

func TestOnlyAValueThatTheUserChangesWinsOverSomeoneElsesEdit(t *testing.T) {
	f := newFixture(t)
	settings := func(level, mode string) M { return k8s.ConfigMap("settings", M{"level": level, "mode": mode}) }
	f.applies(nil, settings("info", "a"))
	f.editAs("kubectl-edit", settings("", ""), M{"data": M{"level": "debug"}})
	f.ErrorContains(f.tries(nil, settings("info", "b")), `conflict with "kubectl-edit"`)
	f.applies(nil, settings("warn", "b"))
	f.Equal(M{"level": "warn", "mode": "b"}, f.Get(settings("", ""), "data"))
}

func TestAnEditThatOnlyANewObjectCanHaveFailsOrRecreates(t *testing.T) {
	t.Parallel()
	for name, edit := range map[string]func(*fixture) (before, after M, field string){
		"no longer headless": func(*fixture) (M, M, string) {
			return tree.With(k8s.Service("web"), "None", "spec", "clusterIP"), k8s.Service("web"), "clusterIP"
		},
		"fixed by a rule with no message": func(f *fixture) (M, M, string) {
			gadget := f.newGadget()
			return tree.With(gadget, "east", "spec", "zone"), tree.With(gadget, "west", "spec", "zone"), "zone"
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			before, after, field := edit(f)
			f.applies(nil, before)
			old := f.Get(before, "spec", field)
			err := f.tries(nil, after)
			f.ErrorContains(err, field)
			f.ErrorContains(err, "`recreate` would delete")
			f.applies(recreates, after)
			f.NotEqual(old, f.Get(after, "spec", field))
		})
	}
}

func TestAnEditThatNoObjectCouldHaveIsNoCaseForRecreate(t *testing.T) {
	f := newFixture(t)
	f.applies(nil, k8s.ConfigMap("immutable-settings", M{"key": "a"}))
	err := f.tries(nil, k8s.ConfigMap("immutable-settings", M{"bad key": "a"}))
	f.ErrorContains(err, "bad key")
	f.NotContains(err.Error(), "recreate")
}

func TestAnEditThatTheServerAcceptsAndIgnoresIsNeverGreen(t *testing.T) {
	f := newFixture(t)
	home := func(finalizer string) M {
		return tree.With(k8s.Namespace(f.NS+"-home"), L{finalizer}, "spec", "finalizers")
	}
	f.applies(nil, home("kubernetes"))
	for range 2 {
		f.ErrorContains(f.tries(nil, home("example.com/other")), "accepted the change to spec.finalizers[0]")
	}
	f.applies(nil, home("kubernetes"))
}

func TestACustomResourceMovesToAVersionThatAddsAFieldWithADefault(t *testing.T) {
	f := newFixture(t)
	group := f.NS + "." + k8s.TestGroup
	version := func(name string, fields M) M {
		schema := M{"type": "object", "properties": M{"spec": M{"type": "object", "properties": fields}}}
		return M{"name": name, "served": true, "storage": name == "v1", "schema": M{"openAPIV3Schema": schema}}
	}
	port := M{"type": "integer"}
	crd := tree.With(k8s.CRD(group, "Door"), L{
		version("v1beta1", M{"port": port}),
		version("v1", M{"port": port, "policy": M{"type": "string", "default": "deny"}}),
	}, "spec", "versions")
	door := func(version string, port int) M {
		return k8s.Object(group+"/"+version, "Door", "front", M{"spec": M{"port": port}})
	}
	f.applies(nil, crd, door("v1beta1", 80))
	uid := f.Get(door("v1", 0), "metadata", "uid")
	f.applies(nil, crd, door("v1", 81))
	f.Equal(uid, f.Get(door("v1", 0), "metadata", "uid"))
	f.EqualValues(81, f.Get(door("v1", 0), "spec", "port"))
}
