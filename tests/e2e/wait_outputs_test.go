package e2e

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestOneUpGivesTheSecretThatComesAfterReadiness(t *testing.T) {
	f := harness.New(t)
	db := k8s.Widget("db")
	copied := k8s.Secret("copy", M{"password": `${db.secretData["password"]}`})
	f.ProgramWithOutputs(M{
		"db":   resource.WaitFor(M{"manifest": db, "secret": M{"name": "db-auth", "keys": L{"password"}}}),
		"copy": resource.WaitFor(M{"manifest": copied}),
	}, M{"password": `${db.secretData["password"]}`})
	f.Preview("password: [unknown]")

	up := f.Start("up")
	up.Says("Widget/db (", "no status yet", f.Proxy.URL())
	f.SetStatus(db, k8s.ReadyAt(1))
	up.Says("Secret "+f.NS+"/db-auth", "does not exist yet")
	f.Create(k8s.Secret("db-auth", M{"password": ""}))
	up.Says("empty key password")
	f.Missing(copied)
	f.Patch(k8s.Secret("db-auth", nil), M{"stringData": M{"password": "hunter2-w1"}, "data": M{"keystore": "/w=="}})
	f.NotContains(up.Succeeds("password: [secret]"), "hunter2")

	f.Equal("hunter2-w1", f.SecretValue("copy", "password"))
	f.NotContains(f.State(), "hunter2")
	outputs := f.OutputsOf("db")
	f.Equal(harness.ShownSecret{Value: M{"password": "hunter2-w1"}}, outputs["secretData"])
	f.Equal(harness.ShownSecret{Value: M{"keystore": "/w=="}}, outputs["secretBinaryData"])
	f.Subset(outputs, M{
		"ready": true, "readyId": f.NS + "/db", "name": "db", "namespace": f.NS, "uid": f.UID(db),
		"secretId": f.NS + "/db-auth", "secretName": "db-auth",
	})
	f.Equal("True", tree.At(outputs, "status", "conditions", 0, "status"))
	f.Equal(harness.ShownSecret{Value: M{"password": "hunter2-w1"}}, f.OutputsOf("copy")["secretData"])
	f.UpChangesNothing()
}
