package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestIgnoreChangesKeepsEachSourceAndWhatOthersSet(t *testing.T) {
	f := harness.New(t)
	settings, single := k8s.ConfigMap("settings", nil), k8s.ConfigMap("single", nil)
	declare := func(edition, rest string, options M) {
		data := M{"ignored": edition, "rest": rest}
		f.WriteFile(edition+".yaml", tree.JSON(k8s.Secret("file-"+edition, M{"key": "${password}"})))
		app := resource.Ordered(M{
			"files":    L{edition + ".yaml"},
			"bindings": M{"password": marker + edition},
			"yaml":     tree.JSON(k8s.Secret("text", M{"key": marker + edition})),
			"objects":  L{k8s.ConfigMap("settings", data), k8s.Secret("object", M{"key": marker + edition})},
		})
		wait := resource.WaitFor(M{"manifest": k8s.ConfigMap("single", data)})
		f.Program(M{
			"app":  tree.With(app, options, "options"),
			"wait": resource.WithOption(wait, "ignoreChanges", L{"manifest.data.ignored"}),
		})
	}
	declare("first", "a", M{})
	noLeak(f, f.Preview(), f.Up(), f.State())

	ignoring := M{"ignoreChanges": L{
		"files", "yaml", "bindings.password", "objects[0].data.ignored", "objects[1].stringData",
	}}
	declare("second", "a", ignoring)
	f.UpChangesNothing()

	f.Patch(settings, M{"data": M{"ignored": "theirs"}})
	f.Patch(single, M{"data": M{"ignored": "theirs"}})
	f.Refresh()
	declare("second", "b", ignoring)
	preview := f.Preview(`"a" => "b"`)
	f.NotContains(preview, "objects")
	f.NotContains(preview, "will repair")
	noLeak(f, preview, f.Up(), f.State())
	f.ElementsMatch([]string{"PATCH configmaps/settings", "PATCH configmaps/single"}, f.Writes())
	f.Equal(M{"ignored": "theirs", "rest": "b"}, f.Get(settings, "data"))
	f.Equal(M{"ignored": "theirs", "rest": "b"}, f.Get(single, "data"))

	declare("first", "c", M{"replaceOnChanges": L{"objects[0].data.rest"}})
	f.Preview("1 to replace")
	declare("first", "c", M{"ignoreChanges": L{`manifests["ConfigMap/` + f.NS + `/settings"].data.rest`}})
	f.Start("preview").Fails("ignoreFields")
}

func TestASavedPlanHoldsWithUnknownInputs(t *testing.T) {
	f := harness.New(t)
	f.Stack.Env = append(f.Stack.Env, "PULUMI_EXPERIMENTAL=true")
	for _, edition := range []string{"first", "second"} {
		f.WriteFile(edition+".yaml", tree.JSON(k8s.Secret("file-"+edition, M{"key": "${edition}"})))
		text := tree.JSON(k8s.ConfigMap("text-"+edition, M{}))
		f.Program(M{
			"build": resource.WaitFor(M{
				"manifest": k8s.ConfigMap("build", M{"edition": edition, "namespace": f.NS, "text": text}),
				"extract":  M{"edition": "data.edition", "namespace": "data.namespace", "text": "data.text"},
			}),
			"named": resource.Ordered(M{"objects": L{
				k8s.ConfigMap("known", M{"edition": edition}), k8s.Secret("of-${build.values.edition}", M{"a": "b"}),
			}}),
			"sourced": resource.Ordered(M{
				"files": L{"${build.values.edition}.yaml"}, "yaml": "${build.values.text}",
				"bindings": M{"edition": "${build.values.edition}"}, "namespace": "${build.values.namespace}",
			}),
			"single": resource.WaitFor(M{"manifest": k8s.ConfigMap("of-${build.uid}", M{"edition": edition})}),
		})
		f.Start("preview", "--save-plan", "plan.json").Succeeds()
		f.Start("up", "--plan", "plan.json").Succeeds()
		f.Exists(k8s.Secret("of-"+edition, nil), k8s.ConfigMap("text-"+edition, nil))
		f.Equal(edition, f.SecretValue("file-"+edition, "key"))
	}
	f.Missing(k8s.Secret("of-first", nil), k8s.Secret("file-first", nil))

	f.NoError(f.Stack.SetKubeconfig(""))
	f.Start("preview", "--expect-no-changes").Succeeds()
}

func TestNeitherABlankFileNorALargeStateLosesAnObject(t *testing.T) {
	f := harness.New(t)
	f.WriteFile("k8s/always.yaml", "# nothing yet\n")
	large := tree.JSON(k8s.ConfigMap("large", M{"text": strings.Repeat("x", 900_000)}))
	f.WriteFile("k8s/large.yaml", large)
	copies := M{}
	for i := range 15 {
		copies[fmt.Sprint("copy", i)] = "data.text"
	}
	rules := L{M{"match": M{"name": "large"}, "extract": copies}, M{"match": M{"name": "bad"}, "failWhen": L{"true"}}}
	declare := func(objects ...any) { f.Orders(M{"files": L{"k8s"}, "rules": rules, "objects": objects}) }
	declare(k8s.SmallConfigMap("old"))
	f.Up()

	f.WriteFile("k8s/large.yaml", "")
	f.UpFails("no object is left in k8s/large.yaml, and this update would prune ConfigMap " + f.NS + "/large")

	f.WriteFile("k8s/large.yaml", large)
	declare(k8s.SmallConfigMap("bad"))
	f.UpFails("failWhen", "too large to be saved with a failure")
	f.Destroy()
	f.Missing(k8s.SmallConfigMap("old"), k8s.SmallConfigMap("bad"), k8s.SmallConfigMap("large"))
}
