package e2e

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
)

func TestAKubeconfigFromAnotherResourceIsTheOnlyOneUsed(t *testing.T) {
	f := harness.New(t)
	source := f.NewProxy()
	wanted := f.NewProxy()
	f.NoError(wanted.Close())
	f.Program(M{
		"bootstrap": resource.Provider(M{"kubeconfig": f.Kubeconfig(source.URL(), "")}),
		"cluster": resource.WithOption(
			resource.WaitFor(M{"manifest": k8s.Secret("cluster", M{"kubeconfig": f.Kubeconfig(wanted.URL(), "")})}),
			"provider",
			"${bootstrap}",
		),
		"late": resource.Provider(M{"kubeconfig": `${cluster.secretData["kubeconfig"]}`}),
		"wait": resource.WithOption(
			resource.WaitFor(M{"manifest": k8s.ConfigMap("inside", M{})}), "provider", "${late}",
		),
	})
	f.Preview()
	up := f.Start("up")
	up.Says("connection refused", wanted.URL())
	f.NoError(wanted.Listen())
	up.Succeeds()

	f.Exists(k8s.ConfigMap("inside", nil))
	f.NotEmpty(wanted.Requests())
	f.Empty(f.Proxy.Requests(), "the server in KUBECONFIG was used")
}

func TestRenamingReplacingAndNewCredentialsKeepTheObject(t *testing.T) {
	f := harness.New(t)
	kept := k8s.ConfigMap("kept", M{"a": "1"})
	otherPort := f.NewProxy()
	program := func(name, server, token string) {
		f.Program(M{
			"k8s": resource.Provider(M{"kubeconfig": f.Kubeconfig(server, token)}),
			name:  resource.WithOption(resource.WaitFor(M{"manifest": kept}), "provider", "${k8s}"),
		})
	}
	program("first", f.Proxy.URL(), "token-one")
	f.Up()
	uid := f.UID(kept)

	program("second", f.Proxy.URL(), "token-one")
	f.Up("1 deleted")
	f.Start("up", "--replace", "**::second").Succeeds("1 replaced")
	program("second", f.Proxy.URL(), "token-two")
	f.NotContains(f.Up("1 updated"), "replace")
	f.NotContains(f.Writes(), "DELETE configmaps/kept")
	f.NotContains(f.State(), "token-two")

	f.NoError(f.Proxy.Close())
	f.Proxy = otherPort
	program("second", otherPort.URL(), "token-two")
	f.NotContains(f.Up(), "replace")
	f.Empty(f.Writes())
	f.Equal(uid, f.UID(kept))

	f.Destroy()
	f.Missing(kept)
}

func TestAnotherClusterGetsTheObjectsAndTheOldOneLosesThem(t *testing.T) {
	f := harness.New(t)
	other := harness.NewOn(t, sandbox.StartBareCluster(t), nil)
	moved := k8s.ConfigMap("moved", M{})
	for _, place := range []*harness.Fixture{f, other} {
		f.Program(M{
			"k8s":  resource.Provider(M{"kubeconfig": place.DirectKubeconfig()}),
			"wait": resource.WithOption(resource.WaitFor(M{"manifest": moved}), "provider", "${k8s}"),
		})
		f.Up()
		place.Exists(moved)
	}
	f.Missing(moved)
}

func TestABadKubeconfigIsAnErrorAndNeverAFallback(t *testing.T) {
	f := harness.New(t)
	for expected, settings := range map[string]M{
		"the kubeconfig is empty":            {"kubeconfig": ""},
		"nor the path of a file that exists": {"kubeconfig": "c2VjcmV0LXRleHQ"},
		"not a valid kubeconfig":             {"kubeconfig": "users: c2VjcmV0LXRleHQ\nclusters: ["},
		"nowhere":                            {"kubeconfig": f.ProxyKubeconfig(), "context": "nowhere"},
	} {
		f.Program(M{
			"k8s":  resource.Provider(settings),
			"wait": resource.WithOption(resource.WaitFor(M{"manifest": k8s.ConfigMap("a", M{})}), "provider", "${k8s}"),
		})
		f.NotContains(f.UpFails(expected), "c2VjcmV0LXRleHQ")
	}
	f.Empty(f.Proxy.Requests())
}
