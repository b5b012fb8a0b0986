package e2e

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestAnObjectMovesBetweenTwoResources(t *testing.T) {
	t.Parallel()
	moved := k8s.ConfigMap("moved", M{})
	for name, test := range map[string]struct {
		first, second string
		retain        bool
		keepsUID      bool
	}{
		"the new owner runs first":                     {first: "to", second: "from", keepsUID: true},
		"the old owner runs first":                     {first: "from", second: "to"},
		"the old owner runs first, and it is retained": {first: "from", second: "to", retain: true, keepsUID: true},
	} {
		t.Run(name, func(t *testing.T) {
			f := harness.New(t)
			program := func(holder string, retain bool) {
				resources := M{}
				for _, name := range []string{"from", "to"} {
					properties := M{"objects": L{k8s.ConfigMap(name, M{})}}
					if name == holder {
						properties = M{
							"objects": L{k8s.ConfigMap(name, M{}), moved},
							"rules":   L{M{"match": k8s.Ref(moved), "retain": retain}},
						}
					}
					resources[name] = resource.Ordered(properties)
				}
				f.Program(tree.With(resources, L{"${" + test.first + "}"}, test.second, "options", "dependsOn"))
			}
			program("from", test.retain)
			f.Up()
			uid := f.UID(moved)

			program("to", false)
			f.Up()
			f.Equal(test.keepsUID, uid == f.UID(moved))
			f.Len(f.OutputsOf("from")["inventory"], 1)
			f.UpChangesNothing()
			f.Destroy()
			f.Missing(moved)
		})
	}
}
