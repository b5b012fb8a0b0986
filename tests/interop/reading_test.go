package interop

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/pulumicli"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestEachFunctionWorksFromEachLanguage(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		language, source string
		program          pulumicli.Program
	}{
		{"go", "main.go", pulumicli.Executable(checkout.Path(".tools", "programs", "reading"))},
		{"typescript", "index.ts", pulumicli.Node},
		{"python", "__main__.py", pulumicli.Python},
		{"yaml", "Pulumi.yaml", nil},
	} {
		t.Run(test.language, func(t *testing.T) {
			t.Parallel()
			f := harness.NewOn(t, sandbox.SharedCluster(t), func(f *harness.Fixture) {
				useExample(f, "eck-password/"+test.language)
				source := harness.ReadFile(t, "tests", "interop", "testdata", "programs", "reading", test.source)
				f.WriteFile(test.source, source)
				f.Stack.Program = test.program
			})
			f.WriteFile("shop/Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}")
			f.WriteFile("shop/templates/web.yaml",
				"{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, "+
					"spec: {replicas: {{ .Values.replicas }} }}")
			inTier := func(name, tier string) M {
				return tree.With(k8s.Service(name), M{"tier": tier}, "metadata", "labels")
			}
			f.Create(inTier("web", "front"), inTier("db", "back"), k8s.Secret("login", M{"password": "hunter2"}))
			const encoded = "aHVudGVyMg=="

			f.NotContains(f.Preview()+f.Up()+f.State(), encoded)
			f.Equal(M{
				"port": "80", "found": false, "password": encoded, "listed": L{"web"},
				"replicas": "2", "item": "web:80",
			}, f.StackOutputs())
		})
	}
}
