package engine

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestACreateOutlastsTheRefusalsThatTheDeletedObjectCauses(t *testing.T) {
	t.Parallel()
	const overQuota = `things "it" is forbidden: exceeded quota: all, requested: 1, used: 1, limited: 1`
	fixed := func(text string) M { return tree.With(k8s.ConfigMap("it", M{"v": text}), true, "immutable") }
	task := func(image string) M { return k8s.WithContainer(k8s.Job("it"), "image", image) }
	for name, build := range map[string]func(string) M{"a ConfigMap": fixed, "a Job": task} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.applies(recreates, build("old"))
			var refusalsLeft atomic.Int32
			f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
				if r.Method == http.MethodDelete {
					refusalsLeft.Store(3)
				}
				if isApply(r) && strings.HasSuffix(r.URL.Path, "/it") && refusalsLeft.Add(-1) >= 0 {
					testcluster.Refuse(w, http.StatusForbidden, overQuota)
					return
				}
				next.ServeHTTP(w, r)
			})
			f.applies(recreates, build("new"))
			f.Contains(tree.JSON(f.Get(build(""))), `"new"`)
		})
	}
}
