package engine

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestPodsThatAdmissionRefusesFailEachKindOfWorkload(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	f.Patch(k8s.Namespace(f.NS), M{"metadata": M{"labels": M{"pod-security.kubernetes.io/enforce": "restricted"}}})
	var objects L
	expected := []string{"its Pods cannot be created", "violates PodSecurity", "Change the Pod template"}
	for _, kind := range []string{"Deployment", "StatefulSet", "DaemonSet", "Job"} {
		objects = append(objects, k8s.Workload(kind, "web"))
		expected = append(expected, kind+" "+f.NS+"/web failed after")
	}
	f.Orders(M{"objects": objects, "rules": L{M{"failAfter": "0s"}}})
	f.UpFails(expected...)
}

func TestAMissingSecretIsNamedWithItsNearMiss(t *testing.T) {
	f := newClusterFixture(t)
	f.Create(k8s.Secret("db-credentials", M{"password": "not shown"}), k8s.Secret("unrelated", nil))
	web := k8s.WithContainer(k8s.Deployment("web"), "envFrom", L{M{"secretRef": M{"name": "db-credentialz"}}})
	f.Orders(M{"objects": L{web}})
	up := f.Start("up")
	up.Says("does not exist yet; did you mean db-credentials?")
	f.Create(k8s.Secret("db-credentialz", nil))
	up.Succeeds()
}

func TestACRDSaysWhetherItsKindHasAStatusToWaitFor(t *testing.T) {
	f := newClusterFixture(t)
	withStatus := func(definition, status M) M {
		schema := M{"type": "object", "properties": M{"status": status}}
		return tree.With(definition, schema, "spec", "versions", 0, "schema", "openAPIV3Schema")
	}
	setting, run := k8s.Object(f.Group()+"/v1", "Setting", "a"), k8s.Object(f.Group()+"/v1", "Import", "b")
	anyField := M{"type": "object", "x-kubernetes-preserve-unknown-fields": true}
	f.InstallCRDs(
		withStatus(k8s.CRDOf(setting), M{"type": "object"}),
		withStatus(k8s.WithoutStatus(k8s.CRDOf(run)), anyField),
	)
	f.Orders(M{"objects": L{setting, run}})

	up := f.Start("up")
	up.Says("Import/b (", "1/2 ready")
	f.Patch(run, M{"status": M{"phase": "Succeeded"}})
	up.Succeeds()
}

func TestAnObjectWithNoStatusCanBeAssumedReady(t *testing.T) {
	f := newClusterFixture(t)
	f.Waits(M{"manifest": k8s.Widget("quiet"), "assumeReadyAfter": "1s"})
	f.Up("has no status, and is assumed ready")
	f.Start("refresh", "--expect-no-changes").Succeeds()
}

func TestAWaitHonoursTheTimeoutOfItsManifest(t *testing.T) {
	f := newClusterFixture(t)
	f.Waits(M{"manifest": k8s.Annotated(k8s.Widget("quiet"), "kubewait/timeout", sandbox.BriefTimeout)})
	f.UpFails("timed out after")
}
