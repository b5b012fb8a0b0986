package engine

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// renamed gives the one resource of a program another name, with no alias.
func renamed(declared program) program {
	return program{"OrderedManifest::new": declared["OrderedManifest::app"]}
}

func (f *fixture) replaces(declared program) error {
	f.options = map[string]resourceOptions{"OrderedManifest::app": {replace: true}}
	defer func() { f.options = nil }()
	return f.up(f.Ctx, declared)
}

func TestTheDeleteThatEndsARenameOrAReplacementIsAPrune(t *testing.T) {
	t.Parallel()
	for name, succeed := range map[string]func(*fixture, program) error{
		"a rename":      func(f *fixture, next program) error { return f.up(f.Ctx, renamed(next)) },
		"a replacement": (*fixture).replaces,
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			cache := named("cache", data)
			f.NoError(f.up(f.Ctx, declaring(nil, web, data, cache, configMap("dropped"))))
			uid := f.UID(data)
			f.NoError(succeed(f, declaring(deleting(cache), web)))
			f.Contains(f.said(), "kubectl delete persistentvolumeclaim data --namespace "+f.NS)
			f.Nil(f.Find(cache))
			f.Nil(f.Find(configMap("dropped")))

			f.NoError(f.up(f.Ctx, declaring(nil, web, data)))
			f.Equal(uid, f.UID(data))
		})
	}
}

func TestAResourceThatLeavesTheProgramTakesItsDataAlong(t *testing.T) {
	f := newFixture(t)
	f.NoError(f.up(f.Ctx, declaring(nil, web, data)))
	f.NoError(f.up(f.Ctx, renamed(declaring(nil, configMap("unrelated")))))
	f.Nil(f.Find(data))
}

func TestARenameKeepsAHookThatTheChartRendersOnlyOnce(t *testing.T) {
	c := newChart(t, onlyIf(lacksLogin, k8s.Annotated(login, "helm.sh/hook", "pre-install")))
	c.installs(M{}, nil)
	c.NoError(c.up(c.Ctx, renamed(c.with(M{}, nil))))
	c.NotNil(c.Find(login))
}

func TestAReplacementDeletesNothingOnTheStrengthOfABlankFile(t *testing.T) {
	f := newFixture(t)
	file := filepath.Join(t.TempDir(), "web.yaml")
	save := func(text string) { f.NoError(os.WriteFile(file, []byte(text), 0o600)) }
	declared := declaring(M{"files": L{file}}, configMap("other"))
	save(tree.JSON(web))
	f.NoError(f.up(f.Ctx, declared))
	uid := f.UID(web)

	save("")
	f.ErrorContains(f.replaces(declared), "would prune Deployment "+f.NS+"/web")
	save(tree.JSON(web))
	f.NoError(f.up(f.Ctx, declared))
	f.Equal(uid, f.UID(web))
	f.Len(f.snapshot(), 1)
}

func TestAWaitWhoseManifestBecomesAnotherObjectKeepsTheOldData(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		old     M
		operate func(*fixture)
	}{
		"a claim":           {data, func(*fixture) {}},
		"a custom resource": {widget("db"), func(f *fixture) { f.createsFor(widget("db"), data) }},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			waiting := func(object M, deleteData bool) program {
				inputs := M{"manifest": object, "readyWhen": L{"true"}, "deleteData": deleteData}
				return program{"WaitForResource::it": inputs}
			}
			second, third := named("second", test.old), named("third", test.old)
			f.NoError(f.up(f.Ctx, waiting(test.old, false)))
			test.operate(f)
			f.Contains(f.previews(waiting(second, false)), "(1Gi). To delete it with its data, set deleteData: true")
			f.NoError(f.up(f.Ctx, waiting(second, false)))
			f.NotNil(f.Find(test.old))
			f.NoError(f.refresh(f.Ctx))
			f.NoError(f.expectNoChanges(f.Ctx, waiting(second, false)))

			f.NoError(f.up(f.Ctx, waiting(second, true)))
			f.Nil(f.Find(test.old))
			f.NoError(f.up(f.Ctx, waiting(third, true)))
			f.Nil(f.Find(second))
		})
	}
}
