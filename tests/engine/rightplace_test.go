package engine

import (
	"path/filepath"
	"testing"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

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
			f.NotNil(f.Find(configMap("second")))
		})
	}
}

func TestNoCommandFollowsASwitchOfTheCurrentContext(t *testing.T) {
	f := newFixture(t)
	ours := f.Proxy
	config, err := clientcmd.Load([]byte(f.ProxyKubeconfig()))
	f.NoError(err)
	f.kubeconfig = filepath.Join(t.TempDir(), "config")
	f.NoError(clientcmd.WriteToFile(*config, f.kubeconfig))
	f.applies(nil, web)

	f.Proxy = f.NewProxy()
	first := config.CurrentContext
	config.Clusters["prod"] = &clientcmdapi.Cluster{Server: f.Proxy.URL()}
	config.Contexts["prod"] = &clientcmdapi.Context{Cluster: "prod", AuthInfo: config.Contexts[first].AuthInfo}
	config.CurrentContext = "prod"
	f.NoError(clientcmd.WriteToFile(*config, f.kubeconfig))
	for _, err := range []error{f.tries(nil, web), f.refresh(f.Ctx), f.up(f.Ctx, nil)} {
		f.ErrorContains(err, "this resource is on "+ours.URL())
	}
	f.Empty(f.Proxy.Requests())

	// With the old context gone, it is the same cluster at a new address, or a rebuilt one.
	delete(config.Contexts, first)
	f.NoError(clientcmd.WriteToFile(*config, f.kubeconfig))
	f.applies(nil, web)
}
