package e2e

import (
	"maps"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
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

func TestAnOutputOfAnObjectThatTheUpdateDoesNotTouchStaysKnown(t *testing.T) {
	f := harness.New(t)
	edge := k8s.ConfigMap("edge", M{"address": "10.0.0.1"})
	program := func(mode string, readyWhen L) {
		reader := func(name, output string) M {
			return resource.WaitFor(M{"manifest": k8s.ConfigMap(name, M{"of": output})})
		}
		f.Program(M{
			"app": resource.Ordered(M{
				"objects": L{edge, k8s.ConfigMap("settings", M{"mode": mode})},
				"rules":   L{M{"match": M{"name": "edge"}, "extract": M{"address": "data.address"}}},
			}),
			"one":     resource.WaitFor(M{"manifest": k8s.SmallConfigMap("one"), "readyWhen": readyWhen}),
			"dns":     reader("dns", "${app.values.address}"),
			"uids":    reader("uids", "${app.inventory[0].uid} ${one.uid}"),
			"getters": reader("getters", `${app.readyIds["ConfigMap/`+f.NS+`/edge"]}`),
		})
	}
	program("old", L{"true"})
	f.Up()
	program("new", L{"has(data.key)"})
	output := f.Preview("may update ConfigMap " + f.NS + "/getters")
	f.NotContains(output, "/dns")
	f.NotContains(output, "/uids")

	edge = tree.With(edge, "edited", "data", "other")
	program("old", L{"true"})
	f.Preview("may update ConfigMap " + f.NS + "/dns")

	edge = k8s.ConfigMap("edge", M{"address": "10.0.0.1"})
	program("new", L{"true"})
	f.Patch(edge, M{"data": M{"address": "10.0.0.2"}})
	f.Preview("may update ConfigMap " + f.NS + "/dns")
}

func TestPulumiYAMLGetsTheWholeOfValuesThatAreSecret(t *testing.T) {
	f := harness.New(t)
	f.ProgramWithOutputs(M{"app": resource.Ordered(M{
		"objects": L{k8s.Secret("login", M{"password": "sample"})},
		"rules":   L{M{"extract": M{"password": "data.password"}}},
	})}, M{"all": "${app.values}"})
	f.Up()
	f.Equal(M{"password": "c2FtcGxl"}, f.StackOutputs()["all"])
	f.NotContains(f.State(), "c2FtcGxl")
}

func TestAChartWithAnUnknownValueShowsWhichOthersChange(t *testing.T) {
	f := harness.New(t)
	f.WriteFile("shop/Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}")
	f.WriteFile("shop/templates/a.yaml", tree.JSON(k8s.ConfigMap("a", M{"tag": "{{ .Values.image.tag }}"})))
	program := func(file string, chart M) {
		f.WriteFile("values.yaml", file)
		maps.Copy(chart, M{"name": "shop", "chart": "./shop", "valueFiles": L{"values.yaml"}})
		f.Program(M{
			"build": resource.WaitFor(M{"target": k8s.TargetOf(k8s.Namespace(f.NS)), "triggers": file}),
			"app":   resource.Ordered(M{"charts": L{chart}}),
		})
	}
	values := func(replicas int, user string) M {
		return M{"image": M{"tag": "${build.runId}"}, "replicas": replicas, "same": 1,
			"users": resource.Secret(M{user: "a-password"})}
	}
	program("{debug: false, kept: 1}", M{"values": values(1, "first-user")})
	f.Up()
	program("{debug: true, kept: 1}", M{"values": values(5, "second-user"), "skipCrds": true})
	output := f.Preview("chart shop cannot be rendered yet, without values.image.tag; " +
		"these change too: skipCrds, values.debug, values.replicas, values.users\n")
	f.NotContains(output, "-user")
}
