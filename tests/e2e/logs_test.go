package e2e

import (
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
)

func TestAJobsOutputAppearsAsItRunsAndIsMasked(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := harness.New(t)
	// The user has the container's name.
	f.Create(k8s.Secret("db", M{"user": "app", "password": "made-by-an-operator"}))
	log := "app logs in with made-by-an-operator and from-the-program\n\x1b[31m<{%no colour%}>100%s\n"
	f.Cluster.Kubelet.Prints(f.NS, "migrate", log)
	f.Cluster.Kubelet.Prints(f.NS, "seed", "seeded at once\n")
	f.Cluster.Kubelet.Prints(f.NS, "quiet", "not asked for\n")
	f.SetImage("migrate", testcluster.Hangs)
	migrate := k8s.WithContainer(k8s.ReadingSecret(k8s.Job("migrate")), "args", L{resource.Secret("from-the-program")})
	seed := k8s.Annotated(k8s.Job("seed"),
		"kubewait/logs", "stream", "helm.sh/hook", "pre-install", "helm.sh/hook-delete-policy", "hook-succeeded")
	f.ActAsUser(
		M{"apiGroups": L{"batch"}, "resources": L{"jobs"}, "verbs": L{"get", "create", "patch", "delete"}},
		M{"apiGroups": L{""}, "resources": L{"pods"}, "verbs": L{"list"}},
		M{"apiGroups": L{""}, "resources": L{"pods/log", "secrets"}, "verbs": L{"get"}},
	)
	rules := L{M{"match": k8s.Ref(migrate), "logs": "stream"}}
	f.Orders(M{"objects": L{seed, migrate, k8s.Job("quiet")}, "rules": rules, "record": false})

	up := f.Start("up")
	up.Says("[seed-", "/app] seeded at once")
	up.Says("[migrate-", "/app] [secret] logs in with [secret] and [secret]")
	up.Says("/app] <{ %no colour%}>100%s")
	f.Cluster.Kubelet.Prints(f.NS, "migrate", log+"still going\nthe last words")
	up.Says("/app] still going")
	f.SetImage("migrate", testcluster.Works)
	output := up.Succeeds("/app] the last words")
	f.NotRegexp("made-by-an-operator|from-the-program|not asked for|\x1b|not streamed", output+f.State())
	f.Regexp(`app created .*3/3 ready`, output)

	// Without the permission, two Jobs give one note. The one that has run is not read again.
	f.Patch(k8s.Object("rbac.authorization.k8s.io/v1", "Role", "user"), M{"rules": L{
		M{"apiGroups": L{"batch"}, "resources": L{"jobs"}, "verbs": L{"get", "create", "patch", "delete"}},
		M{"apiGroups": L{""}, "resources": L{"pods"}, "verbs": L{"list"}},
	}})
	again := func(name string) M { return k8s.WithContainer(k8s.Job(name), "image", "quiet") }
	f.Orders(M{"objects": L{migrate, again("one"), again("two")}, "rules": L{M{"logs": "stream"}}})
	output = f.Up()
	_, diagnostics, _ := strings.Cut(output, "Diagnostics:")
	f.Equal(1, strings.Count(diagnostics, "logs are not streamed"), output)
	f.Contains(diagnostics, "no permission to get pods/log")
	f.Regexp(`app updated .*3/3 ready`, output)
}
