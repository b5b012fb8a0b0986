package engine

import (
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestBindingsAndPredicatesHaveLimitsToo(t *testing.T) {
	f := newClusterFixture(t)
	f.WriteFile("large.yaml", tree.JSON(k8s.ConfigMap("large", M{"a": strings.Repeat("${b}", 100_000)})))
	f.Orders(M{"files": L{f.Path("large.yaml")}, "bindings": M{"b": strings.Repeat("x", 100_000)}})
	f.UpFails("limit of 64 MiB")
	f.Waits(M{
		"manifest":  tree.With(k8s.Widget("db"), make([]int, 500), "spec", "all"),
		"readyWhen": L{"spec.all.all(a, spec.all.all(b, spec.all.all(c, a == c)))"},
	})
	f.UpFails("is over the cost limit")
}
