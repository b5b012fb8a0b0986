package e2e

import (
	"encoding/base64"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestAPatchOfASecretNeedsOnlyGetAndPatchSurvivesAReplacementAndShowsNoValue(t *testing.T) {
	f := harness.New(t)
	const original, ours = "canary-replaced", "canary-patched"
	db := k8s.Secret("db", M{"password": original})
	f.Create(db)
	f.ActAsUser(M{
		"apiGroups": L{""}, "resources": L{"secrets"}, "resourceNames": L{"db"}, "verbs": L{"get", "patch"},
	})
	f.Waits(M{"target": k8s.TargetOf(db), "patch": M{"stringData": M{"password": ours}}})

	shown := f.Preview("password") + f.Up() + f.State()
	f.Equal(ours, f.SecretValue("db", "password"))
	shown += f.Start("up", "--diff", "--replace", "**::wait").Succeeds("1 replaced")
	f.Equal(ours, f.SecretValue("db", "password"))
	shown += tree.JSON(f.Get(db, "metadata"))
	shown += f.Start("destroy", "--diff").Succeeds()
	f.Equal(original, f.SecretValue("db", "password"))
	f.NotContains(tree.JSON(f.Get(db, "metadata")), "kubewait")

	for _, canary := range []string{original, ours} {
		f.NotContains(shown, canary)
		f.NotContains(shown, base64.RawStdEncoding.EncodeToString([]byte(canary)))
	}
}

func TestAPatchThatHasDriftedIsRepairedAndItsReplacedValueIsNeverShown(t *testing.T) {
	f := harness.New(t)
	auth := k8s.ConfigMap("aws-auth", M{"mapRoles": "canary-first"})
	f.Create(auth)
	f.Waits(M{"target": k8s.TargetOf(auth), "patch": M{"data": M{"mapRoles": "ours"}}})
	shown := f.Up()
	f.Patch(auth, M{"data": M{"mapRoles": "canary-second"}})
	shown += f.Start("up", "--refresh", "--diff").Succeeds("was changed in the cluster: data.mapRoles")
	f.Equal("ours", f.Get(auth, "data", "mapRoles"))
	f.NotContains(shown+f.State(), "canary")
}

func TestAWaitWithRunIDInItsTriggersRunsAgainWithItsDependency(t *testing.T) {
	f := harness.New(t)
	for _, version := range []string{"one", "two"} {
		release := k8s.ConfigMap("release", M{"version": version})
		f.ProgramWithOutputs(M{
			"app": resource.Ordered(M{"objects": L{release}}),
			"wait": resource.WaitFor(M{
				"target": k8s.TargetOf(release), "extract": M{"version": "data.version"}, "triggers": L{"${app.runId}"},
			}),
		}, M{"seen": `${wait.values["version"]}`})
		f.Up(`"` + version + `"`)
	}
}

func TestWaitsThatFillPulumisSlotsSaySo(t *testing.T) {
	f := harness.New(t)
	f.Stack.Env = append(f.Stack.Env, "PULUMI_PARALLEL=2")
	waitFor := func(name string) M {
		return resource.WaitFor(M{"target": k8s.TargetOf(k8s.ConfigMap(name, nil)), "timeout": sandbox.BriefTimeout})
	}
	f.Program(M{"first": waitFor("first"), "second": waitFor("second")})
	f.UpFails("waits hold 2 of Pulumi's --parallel slots", "Waits held 2 of", "`dependsOn`")
}
