package engine

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestAStatusFromAnOlderGenerationBlocks(t *testing.T) {
	t.Parallel()
	onCondition := func(generation int) M {
		return M{"conditions": L{tree.With(k8s.Condition("Ready", "True"), generation, "observedGeneration")}}
	}
	for name, test := range map[string]struct {
		status    func(int) M
		readyWhen L
	}{
		"at the top, with the built-in check": {k8s.ReadyAt, L{}},
		"on the condition, with CEL": {
			onCondition, L{"status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newClusterFixture(t)
			db := k8s.Widget("db")
			f.Waits(M{"manifest": db, "readyWhen": test.readyWhen})
			up := f.Start("up")
			f.SetStatus(db, test.status(1))
			up.Succeeds()

			f.Waits(M{"manifest": k8s.Resized(db), "readyWhen": test.readyWhen})
			up = f.Start("up")
			up.Says("from generation 1, and the object is at 2")
			f.SetStatus(db, test.status(2))
			up.Succeeds()
		})
	}
}

func TestNoStatusIsNeverReady(t *testing.T) {
	f := newClusterFixture(t)
	db := k8s.Widget("db")
	f.Program(M{
		"db":   resource.WaitFor(M{"manifest": db}),
		"note": resource.WaitFor(M{"manifest": k8s.Object(k8s.TestGroup+"/v1", "Note", "note")}),
	})
	up := f.Start("up")
	up.Says("has no status yet", "set readyWhen")
	f.SetStatus(db, M{})
	up.Says("status is empty")
	f.SetStatus(db, M{"conditions": L{k8s.Condition("Ready", "False")}})
	up.Says("Ready=False")
	f.SetStatus(db, M{"conditions": L{k8s.Condition("Ready", "True")}})
	up.Succeeds()
	f.Equal(true, f.OutputsOf("note")["ready"])
}

func TestOneWaitCoversNamespaceCRDAndObject(t *testing.T) {
	f := newClusterFixture(t)
	late := f.NS + "-late"
	db := k8s.InNamespace(late, k8s.WidgetIn(f.Group(), "db"))
	f.Waits(M{"target": tree.With(k8s.TargetOf(db), late, "namespace")})
	f.Preview()
	up := f.Start("up")
	up.Says("Namespace " + late + " does not exist yet")
	f.Create(k8s.Namespace(late))
	up.Says("(kind Widget in " + f.Group() + "/v1 is not served yet")
	f.InstallCRDs(k8s.CRDOf(db))
	up.Says("Widget/db (does not exist yet")
	f.Create(db)
	f.SetStatus(db, k8s.ReadyAt(1))
	up.Succeeds()

	f.Destroy()
	f.Exists(db)
	f.Empty(f.Writes())
}

func TestASelectorNeedsEnoughObjectsAndAllOfThemReady(t *testing.T) {
	f := newClusterFixture(t)
	member := func(name string) M { return tree.With(k8s.Widget(name), M{"pool": "a"}, "metadata", "labels") }
	f.Create(k8s.Widget("outsider"))
	f.SetStatus(k8s.Widget("outsider"), k8s.ReadyAt(1))
	f.Waits(M{
		"target": M{"apiVersion": k8s.TestGroup + "/v1", "kind": "Widget", "selector": M{"pool": "a"}, "minCount": 2},
	})
	up := f.Start("up")
	up.Says("0 of 2 ready; only 0 match")
	f.Create(member("one"), member("unready"))
	f.SetStatus(member("one"), k8s.ReadyAt(1))
	up.Says("1 of 2 ready; unready:")
	f.Delete(member("unready"))
	up.Says("1 of 2 ready; only 1 match")
	f.Create(member("two"))
	f.SetStatus(member("two"), k8s.ReadyAt(1))
	up.Succeeds()
	f.Equal("one", f.OutputsOf("wait")["name"])
}

func TestAbsentWaitsUntilTheTargetHasGone(t *testing.T) {
	f := newClusterFixture(t)
	db := tree.With(k8s.Widget("db"), L{"example.com/backup"}, "metadata", "finalizers")
	f.Create(db)
	f.Waits(M{"target": k8s.TargetOf(db), "absent": true})
	up := f.Start("up")
	up.Says("still exists")
	f.Delete(db)
	up.Says("held by finalizer example.com/backup")
	f.Patch(db, M{"metadata": M{"finalizers": nil}})
	up.Succeeds()
	f.Empty(f.Writes())

	f.Waits(M{"target": M{"apiVersion": k8s.TestGroup + "/v1", "kind": "Widgit", "name": "db"}, "absent": true})
	f.Up("the cluster has no such kind")
}

func TestAWaitWatchesAndDoesNotPoll(t *testing.T) {
	f := newClusterFixture(t)
	db := k8s.Widget("db")
	f.Waits(M{"manifest": db, "readyWhen": L{"status.step == 3"}})
	up := f.Start("up")
	for step := range 3 {
		f.SetStatus(db, M{"step": step})
		up.Says("status.step is " + tree.JSON(step))
	}
	f.Proxy.Reset()
	f.SetStatus(db, M{"step": 3})
	up.Succeeds()
	// The periodic re-read may fall in this window, with its list and its new watch.
	f.LessOrEqual(len(f.Proxy.Requests()), 2)
}
