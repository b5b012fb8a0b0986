package node

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestAWholeReleaseIsMigratedServedRolledBackAndDestroyed(t *testing.T) {
	f := newFixture(t)
	server := func(version string) string {
		return "mkdir /tmp/site; echo " + version + " >/tmp/site/index.html; exec httpd -f -p 8080 -h /tmp/site"
	}
	release := func(version, script string) {
		web := k8s.WithContainer(running("Deployment", "web", script), "readinessProbe",
			M{"httpGet": M{"port": 8080}, "periodSeconds": 2, "timeoutSeconds": 10})
		migrate := k8s.Annotated(running("Job", "migrate", "echo migrating to "+version), "kubewait/predeploy", "true")
		f.Orders(M{"objects": L{web, migrate, running("DaemonSet", "agent", serve)}, "onFailure": "rollback"})
	}
	release("1", server("1"))
	f.Up()
	f.WroteInOrder("PATCH jobs/migrate", "PATCH deployments/web")
	release("2", server("2"))
	f.Up()
	f.ElementsMatch(L{serve, server("2")}, scriptsRunning(f))

	release("3", "echo no such column; exit 1")
	failsEarly(f, "no such column", "Rolled back")
	f.ElementsMatch(L{serve, server("2")}, scriptsRunning(f))
	f.Destroy()
	f.Empty(f.Pods())
}

func TestAReleaseWithNoProbeThatExitsSoonIsRolledBack(t *testing.T) {
	f := newFixture(t)
	release := func(script string) {
		f.Orders(M{"objects": L{running("Deployment", "web", script)}, "onFailure": "rollback"})
	}
	release(serve)
	f.Up()
	release("sleep 5; exit 1")
	failsEarly(f, "Rolled back")
	f.Equal(L{serve}, scriptsRunning(f))
}

func TestAStatefulSetGetsPastItsBrokenPodByARollbackAndByAFix(t *testing.T) {
	f := newFixture(t)
	release := func(script, readiness, onFailure string) {
		f.Orders(M{"objects": L{probed(running("StatefulSet", "db", script), readiness)}, "onFailure": onFailure})
	}
	release(serve, "true", "rollback")
	f.Up()
	release("exit 1", "false", "rollback")
	failsEarly(f, "deleted Pod "+f.NS+"/db-0", "Rolled back")
	f.Equal(L{serve}, scriptsRunning(f))

	release("exit 1", "false", "keep")
	failsEarly(f)
	release("echo fixed; "+serve, "true", "keep")
	f.Up("deleted Pod " + f.NS + "/db-0")
}

func TestAWorkloadRunsWithTheConfigurationOfEachUpdate(t *testing.T) {
	f := newFixture(t)
	web := probed(running("Deployment", "web", `test $MODE = broken && exit 1; echo "mode $MODE"; `+serve),
		"test $MODE != broken")
	web = k8s.WithContainer(web, "envFrom", L{M{"configMapRef": M{"name": "settings"}}})
	release := func(mode string) { f.Orders(M{"objects": L{k8s.ConfigMap("settings", M{"MODE": mode}), web}}) }
	release("broken")
	failsEarly(f)
	// By then the kubelet's pause is longer than the grace of a failure.
	f.AwaitThat(f.Pods()[0], func(pod M) bool {
		return tree.At(pod, "status", "containerStatuses", 0, "restartCount").(int64) >= 3
	})

	for _, mode := range []string{"fixed", "changed"} {
		release(mode)
		f.Up()
		for _, pod := range f.Pods() {
			if tree.At(pod, "metadata", "deletionTimestamp") == nil {
				f.Equal("mode "+mode+"\n", f.Tool("kubectl", "logs", k8s.NameOf(pod)))
			}
		}
	}
}
