package engine

import (
	"context"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// killedAfter runs `up`, and kills it once the server has taken a write to a path with some end. Nothing that it sends
// after that arrives, and nothing is saved of the calls that were running.
func (f *fixture) killedAfter(pathEnd string) {
	f.Helper()
	f.killedWhen(func(path string) bool { return strings.HasSuffix(path, pathEnd) })
}

func (f *fixture) killedWhen(isLastWrite func(path string) bool) {
	f.Helper()
	ctx, cancel := context.WithCancel(f.Ctx)
	defer cancel()
	f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if f.crashed.Load() {
			testcluster.Refuse(w, http.StatusForbidden, "killed")
			return
		}
		isLast := isApply(r) || r.Method == http.MethodDelete ||
			strings.Contains(r.URL.Path, "/persistentvolumeclaims/")
		if !isWrite(r) || !isLast || !isLastWrite(r.URL.Path) {
			next.ServeHTTP(w, r)
			return
		}
		next.ServeHTTP(httptest.NewRecorder(), r)
		f.crashed.Store(true)
		cancel()
		panic(http.ErrAbortHandler)
	})
	f.Assertions.Error(f.up(ctx, f.declared))
	f.True(f.crashed.Swap(false), "the write has not come")
	f.Proxy.Intercept(nil)
}

func conf(version string) M { return tree.With(configMap("conf"), version, "data", "version") }

func (f *fixture) versionOfConf() any { return f.Get(conf(""), "data", "version") }

// eachResource runs a test for both resources. Declare makes the program one of them, with one object.
func eachResource(t *testing.T, test func(f *fixture, declare func(M))) {
	t.Parallel()
	t.Run("OrderedManifest", func(t *testing.T) {
		f := newFixture(t)
		test(f, func(object M) { f.Orders(M{"objects": L{object}}) })
	})
	t.Run("WaitForResource", func(t *testing.T) {
		f := newFixture(t)
		test(f, func(object M) { f.Waits(M{"manifest": object}) })
	})
}

func TestAPlainUpUndoesAKilledUpdateThatWasReverted(t *testing.T) {
	eachResource(t, func(f *fixture, declare func(M)) {
		declare(conf("good"))
		f.Up()
		declare(conf("bad"))
		f.killedAfter("/conf")
		declare(conf("good"))
		f.Preview("will check everything again", "a run that the state does not know of")
		f.Up("applying the program again")
		f.Equal("good", f.versionOfConf())
		f.UpChangesNothing()
	})
}

func TestAPlainUpBringsBackWhatAKilledDestroyHasDeleted(t *testing.T) {
	eachResource(t, func(f *fixture, declare func(M)) {
		declare(conf("1"))
		f.Up()
		f.Program(M{})
		f.killedAfter("/conf")
		declare(conf("1"))
		f.Up()
		f.Exists(conf("1"))
		f.UpChangesNothing()
	})
}

func TestAPlainUpNoticesARebuiltNamespace(t *testing.T) {
	eachResource(t, func(f *fixture, declare func(M)) {
		declare(conf("1"))
		f.Up()
		for _, object := range slices.Concat(f.Records(f.NS), f.Revisions(f.NS), []M{conf("1")}) {
			f.Delete(object)
		}
		f.Up()
		f.Exists(conf("1"))
		f.UpChangesNothing()
	})
}

func TestWhatAKilledRunHasCreatedIsPrunedOrDestroyed(t *testing.T) {
	t.Parallel()
	extra := k8s.Annotated(configMap("extra"), "kubewait/wave", "1")
	for name, test := range map[string]struct {
		isInstalled, hasSecretName bool
		next                       func(*fixture)
	}{
		"an update, then a revert":  {true, false, func(f *fixture) { f.Up() }},
		"an update, then a destroy": {true, false, func(f *fixture) { f.Destroy() }},
		"an update, then a refresh": {true, false, func(f *fixture) { f.Refresh("was killed"); f.Up() }},
		"an update, twice": {true, false, func(f *fixture) {
			f.Orders(M{"objects": L{conf("2")}})
			f.killedAfter("/conf")
			f.Up()
		}},
		"an update with a secret name": {true, true, func(f *fixture) { f.NotContains(f.Up(), "extra") }},
		"a create":                     {false, false, func(f *fixture) { f.Up() }},
		"a create, twice":              {false, false, func(f *fixture) { f.killedAfter("/conf"); f.Up() }},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			if f.Orders(M{"objects": L{conf("1")}}); test.isInstalled {
				f.Up()
			}
			f.Orders(M{"objects": L{conf("1"), extra}})
			if test.hasSecretName {
				f.Orders(M{"objects": L{conf("1"), tree.With(extra, secretInput("extra"), "metadata", "name")}})
			}
			f.killedAfter("/extra")
			f.Equal(test.hasSecretName, !strings.Contains(f.Recorded(), "extra"))
			f.Orders(M{"objects": L{conf("1")}})
			test.next(f)
			f.Missing(extra)
			f.Destroy()
			f.Empty(slices.Concat(f.Records(f.NS), f.Revisions(f.NS)))
		})
	}
}

func TestAGeneratedObjectOfAKilledUpdateIsPruned(t *testing.T) {
	f := newFixture(t)
	f.Orders(M{"objects": L{conf("1")}})
	f.Up()
	f.Orders(M{"objects": L{conf("1"), tree.With(configMap(""), M{"generateName": "once-"}, "metadata")}})
	f.killedWhen(func(path string) bool { return strings.Contains(path, "/once-") })
	f.Orders(M{"objects": L{conf("1")}})
	f.Proxy.Reset()
	f.Up()
	f.WroteInOrder("DELETE configmaps/once-*")
}

func TestAKilledPatchStillRestoresTheOriginal(t *testing.T) {
	t.Parallel()
	both := patchOf(coreDNS, M{"data": M{"Corefile": "ours", "other": "ours"}})
	for name, test := range map[string]struct{ before, killed, next M }{
		"a create, tried again":       {nil, corefile("ours"), corefile("ours")},
		"a create, then a new value":  {nil, corefile("first"), corefile("ours")},
		"a create, then fewer fields": {nil, both, corefile("ours")},
		"an update, then a revert":    {corefile("ours"), both, corefile("ours")},
		"an update, then a destroy":   {corefile("ours"), both, nil},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.installs(coreDNS)
			before := f.content(coreDNS)
			if test.before != nil {
				f.patches(test.before)
			}
			f.declared = program{patchName: test.killed}
			f.killedAfter("/coredns")
			f.NotContains(tree.JSON(f.Get(coreDNS)), "original")
			if test.next != nil {
				f.patches(test.next)
				f.Equal(M{"Corefile": "ours", "other": "theirs"}, f.Get(coreDNS, "data"))
				f.NoError(f.expectNoChanges(f.Ctx, program{patchName: test.next}))
			}
			f.destroys()
			f.Equal(before, f.content(coreDNS))
		})
	}
}

func TestAReplacedPatchStaysUntilItsReplacementGoes(t *testing.T) {
	f := newFixture(t)
	f.installs(coreDNS)
	before := f.content(coreDNS)
	f.patches(corefile("ours"))
	f.options = map[string]resourceOptions{patchName: {replace: true}}
	f.patches(corefile("ours"))
	f.Equal("ours", f.Get(coreDNS, "data", "Corefile"))
	f.options = nil
	f.NoError(f.expectNoChanges(f.Ctx, program{patchName: corefile("ours")}))
	f.destroys()
	f.Equal(before, f.content(coreDNS))
}

func TestAnUpdateGoesOnIfItCannotLookAgainAtWhatItsDiffHasSeen(t *testing.T) {
	eachResource(t, func(f *fixture, declare func(M)) {
		declare(conf("good"))
		f.Up()
		declare(conf("bad"))
		f.killedAfter("/conf")
		declare(conf("good"))
		var looks atomic.Int32
		f.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			if strings.Contains(r.URL.Path, "/configmaps") && looks.Add(1) == 2 {
				testcluster.Refuse(w, http.StatusBadRequest, "not now")
				return
			}
			next.ServeHTTP(w, r)
		})
		f.Up()
		f.Equal("good", f.versionOfConf())
	})
}
