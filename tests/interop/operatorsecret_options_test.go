package interop

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestTheOptionsOfAnOperatorSecretReachItsChildren(t *testing.T) {
	f := harness.New(t)
	db := k8s.Widget("db")
	f.Create(k8s.Secret("db", M{"password": "played"}))
	declare := func(name string, manifest M, readyWhen string, options M) {
		component := operatorSecret(M{"manifest": manifest, "secretName": "db", "readyWhen": L{readyWhen}})
		f.Program(M{name: tree.With(component, options, "options")})
	}
	declare("old", db, "false", M{"customTimeouts": M{"create": sandbox.BriefTimeout}})
	f.UpFails("timed out")
	declare("old", db, "true", M{"protect": true})
	f.Up()
	uid := f.UID(db)
	f.Start("destroy").Fails("protect")

	declare("new", k8s.Resized(db), "false", M{
		"aliases": L{M{"name": "old"}}, "ignoreChanges": L{"manifest.spec.size", "readyWhen"},
	})
	f.UpChangesNothing()
	declare("new", tree.With(db, "b", "spec", "a"), "false", M{"ignoreChanges": L{"*"}})
	f.UpChangesNothing()
	f.Equal(uid, f.UID(db))

	declare("new", k8s.Resized(db), "true", M{
		"replaceOnChanges": L{"manifest.spec.size"}, "deleteBeforeReplace": true, "ignoreChanges": L{"failWhen"},
		"retainOnDelete": true, "additionalSecretOutputs": L{"secretId"},
	})
	f.Up()
	f.NotEqual(uid, f.UID(db))
	f.Equal(harness.ShownSecret{Value: f.NS + "/db"}, f.OutputsOf("new")["secretId"])
	f.Destroy()
	f.Exists(db)
}

func TestOperatorSecretHoldsToASavedPlanAndReadsTheSecretOfTheSpecThatWasApplied(t *testing.T) {
	t.Parallel()
	f := harness.NewOn(t, sandbox.StartBareCluster(t), nil)
	certificate := func(secretName string) M {
		return k8s.Object("cert-manager.io/v1", "Certificate", "web", M{"spec": M{"secretName": secretName}})
	}
	declare := func(secretName string) {
		component := operatorSecret(M{"manifest": certificate(secretName), "readyWhen": L{"true"}})
		f.Program(M{"web": tree.With(component, L{"manifest.spec.secretName"}, "options", "ignoreChanges")})
	}
	f.InstallCRDs(k8s.CRDOf(certificate("first")))
	f.Create(k8s.Secret("first", M{"tls.crt": "x", "tls.key": "x"}))
	declare("first")
	f.Stack.Env = append(f.Stack.Env, "PULUMI_EXPERIMENTAL=true")
	f.Start("preview", "--save-plan", "plan.json").Succeeds()
	f.Start("up", "--plan", "plan.json").Succeeds()
	declare("second")
	f.Start("preview", "--expect-no-changes").Succeeds()
	f.UpChangesNothing()
}
