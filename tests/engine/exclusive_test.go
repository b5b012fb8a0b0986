package engine

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// rivals are fields of a Pod's spec, or of its container, in two forms that exclude one another.
var rivals = map[string]struct {
	path         L
	ours, theirs any
}{
	"a variable": {
		L{"containers", 0, "env"},
		L{M{"name": "POD", "valueFrom": M{"fieldRef": M{"apiVersion": "v1", "fieldPath": "metadata.name"}}}},
		L{M{"name": "POD", "value": "by-hand"}},
	},
	"a variable's source": {
		L{"containers", 0, "env"},
		L{M{"name": "A", "valueFrom": M{"configMapKeyRef": M{"name": "a", "key": "a", "optional": true}}}},
		L{M{"name": "A", "valueFrom": M{"secretKeyRef": M{"name": "a", "key": "a"}}}},
	},
	"a hook": {
		L{"containers", 0, "lifecycle"},
		M{"preStop": M{"exec": M{"command": L{"true"}}}}, M{"preStop": M{"sleep": M{"seconds": 1}}},
	},
	"a probe": {
		L{"containers", 0, "livenessProbe"},
		M{"tcpSocket": M{"port": 80}}, M{"exec": M{"command": L{"true"}}},
	},
	"a volume": {
		L{"volumes"},
		L{M{"name": "data", "emptyDir": M{}}}, L{M{"name": "data", "hostPath": M{"path": "/tmp", "type": ""}}},
	},
}

func TestAHandEditThatExcludesADeclaredFieldIsDrift(t *testing.T) {
	for name, test := range rivals {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			path := append(L{"spec", "template", "spec"}, test.path...)
			plain := k8s.Deployment("web")
			web := tree.With(plain, test.ours, path...)
			declare := func(web M, mode string) {
				f.Orders(M{"objects": L{web, k8s.ConfigMap("other", M{"mode": mode})}, "wait": false})
			}
			edit := func() { f.Patch(web, M{"spec": tree.With(plain, test.theirs, path...)["spec"]}) }
			declare(web, "a")
			f.Up()
			wanted := f.Get(web, path...)

			edit()
			declare(tree.With(web, 2, "spec", "replicas"), "b")
			f.UpFails("that someone has set in the cluster", "Nothing was written")
			f.Refresh("was changed in the cluster")
			f.Up()
			f.Equal(wanted, f.Get(web, path...))

			// The edit comes first, and the manifest then declares the field in the other form.
			declare(plain, "c")
			f.Up()
			edit()
			declare(web, "d")
			f.Up("overwriting")
			f.Equal(wanted, f.Get(web, path...))
		})
	}
}
