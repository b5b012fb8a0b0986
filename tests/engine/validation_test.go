package engine

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestAnInvalidLastObjectLeavesNoHalfRelease(t *testing.T) {
	f := newClusterFixture(t)
	settings := k8s.ConfigMap("settings", M{"a": "1"})
	bad := k8s.Annotated(tree.With(k8s.Service("bad"), "Sideways", "spec", "type"), "kubewait/wave", "5")
	f.Orders(M{"objects": L{settings, bad}})
	f.UpFails("Service "+f.NS+"/bad failed", "Sideways", "Nothing was written.")
	f.Empty(f.Writes())

	f.Orders(M{"objects": L{settings, bad}, "validate": false})
	f.UpFails("Sideways")
	f.Exists(settings)

	f.Create(k8s.ConfigMap("foreign", M{}))
	f.Orders(M{"objects": L{
		k8s.ConfigMap("settings", M{"a": "2"}), k8s.Annotated(k8s.ConfigMap("foreign", M{}), "kubewait/wave", "1"),
	}})
	f.UpFails("kubewait did not create it", "Nothing was written.")
	f.Equal("1", f.Get(settings, "data", "a"))
}

func TestValidationPassesOverWhatThisRunWillMakeValid(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	gadget := k8s.Object(f.Group()+"/v1", "Gadget", "one", M{"spec": M{"size": 2}})
	definition := func(maximum int) M {
		size := M{"type": "object", "properties": M{"size": M{"type": "integer", "maximum": maximum}}}
		return tree.With(
			k8s.WithoutStatus(k8s.CRDOf(gadget)),
			M{"spec": size},
			"spec",
			"versions",
			0,
			"schema",
			"openAPIV3Schema",
			"properties",
		)
	}
	f.Orders(M{"objects": L{definition(1)}})
	f.Up()

	class := k8s.Object("scheduling.k8s.io/v1", "PriorityClass", f.NS, M{"value": 1})
	pod := tree.With(
		tree.With(k8s.Workload("Pod", "worker"), "worker", "spec", "serviceAccountName"),
		f.NS,
		"spec",
		"priorityClassName",
	)
	inNew := k8s.InNamespace(f.NS+"-new", k8s.ConfigMap("settings", M{}))
	f.Orders(M{"objects": L{
		definition(2),
		gadget,
		class,
		k8s.Object("v1", "ServiceAccount", "worker"),
		pod,
		k8s.Namespace(f.NS + "-new"),
		inNew,
	}})
	f.Up()
	f.Exists(gadget, pod, inNew)
}
