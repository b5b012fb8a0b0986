package engine

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestArgoCDWavesHooksAndKeepOptions(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := newClusterFixture(t)
	const argo = "argocd.argoproj.io/"
	db := k8s.Annotated(k8s.Widget("db"), argo+"sync-wave", "-1")
	last := k8s.Annotated(k8s.ConfigMap("last", M{}), argo+"sync-wave", "2")
	unpruned := k8s.Annotated(k8s.ConfigMap("unpruned", M{}), argo+"sync-options", "Prune=false")
	undeleted := k8s.Annotated(k8s.ConfigMap("undeleted", M{}), argo+"sync-options", "Delete=false")
	skipped := k8s.Annotated(k8s.ConfigMap("skipped", M{}), argo+"hook", "Skip")
	onFailure := k8s.Annotated(k8s.Job("page"), argo+"hook", "SyncFail")
	objects := L{
		db, last, undeleted, skipped, onFailure,
		k8s.Annotated(
			k8s.Generated(k8s.Job("migrate")),
			argo+"hook",
			"PreSync",
			argo+"hook-delete-policy",
			"HookSucceeded",
			argo+"sync-wave",
			"9",
		),
		k8s.Annotated(k8s.Job("seed"), argo+"hook", "Sync", argo+"sync-wave", "1"),
		k8s.Annotated(k8s.Job("smoke"), argo+"hook", "PostSync", argo+"sync-wave", "-9"),
	}
	f.Orders(M{"objects": append(objects, unpruned)})
	up := f.Start("up")
	up.Says("Widget/db (")
	f.Missing(last, unpruned)
	f.SetStatus(db, k8s.ReadyAt(1))
	up.Succeeds("SyncFail is not honoured")
	f.WroteInOrder(
		"PATCH jobs/migrate-*",
		"PATCH widgets/db",
		"PATCH jobs/seed",
		"PATCH configmaps/last",
		"PATCH jobs/smoke",
		"DELETE jobs/migrate-*",
	)
	f.Missing(skipped, onFailure)

	f.Proxy.Reset()
	f.Orders(M{"objects": objects})
	f.Up()
	f.WroteInOrder("PATCH jobs/migrate-*", "DELETE jobs/seed", "PATCH jobs/seed", "PATCH jobs/smoke")
	f.Exists(unpruned)
	f.Destroy()
	f.Exists(undeleted)
	f.Missing(db, last, unpruned, k8s.Job("seed"), k8s.Job("smoke"))
}

func TestKptDependenciesKeepAndLocalConfig(t *testing.T) {
	f := newClusterFixture(t)
	db := k8s.Annotated(k8s.Widget("db"), "cli-utils.sigs.k8s.io/on-remove", "keep")
	address := k8s.Annotated(
		k8s.ConfigMap("address", M{}),
		"config.kubernetes.io/depends-on",
		k8s.TestGroup+"/namespaces/"+f.NS+"/Widget/db",
	)
	detached := k8s.Annotated(k8s.ConfigMap("detached", M{}), "client.lifecycle.config.k8s.io/deletion", "detach")
	kptfile := k8s.Annotated(k8s.Object("kpt.dev/v1", "Kptfile", "shop"), "config.kubernetes.io/local-config", "true")
	f.Orders(M{"objects": L{address, db, detached, kptfile}})
	up := f.Start("up")
	up.Says("Widget/db (")
	f.Missing(address)
	f.SetStatus(db, k8s.ReadyAt(1))
	up.Succeeds()

	f.Orders(M{"objects": L{address, db}})
	f.Up()
	f.Destroy()
	f.Exists(db, detached)
	f.Missing(address)
}

func TestKappGroupsRulesExistsAndOrphans(t *testing.T) {
	f := newClusterFixture(t)
	const kapp = "kapp.k14s.io/"
	external := k8s.Annotated(k8s.Secret("external", M{}), kapp+"exists", "", kapp+"change-group", "shop/inputs")
	unawaited := k8s.Annotated(k8s.Widget("unawaited"), kapp+"disable-wait", "", kapp+"change-group", "shop/inputs")
	app := k8s.Annotated(
		k8s.ConfigMap("app", M{}),
		kapp+"change-rule",
		"upsert after upserting shop/inputs",
		kapp+"change-group",
		"shop/app",
	)
	orphan := k8s.Annotated(k8s.ConfigMap("orphan", M{}), kapp+"delete-strategy", "orphan")
	early := k8s.Annotated(
		k8s.ConfigMap("early", M{}), kapp+"change-rule", "delete before deleting shop/app", kapp+"versioned", "",
	)
	f.Orders(M{"objects": L{external, unawaited, app, orphan, early}})
	up := f.Start("up")
	up.Says("Secret/external (")
	f.Missing(app, external)
	f.Create(k8s.Secret("external", M{}))
	up.Succeeds(kapp + "versioned is not honoured")
	f.WroteInOrder("PATCH widgets/unawaited", "PATCH configmaps/app")

	f.Destroy()
	f.WroteInOrder("DELETE configmaps/early", "DELETE configmaps/app")
	f.Exists(external, orphan)
}

func TestFluxMarkersDependenciesAndAPastedHealthExpression(t *testing.T) {
	f := newClusterFixture(t)
	const flux = "kustomize.toolkit.fluxcd.io/"
	db := tree.With(k8s.Widget("db"), M{flux + "prune": "disabled"}, "metadata", "labels")
	group := f.NS + ".toolkit.fluxcd.io/v1"
	base := k8s.Object(group, "Release", "base", M{"spec": M{"dependsOn": L{k8s.TargetOf(db)}}})
	apps := k8s.Object(group, "Release", "apps", M{
		"spec": M{"dependsOn": L{M{"name": "base"}, M{"name": "elsewhere"}}},
	})
	f.InstallCRDs(k8s.WithoutStatus(k8s.CRDOf(base)))
	frozen := k8s.Annotated(tree.With(k8s.ConfigMap("frozen", M{"a": "1"}), true, "immutable"), flux+"force", "enabled")
	properties := M{"objects": L{frozen, apps, base, db}, "inferDependencies": false, "rules": L{M{
		"match":     M{"kind": "Release"},
		"readyWhen": L{"true"},
	}, M{
		"match":     k8s.Ref(db),
		"readyWhen": L{"status.conditions.filter(e, e.type == 'Synced').all(e, e.status == 'True')"},
	}}}
	f.Orders(properties)
	up := f.Start("up")
	f.SetStatus(db, M{"conditions": L{k8s.Condition("Synced", "False")}})
	up.Says("Widget/db (", "does not hold")
	f.Missing(base, apps)
	f.SetStatus(db, M{"conditions": L{k8s.Condition("Synced", "True")}})
	up.Succeeds()
	f.WroteInOrder("PATCH releases/base", "PATCH releases/apps")

	f.Orders(tree.With(properties, "2", "objects", 0, "data", "a"))
	f.Up()
	f.Equal("2", f.Get(frozen, "data", "a"))
	f.Destroy()
	f.Exists(db)
}

func TestPulumiKubernetesAnnotations(t *testing.T) {
	f := newClusterFixture(t)
	db := k8s.Annotated(
		k8s.Widget("db"),
		"pulumi.com/waitFor",
		"jsonpath={.status.phase}=Up",
		"pulumi.com/timeoutSeconds",
		"3",
		"pulumi.com/patchForce",
		"true",
		"kubewait/settle",
		"0s",
	)
	skipped := k8s.Annotated(k8s.Deployment("web"), "pulumi.com/skipAwait", "true")
	f.SetImage("web", testcluster.Hangs)
	f.Orders(M{"objects": L{db, skipped}})
	up := f.Start("up")
	f.SetStatus(db, k8s.ReadyAt(1))
	up.Fails("timed out after 3s", "status.phase")

	f.SetStatus(db, M{"phase": "Up"})
	f.Patch(db, M{"spec": M{"size": 7}})
	f.Orders(M{"objects": L{k8s.Resized(db), skipped}})
	f.Up()
	f.Equal(int64(2), f.Get(db, "spec", "size"))
}

func TestABadAnnotationStopsTheRunUnlessItsToolIsIgnored(t *testing.T) {
	f := newClusterFixture(t)
	properties := M{"objects": L{
		k8s.ConfigMap("first", M{}),
		k8s.Annotated(k8s.ConfigMap("second", M{}), "argocd.argoproj.io/sync-wave", "soon"),
	}}
	f.Orders(properties)
	f.UpFails(`metadata.annotations["argocd.argoproj.io/sync-wave"]: must be a whole number`)
	f.Empty(f.Proxy.Requests())
	f.Orders(tree.With(properties, L{"argocd"}, "ignoreDialects"))
	f.Up()
	f.Exists(k8s.ConfigMap("second", nil))
}
