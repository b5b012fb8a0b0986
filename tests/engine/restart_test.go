package engine

import (
	"fmt"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func readingEnvironment(name string) M {
	level := M{"configMapKeyRef": M{"name": "settings", "key": "level"}}
	return k8s.WithContainer(k8s.Deployment(name), "env", L{M{"name": "LEVEL", "valueFrom": level}})
}

func settingsWith(level, other string) M {
	return k8s.ConfigMap("settings", M{"level": level, "other": other})
}

// revisionOf counts the Pod templates that a Deployment has had.
func (f *fixture) revisionOf(name string) any {
	return f.Get(k8s.Deployment(name), "metadata", "annotations", "deployment.kubernetes.io/revision")
}

func TestPodsRestartByDefaultOnlyForAKeyThatTheyCannotSeeChange(t *testing.T) {
	f := newClusterFixture(t)
	mounts := k8s.WithContainer(k8s.Deployment("mounts"), "volumeMounts", L{M{"name": "v", "mountPath": "/v"}})
	mounts = tree.With(mounts, L{M{"name": "v", "configMap": M{"name": "settings"}}}, under(podSpec, "volumes")...)
	declare := func(settings, web M) {
		off := k8s.Annotated(readingEnvironment("off"), "kubewait/restart-on-change", "false")
		f.Orders(M{"objects": L{settings, web, mounts, off}})
	}
	web := readingEnvironment("web")
	declare(settingsWith("info", "a"), web)
	f.Up()

	declare(settingsWith("info", "b"), web)
	f.NotContains(f.Preview(), "will restart")
	f.Up()
	f.Equal([]string{"PATCH configmaps/settings"}, f.Writes())

	declare(settingsWith("debug", "b"), web)
	f.Preview("will restart Deployment "+f.NS+"/web", "the Pods of Deployment "+f.NS+"/mounts may keep the old values")
	f.Up("restarting Deployment " + f.NS + "/web")
	f.Equal([]string{"PATCH configmaps/settings", "PATCH deployments/web"}, f.Writes())
	f.Equal("2", f.revisionOf("web"))
	f.Start("refresh", "--expect-no-changes").Succeeds()
	f.UpChangesNothing()

	web = tree.With(web, 2, "spec", "replicas")
	declare(settingsWith("debug", "b"), web)
	f.Up()
	f.Equal("2", f.revisionOf("web"), "a later write keeps the annotation")

	declare(settingsWith("trace", "b"), k8s.WithContainer(web, "image", "web:2"))
	f.Up()
	f.Equal("3", f.revisionOf("web"), "a new template restarts them once")
}

func TestARestartIsNotLostWithTheRunThatOwedItNorMadeTwice(t *testing.T) {
	t.Parallel()
	for name, isKilled := range map[string]bool{"failed": false, "killed": true} {
		t.Run(name, func(t *testing.T) {
			f := newClusterFixture(t)
			failing := func(wave string) M {
				return k8s.Annotated(k8s.SmallConfigMap("bad"), "kubewait/wave", wave, "kubewait/fail-when", "true")
			}
			web := k8s.Annotated(readingEnvironment("web"), "kubewait/wave", "2")
			f.Orders(M{"objects": L{settingsWith("info", ""), web}})
			f.Up()

			f.Orders(M{"objects": L{settingsWith("debug", ""), failing("1"), web}})
			f.crashed.Store(isKilled)
			f.UpFails("blocked: Deployment")
			f.crashed.Store(false)
			f.Equal("1", f.revisionOf("web"))

			f.Orders(M{"objects": L{settingsWith("debug", ""), web, failing("3")}})
			f.UpFails("failWhen")
			f.Equal("2", f.revisionOf("web"))
			f.Orders(M{"objects": L{settingsWith("debug", ""), web}})
			f.Up()
			f.Equal("2", f.revisionOf("web"))
		})
	}
}

func TestARollbackRestartsThePodsThatTookTheFailedConfiguration(t *testing.T) {
	f := newClusterFixture(t)
	release := func(objects ...any) {
		f.Orders(M{"objects": append(objects, readingEnvironment("web")), "onFailure": "rollback"})
	}
	release(settingsWith("info", ""))
	f.Up()
	last := k8s.Annotated(k8s.SmallConfigMap("last"), "kubewait/wave", "1", "kubewait/fail-when", "true")
	release(settingsWith("debug", ""), last)
	f.UpFails("Rolled back")
	f.Equal("3", f.revisionOf("web"))
}

func TestPodsRestartForWhatAResourceBeforeThemChanges(t *testing.T) {
	f := newClusterFixture(t)
	always := k8s.Annotated(readingEnvironment("always"), "kubewait/restart-on-change", "true")
	declare := func(level string) {
		f.Program(M{
			"config": resource.WaitFor(M{"manifest": settingsWith(level, "")}),
			"app":    resource.Ordered(M{"objects": L{readingEnvironment("web"), always}}),
		})
		f.options["OrderedManifest::app"] = resourceOptions{dependsOn: "WaitForResource::config"}
	}
	declare("info")
	f.Up()
	declare("debug")
	f.Up()
	f.Equal(L{"2", "2"}, L{f.revisionOf("web"), f.revisionOf("always")})
	f.UpChangesNothing()
}

// producerOf returns a custom resource whose operator, which the test plays, makes the Secret db.
func producerOf(apiVersion, kind, password string) M {
	return k8s.Object(apiVersion, kind, "db", M{"spec": M{"password": password}})
}

// produces plays that operator once `up` waits for it.
func (f *fixture) produces(up *harness.Command, producer M, generation int) {
	up.Says(fmt.Sprint(producer["kind"], "/db ("))
	f.Patch(k8s.Secret("db", nil), M{"stringData": producer["spec"]})
	conditions := L{k8s.Condition("Synced", "True"), k8s.Condition("Ready", "True")}
	f.SetStatus(producer, M{"observedGeneration": generation, "conditions": conditions})
	up.Succeeds()
}

func TestOneUpPassesOnWhatAnOperatorMakesOfAChange(t *testing.T) {
	t.Parallel()
	for kind, apiVersion := range map[string]string{
		"SealedSecret": "bitnami.com/v1alpha1", "Unheard": "unknown.example.com/v1",
	} {
		t.Run(kind, func(t *testing.T) {
			f := newClusterFixture(t)
			f.InstallCRDs(k8s.CRDOf(producerOf(apiVersion, kind, "")))
			f.Create(k8s.Secret("db", M{"password": "first"}))
			reading := func(name, secret string) M {
				return k8s.WithContainer(k8s.Deployment(name), "envFrom", L{M{"secretRef": M{"name": secret}}})
			}
			binding := M{"kind": "Secret", "name": "db", "external": true, "value": "data.password"}
			for i, password := range []string{"first", "second"} {
				producer := producerOf(apiVersion, kind, password)
				f.Orders(M{"liveBindings": M{"password": binding}, "objects": L{
					producer, k8s.Secret("url", M{"url": "db://${password}"}),
					reading("bound", "url"), reading("direct", "db"),
				}})
				f.produces(f.Start("up"), producer, i+1)
				f.Equal("db://"+password, f.SecretValue("url", "url"))
				f.Equal(fmt.Sprint(i+1), f.revisionOf("bound"))
			}
			// Nothing tells that the unknown operator's Secret has changed through this run.
			f.Equal(kind == "SealedSecret", f.revisionOf("direct") == "2")
			f.Start("refresh", "--expect-no-changes").Succeeds()
		})
	}
}
