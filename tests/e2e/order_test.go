package e2e

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestAnUpdateWritesWhatChangedAndStillGatesOnTheRest(t *testing.T) {
	f := harness.New(t)
	db := k8s.Widget("db")
	web := k8s.Service("web")
	rules := L{M{"match": k8s.Ref(db), "extract": M{"host": "status.host"}}}
	f.Orders(M{"objects": L{db, web, k8s.ConfigMap("settings", M{})}, "rules": rules})
	up := f.Start("up")
	f.SetStatus(db, tree.With(k8s.ReadyAt(1), "db.internal", "host"))
	up.Succeeds()
	outputs := f.OutputsOf("app")
	f.Equal(M{"host": "db.internal"}, outputs["values"])
	f.Equal(
		M{
			"Widget/" + f.NS + "/db":          f.NS + "/db",
			"Service/" + f.NS + "/web":        f.NS + "/web",
			"ConfigMap/" + f.NS + "/settings": f.NS + "/settings",
		},
		outputs["readyIds"],
	)
	f.Contains(outputs["inventory"], M{
		"apiVersion": k8s.TestGroup + "/v1",
		"kind":       "Widget",
		"namespace":  f.NS,
		"name":       "db",
		"uid":        f.UID(db),
	})

	f.SetStatus(db, M{"conditions": L{k8s.Condition("Ready", "False")}})
	f.Orders(M{
		"objects": L{db, tree.With(web, 8080, "spec", "ports", 0, "port"), k8s.ConfigMap("settings", M{})},
		"rules":   rules,
	})
	f.Preview("Service/"+f.NS+"/web", "port: 80 => 8080")
	up = f.Start("up")
	up.Says("Widget/db", "Ready=False")
	f.Empty(f.Writes())
	f.SetStatus(db, tree.With(k8s.ReadyAt(1), "db.internal", "host"))
	up.Succeeds()
	f.Equal([]string{"PATCH services/web"}, f.Writes())
}
