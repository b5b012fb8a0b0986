package engine

import (
	"context"
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func removalOf(object M, queries ...any) M {
	return M{"target": k8s.TargetOf(object), "remove": queries, "readyWhen": L{"true"}, "ignoreGeneration": true}
}

func TestRemovedFieldsAreGoneAndADeleteLeavesTheObjectAsItWas(t *testing.T) {
	t.Parallel()
	const inApp = "spec.template.spec.containers[0]."
	withEnv := k8s.WithContainer(web, "env", L{variable("A", "1"), variable("DEBUG", "yes"), variable("Z", "2")})
	tolerations := L{M{"key": "spot", "operator": "Exists"}, M{"key": "gpu", "value": "a", "effect": "NoSchedule"}}
	tolerant := tree.With(web, tolerations, under(podSpec, "tolerations")...)
	for name, test := range map[string]struct {
		object M
		query  string
		path   L
		left   any
	}{
		"a key":     {coreDNS, "data.other", L{"data"}, M{"Corefile": "original"}},
		"every key": {coreDNS, "data.*", L{"data"}, nil},
		"a secret":  {k8s.Secret("login", M{"old": "hunter2"}), "data.old", L{"data"}, nil},
		"a keyed item": {
			withEnv, inApp + `env[?@.name == "DEBUG"]`, under(container, "env"),
			L{variable("A", "1"), variable("Z", "2")},
		},
		"an argument": {
			k8s.WithContainer(web, "args", L{"-v", "--port", "-v"}), inApp + `args[?@ == "-v"]`,
			under(container, "args"), L{"--port"},
		},
		"an item of an atomic list": {
			tolerant, `spec.template.spec.tolerations[?@.key == "spot"]`, under(podSpec, "tolerations"),
			tolerations[1:],
		},
		"a field in an atomic list": {
			tolerant, `spec.template.spec.tolerations[?@.key == "gpu"].effect`, under(podSpec, "tolerations", 1),
			M{"key": "gpu", "value": "a"},
		},
		"a field with a default": {
			tree.With(web, 3, "spec", "revisionHistoryLimit"), "spec.revisionHistoryLimit",
			L{"spec", "revisionHistoryLimit"}, int64(10),
		},
		"an annotation": {
			k8s.Annotated(coreDNS, "example.com/a", "b"), `metadata.annotations["example.com/a"]`,
			L{"metadata", "annotations"}, nil,
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.installs(test.object)
			before := f.content(test.object)
			f.declared = program{patchName: removalOf(test.object, test.query)}
			f.Up()
			f.Equal(test.left, f.Get(test.object, test.path...))
			f.NotContains(tree.JSON(f.Get(test.object)), "aHVudGVyMg")
			f.Start("refresh", "--expect-no-changes").Succeeds()
			f.UpChangesNothing()
			f.destroys()
			f.Equal(before, f.content(test.object))
		})
	}
}

func TestRemoveAndPatchGoTogetherAndEachEntryIsRestoredWhenItIsDropped(t *testing.T) {
	f := newFixture(t)
	theirs := k8s.WithContainer(web, "env", L{variable("TOKEN", "plain"), variable("DEBUG", "yes")})
	f.installs(theirs)
	before := f.content(theirs)
	const env = "spec.template.spec.containers[0].env"
	reference := M{"name": "TOKEN", "valueFrom": M{"secretKeyRef": M{"name": "api", "key": "token"}}}
	inputs := patchOf(theirs, inContainer(M{"env": L{reference}}))
	f.patches(tree.With(inputs, L{env + `[?@.name == "TOKEN"].value`, env + `[?@.name == "DEBUG"]`}, "remove"))
	f.Equal(L{reference}, f.Get(theirs, under(container, "env")...))
	f.patches(tree.With(inputs, L{env + `[?@.name == "TOKEN"].value`}, "remove"))
	f.Equal(L{reference, variable("DEBUG", "yes")}, f.Get(theirs, under(container, "env")...))
	f.destroys()
	f.Equal(before, f.content(theirs))
}

func TestARemovedFieldThatComesBackIsDriftAndIsNotOverwrittenByADelete(t *testing.T) {
	f := newFixture(t)
	f.installs(coreDNS)
	f.declared = program{patchName: removalOf(coreDNS, "data.other", "data.typo")}
	f.Up("has no field that remove[1] selects")
	f.Patch(coreDNS, M{"data": M{"other": "second"}})
	f.Refresh("was changed in the cluster: data.other")
	f.Up()
	f.Nil(f.Get(coreDNS, "data", "other"))
	f.destroys()
	f.Equal("second", f.Get(coreDNS, "data", "other"))

	f.Up()
	f.Patch(coreDNS, M{"data": M{"other": "third"}})
	f.destroys()
	f.Equal("third", f.Get(coreDNS, "data", "other"))
}

func TestARemovedValueOutlivesARenameAReplacementAndAKilledCreate(t *testing.T) {
	f := newFixture(t)
	f.installs(coreDNS)
	before := f.content(coreDNS)
	inputs := removalOf(coreDNS, "data.other")
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		f.crashed.Store(f.crashed.Load() || isWrite(r))
		next.ServeHTTP(w, r)
	})
	f.patches(inputs)
	f.Proxy.Intercept(nil)
	f.True(f.crashed.Swap(false))
	f.Empty(f.snapshot())

	for _, name := range []string{patchName, patchName, "WaitForResource::renamed", "WaitForResource::again"} {
		f.options = map[string]resourceOptions{patchName: {replace: true}}
		f.NoError(f.up(f.Ctx, program{name: inputs}))
		f.Nil(f.Get(coreDNS, "data", "other"), name)
	}
	f.destroys()
	f.Equal(before, f.content(coreDNS))
}

func TestTheOriginalOutlivesARenameThatTurnsAPatchIntoARemovalOrBack(t *testing.T) {
	t.Parallel()
	const debug = `spec.template.spec.containers[0].env[?@.name == "DEBUG"]`
	withEnv := k8s.WithContainer(web, "env", L{variable("A", "1"), variable("DEBUG", "yes")})
	inEnv := func(name string) M { return inContainer(M{"env": L{variable(name, "no")}}) }
	for name, test := range map[string]struct {
		object, patch M
		query         string
	}{
		"a key":         {coreDNS, M{"data": M{"other": "ours"}}, "data.other"},
		"an added key":  {coreDNS, M{"data": M{"added": "ours"}}, "data.added"},
		"a whole map":   {coreDNS, M{"data": M{"other": "ours", "added": "ours"}}, "data"},
		"an item":       {withEnv, inEnv("DEBUG"), debug},
		"an added item": {withEnv, inEnv("NEW"), `spec.template.spec.containers[0].env[?@.name == "NEW"]`},
		"a field with a default": {
			tree.With(web, 3, "spec", "revisionHistoryLimit"), M{"spec": M{"revisionHistoryLimit": 5}},
			"spec.revisionHistoryLimit",
		},
	} {
		forms := map[rune]M{'p': patchOf(test.object, test.patch), 'r': removalOf(test.object, test.query)}
		for _, order := range []string{"pr", "rp", "prp", "rpr"} {
			t.Run(name+" "+order, func(t *testing.T) {
				f := newFixture(t)
				f.installs(test.object)
				before := f.content(test.object)
				for i, form := range order {
					f.declared = program{fmt.Sprint(patchName, i): forms[form]}
					f.Up()
					f.UpChangesNothing()
				}
				f.destroys()
				after := f.content(test.object)
				f.NotContains(tree.JSON(after["metadata"]), "kubewait-")
				f.Equal(tree.With(before, nil, "metadata"), tree.With(after, nil, "metadata"))
			})
		}
	}
}

func TestAPatchAndItsRemovalMayBeDeletedAtOnce(t *testing.T) {
	f := newFixture(t)
	f.installs(coreDNS)
	before := f.content(coreDNS)
	f.patches(corefile("ours"))
	patch := f.snapshot()[patchName]
	patch.options.retainOnDelete = true
	f.save(patch)
	f.NoError(f.up(f.Ctx, program{"WaitForResource::renamed": removalOf(coreDNS, "data.Corefile")}))

	// The patch goes between the two writes of the removal's delete.
	f.stopsAfter(1, nil)
	f.Equal("ours", f.Get(coreDNS, "data", "Corefile"))
	removal := f.snapshot()["WaitForResource::renamed"]
	f.forget(removal)
	patch.options.retainOnDelete = false
	for _, state := range []saved{patch, removal} {
		f.save(state)
		f.destroys()
	}
	f.Equal(before, f.content(coreDNS))
}

func TestTheOriginalOfAPatchReachesTheSecondOfTwoRemovals(t *testing.T) {
	f := newFixture(t)
	f.installs(coreDNS)
	removal := removalOf(coreDNS, "data.Corefile")
	f.patches(corefile("ours"))
	refused := tree.With(removal, M{"data": M{"no spaces": "in a key"}}, "patch")
	f.Assertions.Error(f.up(f.Ctx, program{"WaitForResource::second": refused}))
	f.NoError(f.up(f.Ctx, program{"WaitForResource::third": removal}))
	f.destroys()
	f.Equal("original", f.Get(coreDNS, "data", "Corefile"))
}

func TestOneResourceCannotRemoveWhatAnotherPatches(t *testing.T) {
	f := newFixture(t)
	f.installs(coreDNS)
	f.declared = program{patchName: corefile("ours"), "WaitForResource::remove": removalOf(coreDNS, "data.Corefile")}
	f.UpFails("one removes a field of ConfigMap")
	f.WroteNothing()
}

func TestABadRemovalIsRefused(t *testing.T) {
	f := newFixture(t)
	ours := k8s.SmallConfigMap("ours")
	f.installs(coreDNS)
	for problem, inputs := range map[string]M{
		"ends in an index":                     removalOf(web, "spec.template.spec.containers[0].args[1]"),
		"cannot remove status":                 removalOf(web, "status.replicas"),
		"cannot remove metadata.":              removalOf(coreDNS, "metadata.*"),
		"is not a path":                        removalOf(coreDNS, "data.["),
		"selects a field that patch sets":      tree.With(corefile("a"), L{"data.Corefile"}, "remove"),
		"cannot be set together with manifest": {"manifest": ours, "remove": L{"data.key"}},
	} {
		f.Waits(inputs)
		f.UpFails(problem)
	}
	f.WroteNothing()
	f.Program(M{
		"app": resource.Ordered(M{"objects": L{ours}}), "wait": resource.WaitFor(removalOf(ours, "data.key")),
	})
	f.UpFails("another kubewait resource declares data.key")
}

// stopsAfter has a command crash once it has made some writes.
func (f *fixture) stopsAfter(writes int, command program) {
	ctx, cancel := context.WithCancel(f.Ctx)
	defer cancel()
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if isWrite(r) {
			if writes--; writes < 0 {
				f.crashed.Store(true)
				cancel()
				panic(http.ErrAbortHandler)
			}
		}
		next.ServeHTTP(w, r)
	})
	f.Assertions.Error(f.up(ctx, command))
	f.Proxy.Intercept(nil)
	f.True(f.crashed.Swap(false))
}

func TestAPlainUpRepeatsWhatAKilledDestroyHasUndone(t *testing.T) {
	t.Parallel()
	for name, inputs := range map[string]M{
		"a removal":     removalOf(coreDNS, "data.other"),
		"a changed key": corefile("ours"),
		"an added key":  patchOf(coreDNS, M{"data": M{"added": "ours"}}),
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.installs(coreDNS)
			before := f.content(coreDNS)
			f.declared = program{patchName: inputs}
			f.Up()
			patched := f.Get(coreDNS, "data")
			f.stopsAfter(1, nil)
			f.Equal(before["data"], f.Get(coreDNS, "data"))
			f.Up()
			f.Equal(patched, f.Get(coreDNS, "data"))
			f.UpChangesNothing()
			f.destroys()
			f.Equal(before, f.content(coreDNS))
		})
	}
}

func TestAGatewaysPassing404sDoNotHideAKilledDestroy(t *testing.T) {
	f := newFixture(t)
	f.installs(coreDNS)
	f.patches(corefile("ours"))
	f.stopsAfter(1, nil)
	var requests atomic.Int32
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if requests.Add(1) <= 2 {
			next = http.NotFoundHandler()
		}
		next.ServeHTTP(w, r)
	})
	f.patches(corefile("ours"))
	f.Equal("ours", f.Get(coreDNS, "data", "Corefile"))
}

func TestAFieldThatItsOwnerHasDeletedSinceStaysGone(t *testing.T) {
	t.Parallel()
	removal, patch := removalOf(coreDNS, "data.other"), patchOf(coreDNS, M{"data": M{"other": "ours"}})
	for name, story := range map[string]func(f *fixture){
		"after a killed run has put it back": func(f *fixture) {
			f.stopsAfter(2, program{patchName: corefile("ours")})
			f.Patch(coreDNS, M{"data": M{"other": nil}})
		},
		"after a renamed patch has set it": func(f *fixture) {
			f.declared = program{"WaitForResource::renamed": patch}
			f.Up()
			f.Patch(coreDNS, M{"data": M{"other": nil}})
			f.Refresh()
			f.Up()
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.installs(coreDNS)
			f.patches(removal)
			story(f)
			f.destroys()
			f.Equal(M{"Corefile": "original"}, f.Get(coreDNS, "data"))
		})
	}
}

func TestARemovedFieldComesBackAfterSomeoneHasClearedTheManagers(t *testing.T) {
	f := newFixture(t)
	f.installs(coreDNS)
	f.patches(removalOf(coreDNS, "data.other"))
	f.Patch(coreDNS, M{"metadata": M{"managedFields": L{M{}}}})
	f.destroys()
	f.Equal("theirs", f.Get(coreDNS, "data", "other"))
}

func TestADestroyRestoresWhatAKilledUpdateHasRemovedFromANamesake(t *testing.T) {
	f := newFixture(t)
	f.installs(coreDNS)
	inputs := removalOf(coreDNS, "data.other")
	f.patches(inputs)
	f.Delete(coreDNS)
	f.installs(coreDNS)
	before := f.content(coreDNS)
	f.stopsAfter(1, program{patchName: tree.With(inputs, M{"data": M{"added": "ours"}}, "patch")})
	f.Nil(f.Get(coreDNS, "data", "other"))
	f.destroys()
	f.Equal(before, f.content(coreDNS))
}

func TestADestroyRestoresWhatAKilledUpdateHasRemovedAfterAFailedOne(t *testing.T) {
	f := newFixture(t)
	f.installs(coreDNS)
	before := f.content(coreDNS)
	f.patches(corefile("ours"))
	f.Assertions.Error(f.up(f.Ctx, program{patchName: patchOf(coreDNS, M{"data": M{"no spaces": "in a key"}})}))
	inputs := removalOf(coreDNS, "data.other")
	f.stopsAfter(1, program{patchName: tree.With(inputs, M{"data": M{"added": "ours"}}, "patch")})
	f.Nil(f.Get(coreDNS, "data", "other"))
	f.destroys()
	f.Equal(before, f.content(coreDNS))
}
