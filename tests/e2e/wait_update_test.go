package e2e

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestOnlyInputsThatMatterRunTheWaitAgain(t *testing.T) {
	f := harness.New(t)
	db := k8s.Widget("db")
	f.Create(db)
	f.SetStatus(db, tree.With(k8s.ReadyAt(1), "a", "host"))
	properties := M{"target": k8s.TargetOf(db), "extract": M{"host": "status.host"}, "triggers": L{1}}
	program := func(properties M) {
		f.Program(M{
			"wait":   resource.WaitFor(properties),
			"reader": resource.WaitFor(M{"manifest": k8s.ConfigMap("reader", M{"host": "${wait.values.host}"})}),
		})
	}
	program(properties)
	f.Up()
	f.SetStatus(db, tree.With(k8s.ReadyAt(1), "b", "host"))

	program(tree.With(tree.With(properties, "3m", "timeout"), "5s", "failAfter"))
	f.NotContains(f.Preview("timeout"), "[unknown]")
	f.Up()
	for _, request := range f.Proxy.Requests() {
		f.Regexp(`^GET .*/configmaps/reader$`, request.Method+" "+request.Path, "only its marks are read")
	}
	f.Equal(M{"host": "a"}, f.Get(k8s.ConfigMap("reader", nil), "data"))

	program(tree.With(properties, L{2}, "triggers"))
	f.Preview("[unknown]")
	f.Up()
	f.Equal(M{"host": "b"}, f.Get(k8s.ConfigMap("reader", nil), "data"))
}

func TestRefreshFindsARotatedSecretAndABrokenObject(t *testing.T) {
	f := harness.New(t)
	db := k8s.Widget("db")
	auth := k8s.Secret("db-auth", M{"password": "first"})
	f.Create(auth)
	f.Program(M{
		"wait":     resource.WaitFor(M{"manifest": db, "secret": M{"name": "db-auth"}}),
		"unstored": resource.WaitFor(M{"target": k8s.TargetOf(auth), "secret": M{"name": "db-auth", "store": false}}),
	})
	up := f.Start("up")
	f.SetStatus(db, k8s.ReadyAt(1))
	up.Succeeds()
	revision := f.OutputsOf("wait")["secretRevision"]
	f.NotEmpty(revision)
	f.Equal(harness.ShownSecret{Value: M{}}, f.OutputsOf("unstored")["secretData"])

	f.Patch(auth, M{"metadata": M{"labels": M{"touched": "yes"}}})
	f.Start("refresh", "--expect-no-changes").Succeeds()
	f.Equal(revision, f.OutputsOf("wait")["secretRevision"])

	f.Patch(auth, M{"stringData": M{"password": "second"}})
	f.Refresh()
	outputs := f.OutputsOf("wait")
	f.Equal(harness.ShownSecret{Value: M{"password": "second"}}, outputs["secretData"])
	f.NotEqual(revision, outputs["secretRevision"])

	f.SetStatus(db, M{"conditions": L{k8s.Condition("Ready", "False")}})
	f.Refresh("no longer passes its wait: Ready=False")
	f.Equal(false, f.OutputsOf("wait")["ready"])

	f.Delete(db)
	f.Refresh("is missing")
	up = f.Start("up")
	f.SetStatus(db, k8s.ReadyAt(1))
	up.Succeeds()
}

func TestANewNameIsAReplacementThatProtectAndRetainOnDeleteGovern(t *testing.T) {
	f := harness.New(t)
	declare := func(name string, options M) {
		f.Program(M{"wait": tree.With(resource.WaitFor(M{"manifest": k8s.ConfigMap(name, M{})}), options, "options")})
	}
	declare("old", M{"protect": true})
	f.Up()
	declare("new", M{"protect": true})
	f.UpFails("marked for protection")

	declare("new", M{"protect": false, "retainOnDelete": true})
	f.Preview("1 to replace")
	f.Up()
	f.Equal([]string{"PATCH configmaps/new", "DELETE configmaps/old"}, f.Writes())

	declare("newer", M{"retainOnDelete": true})
	f.Up()
	f.Exists(k8s.ConfigMap("new", nil), k8s.ConfigMap("newer", nil))
}
