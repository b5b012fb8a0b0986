package interop

import (
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
)

func TestExamplePatch(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newExample(t, "patch/yaml")
	const isDefault = "storageclass.kubernetes.io/is-default-class"
	class := k8s.Object("storage.k8s.io/v1", "StorageClass", "gp2", M{"provisioner": "example.com/disk"})
	corefile := k8s.InNamespace("kube-system", k8s.ConfigMap("coredns", M{"Corefile": "original"}))
	// The cluster is shared, so the class must never be its default.
	f.Create(class, corefile, k8s.InNamespace("kube-system", k8s.Deployment("coredns")))
	f.Up()
	f.Equal("false", f.Get(class, "metadata", "annotations", isDefault))
	f.Contains(f.Get(corefile, "data", "Corefile"), "cache 300")
	f.Destroy()
	f.Nil(f.Get(class, "metadata", "annotations"))
	f.Equal("original", f.Get(corefile, "data", "Corefile"))
}

func TestExampleOneCluster(t *testing.T) {
	f := newExample(t, "one-cluster")
	chosen := f.NewProxy()
	f.WriteFile("kubeconfig.yaml", strings.ReplaceAll(f.Kubeconfig(chosen.URL(), ""), ": test", ": prod"))
	f.NotContains(f.Up(`mode: "fast"`), "ambient")
	f.Empty(f.Proxy.Requests(), "the server in KUBECONFIG was used")
}
