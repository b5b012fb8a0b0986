package e2e

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
)

func TestATimedOutWaitRunsAgain(t *testing.T) {
	f := harness.New(t)
	db := k8s.Widget("db")
	f.ProgramWithOutputs(
		M{"wait": resource.WaitFor(M{"manifest": db, "timeout": sandbox.BriefTimeout})}, M{"id": "${wait.readyId}"},
	)
	f.UpFails("timed out", "has no status yet")
	f.Equal(false, f.OutputsOf("wait")["ready"])
	f.Preview("id: [unknown]")
	f.UpFails("timed out")

	f.Refresh()
	f.Preview("id: [unknown]")
	f.UpFails("timed out")

	f.SetStatus(db, k8s.ReadyAt(1))
	f.Up()
	f.Equal(M{"id": f.NS + "/db"}, f.StackOutputs())
}

func TestCustomTimeoutsWinsOverTheInput(t *testing.T) {
	f := harness.New(t)
	f.Program(M{
		"wait": resource.WithOption(
			resource.WaitFor(M{"target": k8s.TargetOf(k8s.Widget("never")), "timeout": "1h"}),
			"customTimeouts",
			M{"create": sandbox.BriefTimeout},
		),
	})
	f.UpFails("timed out", "does not exist yet")
}
