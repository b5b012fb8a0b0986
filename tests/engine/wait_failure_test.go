package engine

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestFailWhenEndsTheWaitWithTheStatusMessage(t *testing.T) {
	f := newClusterFixture(t)
	db := k8s.Widget("db")
	f.Waits(M{
		"manifest":  db,
		"timeout":   "10m",
		"readyWhen": L{"true"},
		"failWhen":  L{"status.phase == 'Invalid'"},
		"secret":    M{"name": "never"},
	})
	up := f.Start("up")
	up.Says("waiting for Secret")
	f.SetStatus(db, M{"phase": "Invalid", "message": "size must be even"})
	up.Fails(
		"Widget "+f.NS+"/db failed after",
		f.Proxy.URL(),
		"failWhen `status.phase == 'Invalid'` holds",
		"size must be even",
	)

	f.Destroy()
	f.Missing(db)
}

func TestPassingAndOldFailuresDoNotCount(t *testing.T) {
	f := newClusterFixture(t)
	db := k8s.Widget("db")
	failWhen := L{"status.phase == 'Invalid'"}
	f.Waits(M{"manifest": db, "failWhen": failWhen})
	up := f.Start("up")
	f.SetStatus(db, M{"observedGeneration": 1, "conditions": L{k8s.Condition("Ready", "False")}})
	up.Says("Ready=False")
	f.SetStatus(db, k8s.ReadyAt(1))
	up.Succeeds()

	f.SetStatus(db, M{"observedGeneration": 1, "phase": "Invalid", "conditions": L{k8s.Condition("Stalled", "True")}})
	f.Waits(M{"manifest": k8s.Resized(db), "failWhen": failWhen})
	up = f.Start("up")
	up.Says("from generation 1")
	f.SetStatus(db, k8s.ReadyAt(2))
	up.Succeeds()
}

func TestFailAfterNeedsAnUnbrokenFailure(t *testing.T) {
	f := newClusterFixture(t)
	db := k8s.Widget("db")
	properties := M{
		"manifest":  db,
		"failWhen":  L{"condition=Degraded"},
		"readyWhen": L{"jsonpath={.status.phase}=Up"},
		"failAfter": "1h",
	}
	degraded := M{"phase": "Up", "conditions": L{k8s.Condition("Degraded", "True")}}
	f.Waits(properties)
	up := f.Start("up")
	f.SetStatus(db, degraded)
	up.Says("fails if that lasts 1h")
	f.SetStatus(db, M{"phase": "Up"})
	up.Succeeds()

	f.SetStatus(db, degraded)
	f.Waits(tree.With(tree.With(properties, "1s", "failAfter"), L{1}, "triggers"))
	f.UpFails("failed after", "failWhen `condition=Degraded` holds")
}

func TestAMistakeInAPredicateIsExplained(t *testing.T) {
	f := newClusterFixture(t)
	db := k8s.Widget("db")
	f.Create(db)
	f.SetStatus(db, M{"phase": "Ready", "nodes": 3})

	f.Waits(M{"target": k8s.TargetOf(db), "readyWhen": L{"status.phsae == 'Ready'"}, "timeout": sandbox.BriefTimeout})
	f.UpFails("timed out", "status.phsae is missing (status has: nodes, phase)")

	f.Waits(M{"manifest": k8s.Widget("other"), "readyWhen": L{"status.phase == ", "size(status.phase)"}})
	f.Start("preview").Fails(
		"readyWhen[0]: at line 1, column 16: Syntax error",
		"readyWhen[1]: at line 1, column 1: the result is int, not a boolean",
	)
	f.Empty(f.Writes())

	f.Waits(M{
		"target":    k8s.TargetOf(db),
		"readyWhen": L{"status.phase == 'Ready'"},
		"failWhen":  L{"status.error.code == 7"},
	})
	f.Up()
}

func TestAnObjectDeletedDuringItsWaitFailsIt(t *testing.T) {
	f := newClusterFixture(t)
	db := k8s.Widget("db")
	f.Waits(M{"manifest": db})
	up := f.Start("up")
	up.Says("no status yet")
	f.Delete(db)
	f.Create(db)
	f.SetStatus(db, k8s.ReadyAt(1))
	up.Fails("deleted while being waited for")
}
