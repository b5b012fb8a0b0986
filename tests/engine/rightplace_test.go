package engine

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
)

// switchesNamespace is `kubectl config set-context --current --namespace`.
func (f *fixture) switchesNamespace(namespace string) {
	var err error
	f.kubeconfig, err = testcluster.Kubeconfig(f.Proxy.URL(), namespace, "")
	f.NoError(err)
}

func TestANewNamespaceInTheContextMovesNothing(t *testing.T) {
	t.Parallel()
	for name, declare := range map[string]func(M) program{
		"a set":  func(object M) program { return declaring(nil, object) },
		"a wait": func(object M) program { return program{"WaitForResource::it": M{"manifest": object}} },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.NoError(f.up(f.Ctx, declare(configMap("first"))))
			f.switchesNamespace("elsewhere")
			f.NoError(f.expectNoChanges(f.Ctx, declare(configMap("first"))))

			for _, state := range f.snapshot() {
				state.inputs = state.inputs.Delete("__defaultNamespace")
				f.save(state)
			}
			f.NoError(f.expectNoChanges(f.Ctx, declare(configMap("first"))), "as an earlier release stored it")
			f.NoError(f.up(f.Ctx, declare(configMap("second"))))
			f.NotNil(f.object(configMap("second")))
		})
	}
}
