package e2e

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
)

func TestPreviewNeedsNoCluster(t *testing.T) {
	f := harness.New(t)
	f.NoError(f.Stack.SetKubeconfig(""))
	f.Program(M{
		"wait": resource.WaitFor(M{"manifest": k8s.Widget("a")}),
		"app":  resource.Ordered(M{"objects": L{k8s.Deployment("web"), k8s.Widget("b")}}),
	})
	f.Preview("Deployment/default/web")
	f.UpFails("no cluster is configured")
}

func TestUnknownInputsCauseNoFalseDeletionOrError(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := harness.New(t)
	web := k8s.Deployment("web")
	settings := k8s.ConfigMap("settings", M{})
	rules := L{M{"match": k8s.Ref(web), "dependsOn": L{k8s.Ref(settings)}}}
	program := func(image string, objects any) {
		build := k8s.Object(k8s.TestGroup+"/v1", "Note", "build", M{
			"spec": M{"image": image, "objects": L{k8s.WithContainer(web, "image", image), settings}},
		})
		f.Program(M{
			"build": resource.WaitFor(M{
				"manifest": build,
				"extract":  M{"image": "spec.image", "objects": "spec.objects"},
			}),
			"app": resource.Ordered(M{"objects": objects, "rules": rules}),
		})
	}
	oneUnknown := L{k8s.WithContainer(web, "image", "${build.values.image}"), settings}
	program("web:1", oneUnknown)
	f.Preview()
	f.Up()

	for _, step := range []struct {
		image   string
		objects any
		shown   string
	}{{"web:2", oneUnknown, `"web:1" => [unknown]`}, {"web:3", "${build.values.objects}", "not known yet"}} {
		program(step.image, step.objects)
		preview := f.Preview(step.shown)
		f.NotContains(preview, "will prune")
		f.NotContains(preview, "ConfigMap/"+f.NS+"/settings")
		f.NotContains(preview, "matches no object")
		f.Up()
		f.Equal([]string{"PATCH notes/build", "PATCH deployments/web"}, f.Writes())
		f.Equal(step.image, f.ImageOf(web))
	}
}
