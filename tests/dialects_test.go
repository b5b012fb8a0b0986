package tests

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/testcluster"
)

func TestArgoCDWavesHooksAndKeepOptions(t *testing.T) {
	needsControllerManager(t)
	f := newFixture(t)
	const argo = "argocd.argoproj.io/"
	db, last := annotated(widget("db"), argo+"sync-wave", "-1"), annotated(configMap("last", M{}), argo+"sync-wave", "2")
	unpruned := annotated(configMap("unpruned", M{}), argo+"sync-options", "Prune=false")
	undeleted := annotated(configMap("undeleted", M{}), argo+"sync-options", "Delete=false")
	skipped, onFailure := annotated(configMap("skipped", M{}), argo+"hook", "Skip"), annotated(job("page"), argo+"hook", "SyncFail")
	objects := L{
		db, last, undeleted, skipped, onFailure,
		annotated(generated(job("migrate")), argo+"hook", "PreSync", argo+"hook-delete-policy", "HookSucceeded", argo+"sync-wave", "9"),
		annotated(job("seed"), argo+"hook", "Sync", argo+"sync-wave", "1"),
		annotated(job("smoke"), argo+"hook", "PostSync", argo+"sync-wave", "-9"),
	}
	f.orders(M{"objects": append(objects, unpruned)})
	up := f.start("up")
	up.says("waiting for Widget/db")
	f.missing(last, unpruned)
	f.report(db, readyAt(1))
	up.succeeds("SyncFail is not honoured")
	f.wroteInOrder("PATCH jobs/migrate-*", "PATCH widgets/db", "PATCH jobs/seed", "PATCH configmaps/last", "PATCH jobs/smoke", "DELETE jobs/migrate-*")
	f.missing(skipped, onFailure)

	f.proxy.Reset()
	f.orders(M{"objects": objects})
	f.up()
	f.wroteInOrder("PATCH jobs/migrate-*", "DELETE jobs/seed", "PATCH jobs/seed", "PATCH jobs/smoke")
	f.exists(unpruned)
	f.destroy()
	f.exists(undeleted)
	f.missing(db, last, unpruned, job("seed"), job("smoke"))
}

func TestKptDependenciesKeepAndLocalConfig(t *testing.T) {
	f := newFixture(t)
	db := annotated(widget("db"), "cli-utils.sigs.k8s.io/on-remove", "keep")
	address := annotated(configMap("address", M{}), "config.kubernetes.io/depends-on", testGroup+"/namespaces/"+f.ns+"/Widget/db")
	detached := annotated(configMap("detached", M{}), "client.lifecycle.config.k8s.io/deletion", "detach")
	kptfile := annotated(object("kpt.dev/v1", "Kptfile", "shop"), "config.kubernetes.io/local-config", "true")
	f.orders(M{"objects": L{address, db, detached, kptfile}})
	up := f.start("up")
	up.says("waiting for Widget/db")
	f.missing(address)
	f.report(db, readyAt(1))
	up.succeeds()

	f.orders(M{"objects": L{address, db}})
	f.up()
	f.destroy()
	f.exists(db, detached)
	f.missing(address)
}

func TestKappGroupsRulesExistsAndOrphans(t *testing.T) {
	f := newFixture(t)
	const kapp = "kapp.k14s.io/"
	external := annotated(secret("external", M{}), kapp+"exists", "", kapp+"change-group", "shop/inputs")
	unawaited := annotated(widget("unawaited"), kapp+"disable-wait", "", kapp+"change-group", "shop/inputs")
	app := annotated(configMap("app", M{}), kapp+"change-rule", "upsert after upserting shop/inputs", kapp+"change-group", "shop/app")
	orphan := annotated(configMap("orphan", M{}), kapp+"delete-strategy", "orphan")
	early := annotated(configMap("early", M{}), kapp+"change-rule", "delete before deleting shop/app", kapp+"versioned", "")
	f.orders(M{"objects": L{external, unawaited, app, orphan, early}})
	up := f.start("up")
	up.says("waiting for Secret/external")
	f.missing(app, external)
	f.create(secret("external", M{}))
	up.succeeds(kapp + "versioned is not honoured")
	f.wroteInOrder("PATCH widgets/unawaited", "PATCH configmaps/app")

	f.destroy()
	f.wroteInOrder("DELETE configmaps/early", "DELETE configmaps/app")
	f.exists(external, orphan)
}

func TestFluxMarkersDependenciesAndAPastedHealthExpression(t *testing.T) {
	f := newFixture(t)
	const flux = "kustomize.toolkit.fluxcd.io/"
	db := with(widget("db"), M{flux + "prune": "disabled"}, "metadata", "labels")
	group := f.ns + ".toolkit.fluxcd.io/v1"
	base := object(group, "Release", "base", M{"spec": M{"dependsOn": L{targetOf(db)}}})
	apps := object(group, "Release", "apps", M{"spec": M{"dependsOn": L{M{"name": "base"}, M{"name": "elsewhere"}}}})
	f.install(withoutStatus(crdOf(base)))
	frozen := annotated(with(configMap("frozen", M{"a": "1"}), true, "immutable"), flux+"force", "enabled")
	properties := M{"objects": L{frozen, apps, base, db}, "inferDependencies": false, "rules": L{M{"match": M{"kind": "Release"}, "readyWhen": L{"true"}}, M{
		"match": ref(db), "readyWhen": L{"status.conditions.filter(e, e.type == 'Synced').all(e, e.status == 'True')"},
	}}}
	f.orders(properties)
	up := f.start("up")
	f.report(db, M{"conditions": L{condition("Synced", "False")}})
	up.says("waiting for Widget/db", "does not hold")
	f.missing(base, apps)
	f.report(db, M{"conditions": L{condition("Synced", "True")}})
	up.succeeds()
	f.wroteInOrder("PATCH releases/base", "PATCH releases/apps")

	f.orders(with(properties, "2", "objects", 0, "data", "a"))
	f.up()
	f.Equal("2", f.get(frozen, "data", "a"))
	f.destroy()
	f.exists(db)
}

func TestPulumiKubernetesAnnotations(t *testing.T) {
	f := newFixture(t)
	db := annotated(widget("db"), "pulumi.com/waitFor", "jsonpath={.status.phase}=Up", "pulumi.com/timeoutSeconds", "3", "pulumi.com/patchForce", "true")
	skipped := annotated(deployment("web"), "pulumi.com/skipAwait", "true")
	f.image("web", testcluster.Hangs)
	f.orders(M{"objects": L{db, skipped}})
	up := f.start("up")
	f.report(db, readyAt(1))
	up.fails("timed out after 3s", "status.phase")

	f.report(db, M{"phase": "Up"})
	f.edit(db, M{"spec": M{"size": 7}})
	f.orders(M{"objects": L{resized(db), skipped}})
	f.up()
	f.Equal(int64(2), f.get(db, "spec", "size"))
}

func TestABadAnnotationStopsTheRunUnlessItsToolIsIgnored(t *testing.T) {
	f := newFixture(t)
	properties := M{"objects": L{configMap("first", M{}), annotated(configMap("second", M{}), "argocd.argoproj.io/sync-wave", "soon")}}
	f.orders(properties)
	f.upFails(`metadata.annotations["argocd.argoproj.io/sync-wave"]: must be a whole number`)
	f.Empty(f.proxy.Requests())
	f.orders(with(properties, L{"argocd"}, "ignoreDialects"))
	f.up()
	f.exists(configMap("second", nil))
}
