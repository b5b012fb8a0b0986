package node

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestAJobsLogIsStreamedAcrossARestartAndMasked(t *testing.T) {
	f := newFixture(t)
	script := `test -e /work/tried && echo "second try with $password" && exit
		touch /work/tried; echo first try; exit 1`
	job := inPod(tree.With(running("Job", "migrate", script), 3, "spec", "backoffLimit"), "restartPolicy", "OnFailure")
	job = inPod(job, "volumes", L{M{"name": "work", "emptyDir": M{}}})
	job = k8s.WithContainer(job, "volumeMounts", L{M{"name": "work", "mountPath": "/work"}})
	job = k8s.WithContainer(job, "envFrom", L{M{"secretRef": M{"name": "db"}}})
	f.Orders(M{
		"objects": L{k8s.Secret("db", M{"password": "canary-5521"}), job},
		"rules":   L{M{"match": k8s.Ref(job), "logs": "stream"}},
	})
	f.NotContains(f.Up("/app] first try", "/app] second try with [secret]"), "canary")
}

func TestAJobSucceedsThoughItsSidecarIsKilled(t *testing.T) {
	f := newFixture(t)
	sidecar := tree.With(container("proxy", "exec sleep 100000"), "Always", "restartPolicy")
	f.Orders(M{"objects": L{inPod(running("Job", "migrate", "sleep 2"), "initContainers", L{sidecar})}})
	f.Up()
	f.EqualValues(137, tree.At(f.Pods()[0], "status", "initContainerStatuses", 0, "state", "terminated", "exitCode"))
}
