package engine

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestAFailedUpdateOrRenameIsDestroyedWhole(t *testing.T) {
	f := newClusterFixture(t)
	settings := k8s.ConfigMap("settings", M{})
	dropped := k8s.ConfigMap("dropped", M{})
	added := k8s.ConfigMap("added", M{})
	stuck := k8s.Annotated(k8s.Widget("stuck"), "kubewait/fail-when", "true")
	f.Orders(M{"objects": L{settings, dropped}})
	f.Up()
	f.Program(M{"renamed": resource.Ordered(M{"objects": L{settings, dropped, stuck}})})
	f.UpFails("failWhen")
	f.Orders(M{"objects": L{settings, dropped}})
	f.Up("is left to another resource")
	f.Exists(settings, dropped)
	f.Missing(stuck)

	f.Orders(M{"objects": L{settings, added, stuck}})
	f.UpFails("failWhen")
	f.Exists(dropped)
	f.Destroy()
	f.Missing(settings, dropped, added, stuck)
}

func TestAFailedUpdateThatIsRevertedLeavesNothingBehind(t *testing.T) {
	f := newClusterFixture(t)
	settings := k8s.ConfigMap("settings", M{"a": "1"})
	dropped := k8s.ConfigMap("dropped", M{})
	added := k8s.ConfigMap("added", M{})
	original := M{"objects": L{settings, dropped}}
	f.Orders(original)
	f.Up()
	f.Orders(M{
		"objects": L{
			k8s.ConfigMap("settings", M{"a": "2"}), added, tree.With(k8s.Service("bad"), "Sideways", "spec", "type"),
		},
		"validate": false,
	})
	f.UpFails("Sideways")
	f.Exists(dropped, added)

	f.Orders(original)
	f.Up()
	f.Equal("1", f.Get(settings, "data", "a"))
	f.Exists(dropped)
	f.Missing(added)
}
