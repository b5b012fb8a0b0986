package engine

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// told is a template that says what it was rendered as.
var told = k8s.ConfigMap("told", M{"as": "{{ if .Release.IsInstall }}install{{ else }}upgrade{{ end }}"})

// chartHook returns a Job whose image the value `image` may replace.
func chartHook(name, events string) M {
	job := k8s.WithContainer(k8s.Job(name), "image", "{{ .Values.image | default `task` }}")
	return k8s.Annotated(tree.With(job, 0, "spec", "backoffLimit"), "helm.sh/hook", events)
}

// newHookedChart is newChart with a kubelet, for which the image `broken` crashes.
func newHookedChart(t *testing.T, templates ...any) localChart {
	c := chartIn(newClusterFixture(t), templates...)
	c.Crashes("broken", "it is broken")
	return c
}

// withEntry is with, given more fields of the chart's entry.
func (c localChart) withEntry(values, entry M) program {
	declared := c.with(values, nil)
	for key, field := range entry {
		tree.At(declared["OrderedManifest::app"], "charts", 0).(M)[key] = field
	}
	return declared
}

func TestItIsAnInstallUntilOneHasSucceeded(t *testing.T) {
	setUp, migrate := chartHook("set-up", "post-install"), chartHook("migrate", "pre-upgrade")
	c := newHookedChart(t, told, setUp, migrate)
	for range 2 {
		c.Assertions.Error(c.up(c.Ctx, c.with(M{"image": "broken"}, nil)))
		c.installs(M{"image": "task"}, nil)
		c.Equal("install", c.Get(told, "data", "as"))
		c.EqualValues(1, c.Get(setUp, "status", "succeeded"))
		c.Missing(migrate)
		c.installs(M{"image": "task", "more": 1}, nil)
		c.Equal("upgrade", c.Get(told, "data", "as"))

		// The second round starts with none of its objects left.
		for _, object := range []M{told, k8s.SmallConfigMap("settings"), setUp, migrate} {
			c.Delete(object)
			c.AwaitGone(object)
		}
	}
}

func TestAnUnchangedChartWhoseObjectsAreGoneIsInstalledAgain(t *testing.T) {
	setUp := chartHook("set-up", "pre-install")
	c := newHookedChart(t, told, login, setUp)
	c.installs(M{}, nil)
	c.installs(M{"more": 1}, nil)
	password, firstRun := c.Get(login, "data"), c.UID(setUp)
	c.Proxy.Reset()
	c.NoError(c.expectNoChanges(c.Ctx, c.with(M{"more": 1}, nil)))
	c.Len(c.Proxy.Requests(), 1)

	for _, object := range []M{told, login, k8s.SmallConfigMap("settings")} {
		c.Delete(object)
	}
	c.NoError(c.refresh(c.Ctx))
	c.installs(M{"more": 1}, nil)
	c.Equal("install", c.Get(told, "data", "as"))
	c.NotEqual(firstRun, c.UID(setUp))
	c.Equal(password, c.Get(login, "data"))
	c.NoError(c.expectNoChanges(c.Ctx, c.with(M{"more": 1}, nil)))
}

func TestAnEditedRecordCannotRunInstallHooksAgain(t *testing.T) {
	setUp := chartHook("set-up", "pre-install")
	c := newHookedChart(t, setUp)
	c.installs(M{}, nil)
	firstRun := c.UID(setUp)
	details := strings.Replace(tree.At(c.record(), "data", "details").(string), "{", `{"installing":["shop"],`, 1)
	c.Patch(c.record(), M{"data": M{"details": details}})
	c.ErrorContains(c.up(c.Ctx, c.with(M{}, nil)), "no run of this stack has written that")
	c.Equal(firstRun, c.UID(setUp))
}

func TestARefreshKeepsAPasswordThatSomeoneHasRotated(t *testing.T) {
	c := newChart(t, "apiVersion: v1\nkind: Secret\nmetadata: {name: login}\ndata:\n  password: "+
		`{{ dig "data" "password" (randAlphaNum 24 | b64enc) (lookup "v1" "Secret" .Release.Namespace "login") }}`)
	c.installs(M{}, nil)
	c.NoError(c.refreshChangesNothing(c.Ctx))
	c.NoError(c.expectNoChanges(c.Ctx, c.with(M{}, nil)))
	c.editAs("kubectl-edit", login, M{"stringData": M{"password": "rotated"}})
	c.NoError(c.refresh(c.Ctx))
	c.installs(M{}, nil)
	c.Equal("rotated", c.SecretValue("login", "password"))
}

func TestAChartThatMissesALookupIsRenderedInTheUpdate(t *testing.T) {
	c := newChart(t, `{{ if `+lacksLogin+` }}{{ fail "install the base first" }}{{ end }}`)
	c.Contains(c.previews(c.with(M{}, nil)), "will render a chart in the update")
	c.ErrorContains(c.up(c.Ctx, c.with(M{}, nil)), "install the base first")
	c.WroteNothing()
	c.Create(k8s.Secret("login", M{"password": "theirs"}))
	c.installs(M{}, nil)

	c.Delete(login)
	c.ErrorContains(c.up(c.Ctx, c.with(M{"more": 1}, nil)), "install the base first")
	c.Equal("0", c.Get(k8s.SmallConfigMap("settings"), "data", "of"))
}

func TestARenderingOutlastsAGatewaysError(t *testing.T) {
	t.Parallel()
	for path, code := range map[string]int{"/version": 503, "/api": 404, "/apis": 404} {
		t.Run(path, func(t *testing.T) {
			c := newChart(t, onlyIf(`.Capabilities.APIVersions.Has "v1/Secret"`, login))
			var hasFailed atomic.Bool
			c.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
				if r.URL.Path == path && !hasFailed.Swap(true) {
					w.WriteHeader(code)
					return
				}
				next.ServeHTTP(w, r)
			})
			c.installs(M{}, nil)
			c.True(hasFailed.Load())
			c.Exists(login)
		})
	}
}

func TestAChartsTestsRunLastAndOnlyWhenAskedFor(t *testing.T) {
	test, finish := chartHook("check", "test"), k8s.WithContainer(chartHook("finish", "post-upgrade"), "image", "task")
	c := newHookedChart(t, test, finish)
	c.installs(M{}, nil)
	c.Missing(test)
	c.Proxy.Reset()
	c.NoError(c.up(c.Ctx, c.withEntry(M{}, M{"test": true})))
	c.Equal([]string{"PATCH jobs/finish", "PATCH jobs/check"}, c.Writes())
	c.ErrorContains(c.up(c.Ctx, c.withEntry(M{"image": "broken"}, M{"test": true})), "/check failed")
	c.destroys()
	c.Missing(test)
}

func TestAChartsNotesAndVersionAreOutputs(t *testing.T) {
	c := newChart(t)
	c.write("templates/NOTES.txt", "Log in with {{ .Values.password }}")
	c.installs(M{"password": "plain"}, nil)
	want := M{"version": "1.0.0", "appVersion": "", "revision": 1.0, "notes": "Log in with plain"}
	c.Equal(M{"shop": want}, c.OutputsOf("app")["charts"])

	c.write("Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.1.0\nappVersion: '7'\n")
	c.installs(M{"password": secretInput("canary-in-notes")}, nil)
	c.Equal("7", tree.At(c.OutputsOf("app"), "charts", "shop", "appVersion"))
	c.NotContains(c.plainState(), "canary-in-notes")

	c.write("templates/login.yaml", tree.JSON(k8s.Secret("login", M{"password": "{{ .Values.password }}"})))
	c.installs(M{"password": "canary-unmarked"}, nil)
	c.NotContains(c.plainState(), "canary-unmarked")
}

func TestWhatHelmToleratesInstalls(t *testing.T) {
	unknownHook := k8s.Annotated(k8s.SmallConfigMap("never"), "helm.sh/hook", "pre-instal")
	kept := k8s.Annotated(k8s.SmallConfigMap("kept"), "helm.sh/resource-policy", "nil")
	hook := k8s.Annotated(k8s.SmallConfigMap("hook"),
		"helm.sh/hook", "pre-install", "helm.sh/hook-weight", "first", "helm.sh/hook-delete-policy", "never")
	c := newChart(t, unknownHook, kept, hook)
	crd := k8s.CRD(c.Group(), "Door")
	c.write("templates/legacy.yaml", tree.JSON(k8s.Annotated(crd, "helm.sh/hook", "crd-install")))
	for _, folder := range []string{"crds", "charts/sub/crds"} {
		c.NoError(os.MkdirAll(filepath.Join(c.folder, folder), 0o700))
		c.write(folder+"/door.yaml", tree.JSON(k8s.Annotated(crd, "from", folder)))
	}
	c.write("charts/sub/Chart.yaml", "apiVersion: v2\nname: sub\nversion: 1.0.0\n")
	c.installs(M{}, nil)
	c.Equal("crds", c.Get(crd, "metadata", "annotations", "from"))
	c.Exists(hook)
	c.Missing(unknownHook)
	c.destroys()
	c.Exists(kept)
}

func TestCreateNamespaceOwnsNothing(t *testing.T) {
	c := newChart(t)
	made := k8s.Namespace(c.NS + "-made")
	c.installs(M{}, M{"namespace": k8s.NameOf(made), "createNamespace": true})
	c.Len(c.Records(k8s.NameOf(made)), 1)
	c.destroys()
	c.Nil(c.Get(made, "metadata", "deletionTimestamp"))
	c.Nil(c.Get(made, "metadata", "annotations"))
}

func TestAPasswordOutlivesAMoveToAnotherResourceAndRelease(t *testing.T) {
	t.Parallel()
	for name, before := range map[string]func(localChart){
		"from a chart": func(c localChart) { c.installs(nil, nil) },
		"from a manifest": func(c localChart) {
			c.NoError(c.tries(nil, k8s.Secret("login", M{"password": strings.Repeat("a", 24)})))
		},
		"after a destroy that retained it": func(c localChart) {
			c.installs(nil, M{"rules": retainAll})
			c.destroys()
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := newChart(t, login)
			before(c)
			password := c.SecretValue("login", "password")
			moved := c.withEntry(nil, M{"name": "other"})["OrderedManifest::app"]
			c.NoError(c.up(c.Ctx, program{"OrderedManifest::other": moved}))
			c.Equal(password, c.SecretValue("login", "password"))
		})
	}
}

func TestAnInstallHasNotSucceededUntilItsRecordSaysSo(t *testing.T) {
	c := newChart(t, told)
	var hasApplied atomic.Bool
	c.Proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if testcluster.IsForRecord(r) && r.Method != http.MethodGet && hasApplied.Load() {
			testcluster.Refuse(w, http.StatusBadRequest, "not now")
			return
		}
		if isWrite(r) && strings.HasSuffix(r.URL.Path, "/told") {
			hasApplied.Store(true)
		}
		next.ServeHTTP(w, r)
	})
	for range 2 {
		c.ErrorContains(c.up(c.Ctx, c.with(M{}, nil)), "could not be told so")
	}

	c.Proxy.Intercept(nil)
	c.installs(M{}, nil)
	c.Equal("install", c.Get(told, "data", "as"))
	c.installs(M{"more": 1}, nil)
	c.Equal("upgrade", c.Get(told, "data", "as"))
}
