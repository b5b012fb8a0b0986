package engine

import (
	"net/http"
	"sync"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
)

// A read for each object, one after another, would take at least as many round trips as there are objects.
func TestNoCommandReadsItsObjectsOneAfterAnother(t *testing.T) {
	const objects = 120
	newLargeChart := func(t *testing.T, policy string) localChart {
		templates := L{k8s.Annotated(k8s.SmallConfigMap("hook"), "helm.sh/hook", "pre-install,pre-delete")}
		for _, object := range k8s.Numbered(objects, k8s.SmallConfigMap) {
			if policy != "" {
				object = k8s.Annotated(object, "helm.sh/resource-policy", policy)
			}
			templates = append(templates, object)
		}
		return newChart(t, templates...)
	}
	takesFewRoundTrips := func(c localChart, command func()) {
		roundTrips := c.Proxy.CountRoundTrips()
		command()
		c.Log(roundTrips(), "round trips")
		c.Less(roundTrips(), objects)
	}
	deleteObjects := func(c localChart) {
		configMaps := k8s.ToUnstructured(k8s.SmallConfigMap(""))
		c.NoError(c.Cluster.Client.DeleteAllOf(c.Ctx, configMaps, client.InNamespace(c.NS)))
	}
	adopt := M{"adopt": true}

	t.Run("an install that may adopt, and its destroy", func(t *testing.T) {
		c := newLargeChart(t, "")
		takesFewRoundTrips(c, func() { c.installs(nil, adopt) })
		takesFewRoundTrips(c, func() { c.Destroy() })
	})
	t.Run("an install of objects that Helm would keep", func(t *testing.T) {
		c := newLargeChart(t, "keep")
		takesFewRoundTrips(c, func() { c.installs(nil, nil) })
	})
	t.Run("an install where only Helm's Secrets are left", func(t *testing.T) {
		c := newLargeChart(t, "")
		c.tool("helm", "install", "shop", c.folder)
		deleteObjects(c)
		takesFewRoundTrips(c, func() { c.installs(nil, adopt) })
	})
	t.Run("an update of a chart that is gone from the cluster", func(t *testing.T) {
		c := newLargeChart(t, "")
		c.installs(nil, nil)
		deleteObjects(c)
		takesFewRoundTrips(c, func() { c.installs(M{"one": "more"}, nil) })
	})
}

// holdsUntil answers no request of one sort before one for a path has come, so a command that sends them in turn hangs.
func (f *fixture) holdsUntil(isHeld func(*http.Request) bool, path string) {
	asked := make(chan struct{})
	hasCome := sync.OnceFunc(func() { close(asked) })
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.URL.Path == path {
			hasCome()
		}
		if isHeld(r) {
			sandbox.Receive(f.Sandbox, asked)
		}
		next.ServeHTTP(w, r)
	})
}

func TestARunAsksForItsKindsBesideItsRecord(t *testing.T) {
	f := newFixture(t)
	f.Orders(M{"objects": L{k8s.SmallConfigMap("first"), k8s.Object(rbac, "Role", "second")}})
	for _, command := range []func(){func() { f.Up() }, func() { f.Destroy() }} {
		f.holdsUntil(testcluster.IsForRecord, "/apis/"+rbac)
		command()
	}
}
