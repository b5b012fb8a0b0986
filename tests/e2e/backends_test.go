package e2e

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestAnotherBackendsStackIsAnotherStackAndADestroyedOneIsNot(t *testing.T) {
	f := harness.New(t)
	conf := k8s.Annotated(k8s.ConfigMap("conf", M{"who": "first"}), "kubewait/retain", "true")
	f.Orders(M{"objects": L{conf}})
	f.Up()

	second := harness.NewOn(t, f.Cluster, func(second *harness.Fixture) {
		second.NS = f.NS
		second.Orders(M{"objects": L{tree.With(conf, "second", "data", "who")}})
	})
	second.UpFails("it belongs to another stack " + f.NS + "/")
	f.Equal("first", f.Get(conf, "data", "who"))

	// The provider goes with the destroy, and the next one has a new id.
	f.Destroy()
	f.Up()
}
