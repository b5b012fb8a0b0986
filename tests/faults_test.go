package tests

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/testcluster"
)

// threeWaves stops in the second until the test reports on its Widget.
func threeWaves() (first, second, third M) {
	return configMap("first", M{}), annotated(widget("second"), "kubewait/wave", "1"), annotated(configMap("third", M{}), "kubewait/wave", "2")
}

func TestOneUpOutlastsARestartOfTheAPIServer(t *testing.T) {
	t.Parallel()
	cluster, err := testcluster.StartBare()
	f := newFixtureOn(t, stopAtEnd(t, cluster, err), nil)
	first, second, third := threeWaves()
	f.install(crdOf(second))
	f.goesDirect()
	f.orders(M{"objects": L{first, second, third}})
	up := f.start("up")
	up.says("waiting for Widget/second")
	f.NoError(cluster.WithoutAPIServer(func() { up.says("connection refused") }))
	up.says("no status yet")
	f.missing(third)
	f.report(second, readyAt(1))
	up.succeeds()
	f.exists(third)
}

func TestAnUpConvergesThoughAnAnswerIsLost(t *testing.T) {
	f := newFixture(t)
	var lost atomic.Bool
	f.proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodPatch && !lost.Swap(true) {
			next.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}
		next.ServeHTTP(w, r)
	})
	f.orders(M{"objects": L{configMap("lost", M{})}})
	f.up()
	f.Equal(f.uid(configMap("lost", nil)), at(f.outputsOf("app"), "inventory", 0, "uid"))
}

// tracksProvider starts the provider through a script that notes its process id.
func (f *fixture) tracksProvider() (pid func() int) {
	f.stack.Plugins = f.TempDir()
	file := filepath.Join(f.stack.Plugins, "pid")
	script := fmt.Sprintf("#!/bin/sh\necho $$ > '%s'\nexec '%s' \"$@\"\n", file, checkout.Path("bin", "pulumi-resource-kubewait"))
	f.NoError(os.WriteFile(filepath.Join(f.stack.Plugins, "pulumi-resource-kubewait"), []byte(script), 0o700))
	return func() int {
		// Until the script has run, this is 0.
		text, _ := os.ReadFile(file)
		pid, _ := strconv.Atoi(strings.TrimSpace(string(text)))
		return pid
	}
}

func TestAfterTheProviderIsKilledUpKnowsItsObjects(t *testing.T) {
	f := newFixture(t)
	pid := f.tracksProvider()
	killedAt := func(saying string, objects ...any) {
		f.orders(M{"objects": objects})
		up := f.start("up")
		up.says("waiting for Widget/second", saying)
		f.Positive(pid())
		provider, err := os.FindProcess(pid())
		f.NoError(err)
		f.NoError(provider.Kill())
		up.fails()
	}
	first, second, third := threeWaves()
	killedAt("no status yet", first, second, third)
	uid := f.uid(first)
	f.report(second, readyAt(1))
	f.up()
	f.Equal(uid, f.uid(first))

	// The state never hears of this update, and the program is then reverted.
	killedAt("generation", first, resized(second), third)
	f.orders(M{"objects": L{first, second, third}})
	up := f.start("up", "--refresh")
	up.says("waiting for Widget/second", "the object is at 3")
	f.report(second, readyAt(3))
	up.succeeds()
	f.Equal(int64(1), f.get(second, "spec", "size"))
	f.destroy()
	f.missing(first, second, third)
}

func TestAFailedUpdateOrRenameIsDestroyedWhole(t *testing.T) {
	f := newFixture(t)
	settings, dropped, added := configMap("settings", M{}), configMap("dropped", M{}), configMap("added", M{})
	stuck := annotated(widget("stuck"), "kubewait/fail-when", "true")
	f.orders(M{"objects": L{settings, dropped}})
	f.up()
	f.program(M{"renamed": ordered(M{"objects": L{settings, dropped, stuck}})})
	f.upFails("failWhen")
	f.orders(M{"objects": L{settings, dropped}})
	f.up("is left to another resource")
	f.exists(settings, dropped)
	f.missing(stuck)

	f.orders(M{"objects": L{settings, added, stuck}})
	f.upFails("failWhen")
	f.exists(dropped)
	f.destroy()
	f.missing(settings, dropped, added, stuck)
}

func TestRefreshAndDestroyKeepTheStateWhenTheServerRefuses(t *testing.T) {
	for _, code := range []int{http.StatusUnauthorized, http.StatusForbidden, http.StatusServiceUnavailable} {
		t.Run(strconv.Itoa(code), func(t *testing.T) {
			f := newFixture(t)
			f.orders(M{"objects": L{configMap("owned", M{})}})
			f.up()
			before := f.outputsOf("app")
			f.proxy.Intercept(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { refuse(w, code, "injected") })
			f.start("refresh").fails("injected")
			f.start("destroy").fails("injected")
			f.Equal(before, f.outputsOf("app"))
		})
	}
}

func TestOneNamespacedRoleIsEnoughAndNoneIsNamed(t *testing.T) {
	f := newFixture(t)
	first, second, third := threeWaves()
	f.actAsUser(M{"apiGroups": L{"", testGroup}, "resources": L{"configmaps", "widgets"}, "verbs": L{"get", "create", "patch", "delete"}})
	objects := L{first, second, third}
	for i := range 10 {
		objects = append(objects, configMap(fmt.Sprint("more-", i), M{}))
	}
	f.orders(M{"objects": objects})
	up := f.start("up")
	up.says("waiting for Widget/second")
	f.report(second, readyAt(1))
	up.succeeds()
	f.start("refresh", "--expect-no-changes").succeeds()
	f.destroy()
	f.missing(first, second, third)

	f.orders(M{"objects": L{service("web")}})
	f.upFails(`cannot get resource "services"`, "Grant that verb")
}

func TestAFailureOnTheLastOfTwoThousandObjectsKeepsThemAll(t *testing.T) {
	f := newFixture(t)
	var many []M
	for i := range 1999 {
		many = append(many, configMap(fmt.Sprint("large-", i), M{"text": strings.Repeat("x", 10<<10)}))
	}
	last := annotated(widget("last"), "kubewait/fail-when", "status.phase == 'Broken'")
	f.writeFile("k8s/all.yaml", documents(append(many, last)...))
	f.orders(M{"files": L{"k8s"}, "validate": false})
	up := f.start("up")
	f.report(last, M{"phase": "Broken"})
	up.fails("1999 of 2000 objects are ready")
	f.Len(f.outputsOf("app")["inventory"], 2000)

	f.report(last, readyAt(1))
	f.proxy.Reset()
	f.up()
	f.Empty(f.writes())
}

func TestATokenThatExpiresDuringAWaitIsRenewed(t *testing.T) {
	f := newFixture(t)
	var valid atomic.Value
	issue := func(token string) {
		f.writeFile("credential.json", toJSON(M{"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential", "status": M{"token": token}}))
		valid.Store("Bearer " + token)
	}
	f.proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Header.Get("Authorization") != valid.Load() {
			refuse(w, http.StatusUnauthorized, "Unauthorized")
			return
		}
		r.Header.Del("Authorization")
		next.ServeHTTP(w, r)
	})
	// client-go sends credentials only over TLS.
	secure := httptest.NewTLSServer(f.proxy)
	f.Cleanup(secure.Close)
	config, err := clientcmd.Load([]byte(f.kubeconfig(secure.URL, "")))
	f.NoError(err)
	config.Clusters["test"].InsecureSkipTLSVerify = true
	config.AuthInfos["test"].Exec = &clientcmdapi.ExecConfig{
		APIVersion: "client.authentication.k8s.io/v1", InteractiveMode: clientcmdapi.NeverExecInteractiveMode,
		Command: "cat", Args: []string{filepath.Join(f.stack.Project, "credential.json")},
	}
	kubeconfig, err := clientcmd.Write(*config)
	f.NoError(err)
	f.NoError(f.stack.SetKubeconfig(string(kubeconfig)))

	issue("first")
	f.waits(M{"manifest": widget("db")})
	up := f.start("up")
	up.says("no status yet")
	issue("second")
	secure.CloseClientConnections()
	f.report(widget("db"), readyAt(1))
	up.succeeds()
}

func TestAFileAsPeopleSaveItLosesNoObject(t *testing.T) {
	f := newFixture(t)
	f.create(configMap("pasted", M{"a": "1"}))
	pasted := f.tool("kubectl", "get", "configmap", "pasted", "--output", "yaml", "--show-managed-fields")
	f.remove(configMap("pasted", nil))
	nested := M{"kind": "List", "items": L{M{"kind": "ConfigMapList", "items": L{configMap("nested", M{})}}}}
	f.writeFile("all.yaml", "\ufeff"+strings.ReplaceAll(pasted+"...\n"+toJSON(nested)+`
---
<<: {apiVersion: v1, kind: Secret}
kind: ConfigMap
metadata: {name: merged}
`, "\n", "\r\n"))
	f.orders(M{"files": L{"all.yaml"}})
	f.up()
	f.ElementsMatch([]string{"PATCH configmaps/pasted", "PATCH configmaps/nested", "PATCH configmaps/merged"}, f.writes())
}
