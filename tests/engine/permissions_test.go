package engine

import (
	"fmt"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
)

func TestAUserWhoMayOnlyGetOneObjectCanWaitForIt(t *testing.T) {
	f := newClusterFixture(t)
	db := k8s.Widget("db")
	f.ActAsUser(M{
		"apiGroups":     L{k8s.TestGroup},
		"resources":     L{"widgets"},
		"resourceNames": L{"db"},
		"verbs":         L{"get"},
	})
	f.Waits(M{"target": k8s.TargetOf(db)})
	up := f.Start("up")
	up.Says("does not exist yet")
	f.Create(db)
	f.SetStatus(db, k8s.ReadyAt(1))
	up.Succeeds()

	f.Waits(M{"target": k8s.TargetOf(k8s.Widget("other"))})
	f.UpFails(`cannot get resource "widgets"`)
}

func TestOneNamespacedRoleIsEnoughAndNoneIsNamed(t *testing.T) {
	f := newClusterFixture(t)
	first, second, third := k8s.ThreeWaves()
	f.ActAsUser(M{
		"apiGroups": L{"", k8s.TestGroup},
		"resources": L{"configmaps", "widgets"},
		"verbs":     L{"get", "create", "patch", "delete"},
	})
	objects := L{first, second, third}
	for i := range 10 {
		objects = append(objects, k8s.ConfigMap(fmt.Sprint("more-", i), M{}))
	}
	f.Orders(M{"objects": objects})
	up := f.Start("up")
	up.Says("Widget/second (")
	f.SetStatus(second, k8s.ReadyAt(1))
	up.Succeeds()
	f.Start("refresh", "--expect-no-changes").Succeeds()
	f.Destroy()
	f.Missing(first, second, third)

	f.Orders(M{"objects": L{k8s.Service("web")}})
	f.UpFails(`cannot get resource "services"`, "Grant that verb")
}

func TestMissingPermissionsNeverHideTheCause(t *testing.T) {
	t.Parallel()
	grant := func(group string, resources ...any) M {
		return M{"apiGroups": L{group}, "resources": resources, "verbs": L{"*"}}
	}
	for name, test := range map[string]struct {
		granted M
		says    []string
	}{
		"events and logs": {
			grant("", "pods", "secrets"),
			[]string{"CrashLoopBackOff", "no permission to list events", "no permission to get pods/log"},
		},
		"Secrets": {
			grant("", "pods", "pods/log", "events"),
			[]string{"CrashLoopBackOff", "Back-off restarting", "no permission to get the Pod's Secrets"},
		},
		"Pods": {grant("", "secrets"), []string{"timed out", "Available: 0/1"}},
	} {
		t.Run(name, func(t *testing.T) {
			f := newClusterFixture(t)
			f.Create(k8s.Secret("db", M{"password": "made-by-an-operator"}))
			f.Crashes("web", "cannot log in with made-by-an-operator\n")
			f.ActAsUser(grant("apps", "deployments", "replicasets"), test.granted)
			timeout := "10m"
			if name == "Pods" {
				timeout = sandbox.BriefTimeout
			}
			f.Waits(M{"manifest": k8s.ReadingSecret(k8s.Deployment("web")), "failAfter": "0s", "timeout": timeout})
			f.NotContains(f.UpFails(test.says...), "made-by-an-operator")
		})
	}
}
