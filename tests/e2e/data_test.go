package e2e

import (
	"fmt"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func pendingClaim(name any) M {
	claim := k8s.Object("v1", "PersistentVolumeClaim", "", M{"spec": M{
		"accessModes": L{"ReadWriteOnce"}, "storageClassName": "", "resources": M{"requests": M{"storage": "2Gi"}},
	}})
	return tree.With(claim, name, "metadata", "name")
}

func withoutWaiting(objects ...any) M {
	return resource.Ordered(M{"objects": objects, "rules": L{M{"readyWhen": L{"true"}}}})
}

func TestAClaimOutlivesEveryUpdateUntilTheLineThatTheRunGivesIsAdded(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := harness.New(t)
	ledger, settings := pendingClaim("ledger"), k8s.SmallConfigMap("settings")
	f.Program(M{"app": withoutWaiting(ledger, settings)})
	f.Up()
	uid := f.UID(ledger)

	line := fmt.Sprintf(`deleteData: [{ kind: "PersistentVolumeClaim", namespace: %q, name: "ledger" }]`, f.NS)
	f.Program(M{"app": withoutWaiting(settings)})
	f.Preview("will keep PersistentVolumeClaim "+f.NS+"/ledger: it holds data (2Gi)", line)
	f.Up("/ledger is kept", line)

	// Each of these ends with a Delete of the old resource. The last has another provider, and so another process.
	other := resource.Provider(M{"kubeconfig": f.DirectKubeconfig()})
	for _, next := range []func(){
		func() { f.Start("up", "--replace", "**::app").Succeeds("/ledger is kept") },
		func() {
			f.Program(M{"other": other, "new": resource.WithOption(withoutWaiting(settings), "provider", "${other}")})
			f.Up("/ledger is kept")
		},
	} {
		f.Program(M{"app": withoutWaiting(ledger, settings)})
		f.Up()
		f.Program(M{"app": withoutWaiting(settings)})
		next()
		f.Exists(ledger)
		f.Equal(uid, f.UID(ledger))
	}

	f.Program(M{"app": withoutWaiting(ledger, settings)})
	f.Up()
	var asked M
	f.NoError(yaml.Unmarshal([]byte(line), &asked))
	f.Program(M{"app": tree.With(withoutWaiting(settings), asked["deleteData"], "properties", "deleteData")})
	f.Preview("/ledger, with any data that it holds")
	f.Up()
	f.Missing(ledger)
}

func TestThePreviewOfADestroyNamesTheDataThatWillGo(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := harness.New(t)
	kept := k8s.Annotated(pendingClaim("archive"), "helm.sh/resource-policy", "keep")
	f.Program(M{
		"app":    withoutWaiting(pendingClaim("ledger"), kept, k8s.Widget("db")),
		"hidden": withoutWaiting(pendingClaim(resource.Secret("a-secret-name"))),
	})
	f.Up()
	f.Create(f.OwnedBy(k8s.Widget("db"), pendingClaim("operated")), pendingClaim("theirs"))
	f.NotContains(f.Refresh()+f.Preview(), "a destroy deletes")

	preview := f.Pulumi("destroy", "--preview-only")
	for _, name := range []string{"/ledger (2Gi)", "/operated (2Gi)", "a PersistentVolumeClaim (2Gi)"} {
		f.Contains(preview, name)
	}
	f.NotRegexp("archive|theirs|a-secret-name", preview)

	// Neither flag makes the resource look as if it were being replaced.
	f.Start("destroy", "--run-program", "--refresh").Succeeds()
	f.Missing(pendingClaim("ledger"))
	f.Up()
	f.Program(M{})
	f.Start("up", "--refresh").Succeeds()
	f.Missing(pendingClaim("ledger"))
}

func TestAContainersLogIsShownAndNeverStored(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := harness.New(t)
	f.Cluster.Kubelet.Prints(f.NS, "migrate", "fetched from a vault: "+marker+"\n")
	f.SetImage("migrate", testcluster.Crashes)
	f.Orders(M{"objects": L{k8s.Job("migrate")}})
	for range 2 {
		f.UpFails("log:     fetched from a vault: " + marker)
		f.Contains(f.State(), "Job "+f.NS+"/migrate failed after")
		f.NotContains(f.State(), "fetched from a vault")
	}
}

func TestADestroyLeavesWhatAnObjectOwnsIfPulumisAnnotationSaysOrphan(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := harness.New(t)
	owner := k8s.Annotated(k8s.SmallConfigMap("db"), "pulumi.com/deletionPropagationPolicy", "orphan")
	f.Waits(M{"manifest": owner})
	f.Up()
	f.Create(f.OwnedBy(owner, pendingClaim("data")))
	f.Destroy()
	f.Missing(owner)
	f.Nil(f.Get(pendingClaim("data"), "metadata", "ownerReferences"))
}
