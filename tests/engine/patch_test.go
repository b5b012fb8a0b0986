package engine

import (
	"context"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

const patchName = "WaitForResource::patch"

var coreDNS = k8s.ConfigMap("coredns", M{"Corefile": "original", "other": "theirs"})

// patchOf is a WaitForResource that needs no controller.
func patchOf(object, patch M) M {
	return M{"target": k8s.TargetOf(object), "patch": patch, "readyWhen": L{"true"}, "ignoreGeneration": true}
}

func corefile(text string) M { return patchOf(coreDNS, M{"data": M{"Corefile": text}}) }

func (f *fixture) patches(inputs M) { f.NoError(f.up(f.Ctx, program{patchName: inputs})) }

func (f *fixture) destroys() { f.NoError(f.up(f.Ctx, nil)) }

// installs applies an object as another tool would, without force.
func (f *fixture) installs(object M) {
	declared := client.ApplyConfigurationFromUnstructured(f.Place(object))
	f.NoError(f.Cluster.Client.Apply(f.Ctx, declared, client.FieldOwner("addon")))
}

// content is all of a live object that a patch must leave as it found it, with who owns each field.
func (f *fixture) content(object M) M {
	live := f.Get(object).(M)
	metadata := live["metadata"].(M)
	owners := M{}
	entries, _ := metadata["managedFields"].(L)
	for _, entry := range entries {
		owners[fmt.Sprint(tree.At(entry, "manager"), tree.At(entry, "operation"))] = tree.At(entry, "fieldsV1")
	}
	metadata["managedFields"] = owners
	delete(metadata, "resourceVersion")
	delete(metadata, "generation")
	return live
}

func (f *fixture) outputOf(name, output string) any {
	return properties.Tree(f.snapshot()[name].outputs)[output]
}

func inContainer(fields M) M {
	fields["name"] = tree.At(web, under(container, "name")...)
	return tree.With(M{}, L{fields}, under(podSpec, "containers")...)
}

func TestAPatchIsSetAndADeleteLeavesTheObjectAsItWas(t *testing.T) {
	t.Parallel()
	const isDefault = "storageclass.kubernetes.io/is-default-class"
	class := func(name string) M {
		return k8s.Object("storage.k8s.io/v1", "StorageClass", name, M{"provisioner": "example.com/disk"})
	}
	annotation := L{"metadata", "annotations", isDefault}
	withEnv := k8s.WithContainer(web, "env", L{variable("MODE", "slow"), variable("ZONE", "a")})
	for name, test := range map[string]struct {
		object, patch M
		path          L
		want          any
	}{
		"an annotation that is there": {
			k8s.Annotated(class("patched-gp2"), isDefault, "true"), tree.With(M{}, "false", annotation...),
			annotation, "false",
		},
		"the first annotation": {class("patched-gp3"), tree.With(M{}, "true", annotation...), annotation, "true"},
		"one key of a ConfigMap": {
			k8s.ConfigMap("aws-auth", M{"mapRoles": "- nodes\n", "mapUsers": "[]"}),
			M{"data": M{"mapRoles": "- nodes\n- ci\n"}}, L{"data"}, M{"mapRoles": "- nodes\n- ci\n", "mapUsers": "[]"},
		},
		"a changed and a new variable": {
			withEnv, inContainer(M{"env": L{variable("MODE", "fast"), variable("NEW", "1")}}), under(container, "env"),
			L{variable("MODE", "fast"), variable("ZONE", "a"), variable("NEW", "1")},
		},
		"a required field": {web, inContainer(M{"image": "other"}), under(container, "image"), "other"},
		"a field with a default": {
			web, M{"spec": M{"revisionHistoryLimit": 0}}, L{"spec", "revisionHistoryLimit"}, int64(0),
		},
		"a map that the server fills in": {
			web, inContainer(M{"livenessProbe": M{"httpGet": M{"port": 80}}}),
			under(container, "livenessProbe", "httpGet", "scheme"), "HTTP",
		},
		"an atomic list": {
			k8s.WithContainer(web, "args", L{"a", "b"}), inContainer(M{"args": L{"c"}}),
			under(container, "args"), L{"c"},
		},
		"a value that the server omits": {
			tree.With(web, true, under(podSpec, "hostPID")...), tree.With(M{}, false, under(podSpec, "hostPID")...),
			under(podSpec, "hostPID"), nil,
		},
		"an item with only a key": {
			web, tree.With(M{}, L{M{"name": "pull"}}, under(podSpec, "imagePullSecrets")...),
			under(podSpec, "imagePullSecrets"), L{M{"name": "pull"}},
		},
		"a member of a set": {
			tree.With(coreDNS, L{"example.com/a"}, "metadata", "finalizers"),
			M{"metadata": M{"finalizers": L{"example.com/b"}}},
			L{"metadata", "finalizers"}, L{"example.com/a", "example.com/b"},
		},
		"a Secret's stringData": {
			k8s.Object("v1", "Secret", "db", M{"data": M{"password": "b2xk"}}),
			M{"stringData": M{"password": "new"}}, L{"data", "password"}, "bmV3",
		},
		"an integer beyond a float": {
			M{"apiVersion": widget("")["apiVersion"], "kind": "Widget", "metadata": M{"name": "db"},
				"spec": M{"size": 1<<53 + 1}},
			M{"spec": M{"size": 2}}, L{"spec", "size"}, int64(2),
		},
		"the value that it has": {coreDNS, M{"data": M{"other": "theirs"}}, L{"data", "other"}, "theirs"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.installs(test.object)
			before := f.content(test.object)
			f.patches(patchOf(test.object, test.patch))
			f.Equal(test.want, f.Get(test.object, test.path...))
			f.Nil(f.Get(test.object, "metadata", "annotations", "kubewait/owner"))

			f.NoError(f.refresh(f.Ctx))
			f.NoError(f.expectNoChanges(f.Ctx, program{patchName: patchOf(test.object, test.patch)}))
			f.destroys()
			f.Equal(before, f.content(test.object))
		})
	}
}

func TestAPatchWaitsForItsObjectAndNeverCreatesIt(t *testing.T) {
	f := newFixture(t)
	watching := make(chan bool, 1)
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.URL.Query().Get("watch") == "true" {
			select {
			case watching <- true:
			default:
			}
		}
		next.ServeHTTP(w, r)
	})
	ended := f.start(program{patchName: corefile("ours")})
	sandbox.Receive(f.Sandbox, watching)
	f.installs(coreDNS)
	f.NoError(sandbox.Receive(f.Sandbox, ended))
	f.Equal("ours", f.Get(coreDNS, "data", "Corefile"))
}

func TestAnObjectThatGoesJustBeforeThePatchIsNotCreated(t *testing.T) {
	f := newFixture(t)
	f.installs(coreDNS)
	ctx, cancel := context.WithCancel(f.Ctx)
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if isWrite(r) {
			defer cancel()
			_ = f.Cluster.Client.Delete(f.Ctx, f.Place(coreDNS))
		}
		next.ServeHTTP(w, r)
	})
	f.Assertions.Error(f.up(ctx, program{patchName: corefile("ours")}))
	f.destroys()
	f.Missing(coreDNS)
}

func TestWhatIsDroppedFromAPatchIsRestored(t *testing.T) {
	f := newFixture(t)
	f.installs(web)
	before := f.content(web)
	f.patches(patchOf(web, inContainer(M{"image": "one", "env": L{variable("A", "1")}})))
	f.patches(patchOf(web, inContainer(M{"image": "two", "env": L{variable("A", "1"), variable("B", "1")}})))
	f.patches(patchOf(web, inContainer(M{"env": L{variable("B", "2")}})))
	f.Equal(tree.At(web, under(container, "image")...), f.Get(web, under(container, "image")...))
	f.Equal(L{variable("B", "2")}, f.Get(web, under(container, "env")...))

	observing := patchOf(web, nil)
	delete(observing, "patch")
	f.patches(observing)
	f.Equal(before, f.content(web))
	f.Proxy = f.NewProxy()
	f.kubeconfig = f.ProxyKubeconfig()
	f.destroys()
	f.Empty(f.Proxy.Requests())
}

func TestADeleteLeavesWhatSomeoneHasChangedSinceThePatch(t *testing.T) {
	f := newFixture(t)
	f.installs(coreDNS)
	f.patches(patchOf(coreDNS, M{"data": M{"Corefile": "ours", "other": "ours", "added": "ours"}}))
	f.editAs("kubectl-edit", coreDNS, M{"data": M{"Corefile": "edited", "added": "edited"}})
	f.destroys()
	f.Equal(M{"Corefile": "edited", "other": "theirs", "added": "edited"}, f.Get(coreDNS, "data"))
	f.NotContains(tree.JSON(f.content(coreDNS)), "kubewait")
}

func TestAnAddedItemThatSomeoneHasEditedStaysWhole(t *testing.T) {
	f := newFixture(t)
	f.installs(web)
	containers := under(podSpec, "containers")
	f.patches(patchOf(web, tree.With(M{}, L{M{"name": "proxy", "image": "proxy"}}, containers...)))
	edited := f.Get(web, containers...).(L)
	edited[1].(M)["args"] = L{"-v"}
	f.editAs("kubectl-edit", web, tree.With(M{}, edited, containers...))
	f.destroys()
	f.Equal(edited, f.Get(web, containers...))
}

func TestRefreshFindsALostPatchAndUpRepairsIt(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		lose     func(*fixture)
		restored any
	}{
		"edited":  {func(f *fixture) { f.editAs("eks", coreDNS, M{"data": M{"Corefile": "upgraded"}}) }, "upgraded"},
		"removed": {func(f *fixture) { f.editAs("eks", coreDNS, M{"data": M{"Corefile": nil}}) }, nil},
		"created again": {func(f *fixture) {
			f.NoError(f.Cluster.Client.Delete(f.Ctx, f.Place(coreDNS)))
			f.installs(tree.With(coreDNS, "reborn", "data", "Corefile"))
		}, "reborn"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.installs(coreDNS)
			f.patches(corefile("ours"))
			test.lose(f)
			f.NoError(f.refresh(f.Ctx))
			f.Equal(false, f.outputOf(patchName, "ready"))
			f.patches(corefile("ours"))
			f.Equal("ours", f.Get(coreDNS, "data", "Corefile"))
			f.destroys()
			f.Equal(test.restored, f.Get(coreDNS, "data", "Corefile"))
		})
	}
}

func TestANamesakeOfAPatchedObjectIsLeftAlone(t *testing.T) {
	f := newFixture(t)
	f.installs(coreDNS)
	f.patches(corefile("ours"))
	f.NoError(f.Cluster.Client.Delete(f.Ctx, f.Place(coreDNS)))
	f.installs(tree.With(coreDNS, "ours", "data", "Corefile"))
	before := f.content(coreDNS)
	f.destroys()
	f.Equal(before, f.content(coreDNS))
}

func TestANewTargetIsPatchedAndTheOldOneRestored(t *testing.T) {
	f := newFixture(t)
	other := k8s.ConfigMap("other", M{"Corefile": "second"})
	f.installs(coreDNS)
	f.installs(other)
	f.patches(corefile("ours"))
	f.patches(tree.With(corefile("ours"), k8s.TargetOf(other), "target"))
	f.Equal("original", f.Get(coreDNS, "data", "Corefile"))
	f.Equal("ours", f.Get(other, "data", "Corefile"))
	f.destroys()
	f.Equal("second", f.Get(other, "data", "Corefile"))
}

func TestTheOriginalOutlivesEachRenameOfAPatch(t *testing.T) {
	f := newFixture(t)
	original := base64.StdEncoding.EncodeToString([]byte("the-original"))
	secret := k8s.Object("v1", "Secret", "db", M{"data": M{"password": original}})
	f.installs(secret)
	before := f.content(secret)
	for i, password := range []string{"b25l", "b25l", "dHdv", "dHdv"} {
		patch := M{"data": M{"password": password, "added": password}, "metadata": M{"labels": M{"a": "b"}}}
		f.NoError(f.up(f.Ctx, program{fmt.Sprint(patchName, i): patchOf(secret, patch)}))
		f.Equal(patch["data"], f.Get(secret, "data"))
		f.NotContains(tree.JSON(f.Get(secret)), original)
		// The object's owner goes on working beside the note.
		f.editAs("kubectl-edit", secret, M{"metadata": M{"annotations": M{"a": "b"}}})
		f.editAs("kubectl-edit", secret, M{"metadata": M{"annotations": nil}})
	}
	f.destroys()
	f.Equal(before, f.content(secret))
}

func TestAnOwnerCanApplyAgainAfterARenameOfAPatch(t *testing.T) {
	f := newFixture(t)
	f.installs(k8s.WithContainer(web, "args", L{"a"}))
	for _, name := range []string{"WaitForResource::old", "WaitForResource::new"} {
		f.NoError(f.up(f.Ctx, program{name: patchOf(web, inContainer(M{"env": L{variable("A", "1")}}))}))
	}
	f.installs(web)
	f.Nil(f.Get(web, under(container, "args")...))
	f.Equal(L{variable("A", "1")}, f.Get(web, under(container, "env")...))
	f.destroys()
	f.Nil(f.Get(web, under(container, "env")...))
}

func TestAFieldThatTwoPatchesShareIsRestoredByTheLastToGo(t *testing.T) {
	t.Parallel()
	first, second := "WaitForResource::first", "WaitForResource::second"
	for name, staying := range map[string]program{
		"the first": {first: corefile("ours")}, "the second": {second: corefile("ours")}, "both at once": nil,
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.installs(coreDNS)
			before := f.content(coreDNS)
			f.NoError(f.up(f.Ctx, program{first: corefile("ours"), second: corefile("ours")}))
			if staying != nil {
				f.NoError(f.up(f.Ctx, staying))
				f.Equal("ours", f.Get(coreDNS, "data", "Corefile"))
			}
			f.destroys()
			f.Equal(before, f.content(coreDNS))
		})
	}
}

func TestTwoPatchesCannotGiveAFieldDifferentValues(t *testing.T) {
	f := newFixture(t)
	f.installs(coreDNS)
	err := f.up(f.Ctx, program{"WaitForResource::a": corefile("a"), "WaitForResource::b": corefile("b")})
	f.ErrorContains(err, "gives another value to data.Corefile")
	f.Equal("original", f.Get(coreDNS, "data", "Corefile"))
}

func TestAPatchWhoseWaitFailsIsInTheState(t *testing.T) {
	f := newFixture(t)
	f.installs(coreDNS)
	failing := tree.With(corefile("bad"), L{"data.Corefile == 'bad'"}, "failWhen")
	f.ErrorContains(f.up(f.Ctx, program{patchName: failing}), "failWhen")
	f.Equal("bad", f.Get(coreDNS, "data", "Corefile"))
	f.patches(corefile("good"))
	f.Assertions.Error(f.up(f.Ctx, program{patchName: tree.With(failing, "new", "patch", "data", "added")}))
	f.destroys()
	f.Equal(coreDNS["data"], f.Get(coreDNS, "data"))
}

func TestLostAnswersLoseNoReplacedValue(t *testing.T) {
	f := newFixture(t)
	f.installs(coreDNS)
	before := f.content(coreDNS)
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		writes := slices.DeleteFunc(f.Proxy.Requests(), func(request testcluster.Request) bool {
			return request.Method != http.MethodPatch || request.DryRun
		})
		// The second write is the apply's second try.
		if !isWrite(r) || len(writes) == 2 {
			next.ServeHTTP(w, r)
			return
		}
		next.ServeHTTP(httptest.NewRecorder(), r)
		testcluster.Refuse(w, http.StatusBadGateway, "lost")
	})
	f.patches(corefile("ours"))
	f.destroys()
	f.Equal(before, f.content(coreDNS))
}

func TestAPatchThatIsUndoneDuringItsWaitIsNotGreen(t *testing.T) {
	f := newFixture(t)
	f.installs(coreDNS)
	patched := make(chan bool, 1)
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		next.ServeHTTP(w, r)
		if isWrite(r) && isApply(r) {
			patched <- true
		}
	})
	ended := f.start(program{patchName: tree.With(corefile("ours"), L{"data.other == 'done'"}, "readyWhen")})
	sandbox.Receive(f.Sandbox, patched)
	f.editAs("eks", coreDNS, M{"data": M{"Corefile": "original", "other": "done"}})
	f.ErrorContains(sandbox.Receive(f.Sandbox, ended), "someone has changed what was patched: data.Corefile")
}

func TestAPatchAddsToAManifestsObjectAndDoesNotFightIt(t *testing.T) {
	f := newFixture(t)
	const app = "OrderedManifest::app"
	f.options = map[string]resourceOptions{patchName: {dependsOn: app}}
	both := func(object, patch M) program { return program{app: declaring(nil, object)[app], patchName: patch} }
	f.ErrorContains(f.up(f.Ctx, both(coreDNS, corefile("ours"))), "declares another value for data.Corefile")

	adding := patchOf(coreDNS, M{"data": M{"added": "ours"}})
	edited := tree.With(coreDNS, "edited", "data", "other")
	f.NoError(f.up(f.Ctx, both(coreDNS, adding)))
	f.NoError(f.up(f.Ctx, both(edited, adding)))
	f.findsNoDrift()
	f.NoError(f.expectNoChanges(f.Ctx, both(edited, adding)))

	// The field moves from the patch to the manifest.
	f.NoError(f.up(f.Ctx, declaring(nil, tree.With(edited, "ours", "data", "added"))))
	f.Equal("ours", f.Get(coreDNS, "data", "added"))
}

func TestAForcedPatchKeepsAFieldThatTheManifestIgnores(t *testing.T) {
	f := newFixture(t)
	const app = "OrderedManifest::app"
	f.options = map[string]resourceOptions{patchName: {dependsOn: app}}
	for _, other := range []string{"one", "two"} {
		ignoring := M{"rules": L{M{"ignoreFields": L{"data.Corefile"}}}}
		both := declaring(ignoring, tree.With(coreDNS, other, "data", "other"))
		both[patchName] = tree.With(corefile("ours"), true, "forceConflicts")
		f.NoError(f.up(f.Ctx, both))
		f.findsNoDrift()
		f.NoError(f.expectNoChanges(f.Ctx, both))
		f.Equal(M{"Corefile": "ours", "other": other}, f.Get(coreDNS, "data"))
	}
}

func TestABadPatchIsRefusedBeforeAnyRequest(t *testing.T) {
	f := newFixture(t)
	data := M{"data": M{"a": "b"}}
	selecting := M{"apiVersion": "v1", "kind": "ConfigMap", "selector": M{"a": "b"}}
	for expected, inputs := range map[string]M{
		"together with manifest":   {"manifest": coreDNS, "patch": data},
		"together with absent":     {"target": k8s.TargetOf(coreDNS), "patch": data, "absent": true},
		"needs target.name":        {"target": selecting, "patch": data},
		"must be a map":            {"target": k8s.TargetOf(coreDNS), "patch": "text"},
		"cannot set metadata.name": patchOf(coreDNS, M{"metadata": M{"name": "other"}}),
		"cannot set status":        patchOf(coreDNS, M{"status": M{"a": "b"}}),
		"kubewait/owner":           patchOf(coreDNS, tree.With(M{}, "x", "metadata", "annotations", "kubewait/owner")),
		"data.a is null":           patchOf(coreDNS, M{"data": M{"a": nil}}),
	} {
		f.ErrorContains(f.up(f.Ctx, program{patchName: inputs}), expected)
	}
	f.Empty(f.Proxy.Requests())
}

func TestTheErrorForSomeoneElsesObjectSuggestsPatchBeforeAdopt(t *testing.T) {
	f := newFixture(t)
	f.installs(coreDNS)
	err := f.up(f.Ctx, declaring(nil, coreDNS))
	f.Assertions.Error(err)
	_, rest, _ := strings.Cut(err.Error(), "`patch`")
	f.Contains(rest, "`adopt: true`")
}

func TestRunIDChangesWithEachRunAndWithNothingElse(t *testing.T) {
	t.Parallel()
	for name, inputs := range map[string]M{
		"OrderedManifest::app":  {"objects": L{coreDNS}},
		"WaitForResource::wait": {"manifest": coreDNS},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.NoError(f.up(f.Ctx, program{name: inputs}))
			first := f.outputOf(name, "runId")
			f.IsType("", first)
			f.NoError(f.refresh(f.Ctx))
			f.NoError(f.up(f.Ctx, program{name: tree.With(inputs, "1h", "timeout")}))
			f.Equal(first, f.outputOf(name, "runId"))
			f.NoError(f.up(f.Ctx, program{name: tree.With(inputs, L{1}, "triggers")}))
			f.NotEqual(first, f.outputOf(name, "runId"))
		})
	}
}

func TestAPatchKeepsTheOtherKeysOfAMapThatTheServerTreatsAsAWhole(t *testing.T) {
	t.Parallel()
	nodeSelector := under(podSpec, "nodeSelector")
	for name, test := range map[string]struct {
		object M
		path   L
	}{
		"a Service's selector": {k8s.Service("web"), L{"spec", "selector"}},
		"a nodeSelector":       {tree.With(web, M{"app": "web"}, nodeSelector...), nodeSelector},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.installs(test.object)
			before := f.content(test.object)
			for _, key := range []string{"track", "zone"} {
				f.patches(patchOf(test.object, tree.With(M{}, M{key: "a"}, test.path...)))
				f.Equal(M{"app": "web", key: "a"}, f.Get(test.object, test.path...))
			}
			f.destroys()
			f.Equal(before, f.content(test.object))
		})
	}
}
