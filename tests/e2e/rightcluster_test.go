package e2e

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
)

func TestTheKubernetesProvidersClusterStopsACreateIsThenInheritedAndKeptUntilTheDestroy(t *testing.T) {
	f := harness.New(t)
	theirs := f.NewProxy()
	f.WriteFile("theirs", f.Kubeconfig(theirs.URL(), ""))
	flags := k8s.ConfigMap("flags", M{})
	f.Waits(M{"manifest": flags})
	f.Preview(f.Proxy.URL() + ", from the ambient")
	f.Pulumi("config", "set", "kubernetes:kubeconfig", "theirs")
	for _, command := range []string{"preview", "up"} {
		f.Start(command).Fails("names "+theirs.URL(), "kubewait:inheritKubernetesConfig: true")
	}

	f.Pulumi("config", "set", "kubewait:inheritKubernetesConfig", "true")
	f.NotContains(f.Up(), "ambient")
	f.Exists(flags)

	f.Pulumi("config", "rm", "kubernetes:kubeconfig")
	f.Start("destroy", "--refresh").Succeeds()
	f.Missing(flags)
	f.Empty(f.Proxy.Requests(), "the server in KUBECONFIG was used")
}

func TestAResourceThatExistsStaysOnItsClusterWhateverTheKubernetesSettingsSay(t *testing.T) {
	f := harness.New(t)
	theirs := f.NewProxy()
	f.WriteFile("theirs", f.Kubeconfig(theirs.URL(), ""))
	f.Waits(M{"manifest": k8s.ConfigMap("flags", M{"a": "1"})})
	f.Up()
	f.Pulumi("config", "set", "kubernetes:kubeconfig", "theirs")
	f.Waits(M{"manifest": k8s.ConfigMap("flags", M{"a": "2"})})
	f.Up("names " + theirs.URL())
	f.Empty(theirs.Requests())
}
