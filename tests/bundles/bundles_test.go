// Package bundles deploys what real projects publish, unedited, through the real Pulumi CLI.
package bundles

import (
	"os"
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// M and L are a JSON object and a JSON array.
type (
	M = tree.M
	L = tree.L
)

func TestMain(m *testing.M) { harness.Main(m) }

func TestRealCRDBundlesInstallStayAndGo(t *testing.T) {
	t.Parallel()
	cluster := sandbox.SharedCluster(t)
	for name, operator := range map[string]testcluster.Operator{
		"ECK":              testcluster.ECK,
		"External Secrets": testcluster.ExternalSecrets,
	} {
		t.Run(name, func(t *testing.T) {
			f := harness.NewOn(t, cluster, nil)
			bundle, err := os.ReadFile(operator.CRDs())
			f.NoError(err)
			f.Orders(M{"files": L{operator.CRDs()}})
			f.Up()

			var installed []M
			for _, entry := range f.OutputsOf("app")["inventory"].(L) {
				installed = append(
					installed,
					k8s.Object("apiextensions.k8s.io/v1", "CustomResourceDefinition", tree.At(entry, "name").(string)),
				)
			}
			f.Len(installed, strings.Count(string(bundle), "\nkind: CustomResourceDefinition"))
			f.Exists(installed...)

			f.Start("refresh", "--expect-no-changes").Succeeds()
			f.UpChangesNothing()
			f.Orders(M{"files": L{operator.CRDs()}, "triggers": L{1}})
			f.Up("1 updated")
			f.Empty(f.Writes())

			f.Destroy()
			f.Missing(installed...)
		})
	}
}
