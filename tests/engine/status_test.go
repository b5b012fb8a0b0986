package engine

import (
	"bufio"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func (f *fixture) fitsEightyColumns(output string) {
	f.Helper()
	for line := range strings.Lines(output) {
		f.LessOrEqual(len(strings.TrimSuffix(line, "\n")), 80, output)
	}
}

func (f *fixture) jsonOf(code int, line string) (parsed any) {
	f.Helper()
	f.NoError(json.Unmarshal([]byte(f.Exits(code, line+" --format json")), &parsed))
	return parsed
}

func TestStatusJudgesEachObjectAsTheRunDidAndGivesTheCause(t *testing.T) {
	f := newClusterFixture(t)
	f.Exits(0, "status", "There is no set in namespace "+f.NS)
	job := tree.With(k8s.Job("migrate"), 0, "spec", "ttlSecondsAfterFinished")
	inputs := M{
		"objects": L{web, job, conf("1"), k8s.Widget("db")},
		"rules":   L{M{"match": M{"kind": "Widget"}, "readyWhen": L{"spec.size == 1"}, "ignoreGeneration": true}},
	}
	f.Orders(inputs)
	f.Up()
	f.AwaitGone(job)
	f.Exits(0, "status", "SET STACK READY REVISION LAST RUN app model/dev 4/4 1 succeeded")
	f.Exits(0, "status app", "Ready: 4 of 4", "Widget/db ready readyWhen holds", "Job/migrate ready it has run")

	f.Crashes("broken", "no database")
	inputs["objects"].(L)[0] = k8s.Annotated(k8s.WithContainer(web, "image", "broken"), "kubewait/fail-after", "0s")
	f.Orders(inputs)
	f.UpFails()
	f.Delete(conf("1"))
	f.fitsEightyColumns(f.Exits(1, "status app", "Last run: failed", "Ready: 2 of 4", "Deployment/web failed",
		"CrashLoopBackOff", "ConfigMap/conf missing it does not exist"))
	f.fitsEightyColumns(f.Exits(1, "status", "2/4"))
	status := f.jsonOf(1, "status app")
	f.Subset(status, M{"name": "app", "revision": 2.0, "outcome": "failed", "ready": false})
	f.Subset(tree.At(status, "objects", 0), M{"kind": "Deployment", "name": "web", "status": "failed"})
}

func TestStatusWatchesUntilTheRunHasEnded(t *testing.T) {
	f := newFixture(t)
	f.Orders(M{"objects": L{k8s.Widget("db")}})
	up := f.Start("up")
	f.Await(k8s.Widget("db"))
	watch := f.Kubewait(f.Ctx, f.ProxyKubeconfig(), "status", "app", "--watch")
	pipe, err := watch.StdoutPipe()
	f.NoError(errors.Join(err, watch.Start()))
	output := bufio.NewScanner(pipe)
	for _, says := range []string{"pending", "succeeded"} {
		for !strings.Contains(output.Text(), says) {
			f.True(output.Scan(), "it has ended without saying %s", says)
		}
		f.SetStatus(k8s.Widget("db"), k8s.ReadyAt(1))
	}
	_, err = io.Copy(io.Discard, pipe)
	f.NoError(errors.Join(err, watch.Wait()))
	up.Succeeds()
}

func TestStatusOfTwoHundredObjectsTakesAListForEachKind(t *testing.T) {
	f := newFixture(t)
	secret := func(name string) M { return k8s.Secret(name, nil) }
	f.Orders(M{"objects": slices.Concat(k8s.Numbered(100, k8s.SmallConfigMap), k8s.Numbered(100, secret))})
	f.Up()
	f.Proxy.Reset()
	f.Exits(0, "status app", "200 of 200")
	counts := testcluster.CountRequests(f.Proxy.Requests())
	f.Equal(testcluster.RequestCounts{ForRecord: 1, Discovery: 1, Reads: 2}, counts)
}

func TestSomeoneWhoCannotReadSecretsSeesAllElse(t *testing.T) {
	f := newFixture(t)
	f.releases(M{}, "1")
	f.Orders(M{"objects": L{conf("2"), k8s.Secret("db", M{"password": "hunter2"})}})
	f.Up()
	f.ActAsUser(M{"apiGroups": L{""}, "resources": L{"configmaps"}, "verbs": L{"get", "list"}})
	f.Exits(2, "status app", "ConfigMap/conf ready", "Secret/db unknown", "is forbidden")
	f.Exits(0, "history app", "updated ConfigMap/conf")
	for _, line := range []string{"diff app --from 1", "rollback app --yes", "status -A", "wait secret/db"} {
		f.Exits(2, line, "is forbidden")
	}
}

func TestStackSettlesATieBetweenSets(t *testing.T) {
	f := newFixture(t)
	f.releases(M{}, "1", "2")
	f.NoError(f.stackIn("second").up(f.Ctx, program{"OrderedManifest::app": M{"objects": L{configMap("theirs")}}}))
	choices := strings.Split(strings.TrimSpace(f.Exits(2, "status app", "there are 2 sets named app")), "\n")
	shown := f.Exits(0, "status app"+choices[1]) + f.Exits(0, "status app"+choices[2])
	f.Contains(shown, "ConfigMap/conf")
	f.Contains(shown, "ConfigMap/theirs")
	f.Exits(2, "status app --stack prod", "there is no set named app in namespace "+f.NS+", of stack prod")
	f.Exits(2, "history ap", "The sets there are: app")
}

func TestHistoryAndDiffSayWhatEachRevisionChanged(t *testing.T) {
	f := newFixture(t)
	f.WriteFile("shop/Chart.yaml", "{apiVersion: v2, name: shop, version: 1.4.2}")
	f.WriteFile("shop/templates/all.yaml", k8s.Documents(configMap("of-chart")))
	charts := L{M{"name": "shop", "chart": f.Path("shop")}}
	file := func(text string) M { return k8s.ConfigMap("conf", M{"app.ini": "a\nb\nc\nd\n" + text + "\n"}) }
	f.Orders(M{"objects": L{file("old"), configMap("leaves")}, "charts": charts})
	f.Up()
	f.Orders(M{"objects": L{file("new"), configMap("comes")}, "charts": charts})
	f.Up()

	f.fitsEightyColumns(f.Exits(0, "history app", "REVISION TIME OUTCOME CHANGES", "succeeded chart shop 1.4.2",
		"succeeded created ConfigMap/comes updated ConfigMap/conf removed ConfigMap/leaves"))
	f.Subset(tree.At(f.jsonOf(0, "history app"), 1),
		M{"revision": 2.0, "outcome": "succeeded", "charts": L{M{"name": "shop", "version": "1.4.2"}}})
	f.Exits(0, "diff app --from 1", `update ConfigMap/conf data["app.ini"] c d - old + new`,
		"create ConfigMap/comes + apiVersion: v1", "remove ConfigMap/leaves")
	f.Exits(0, "diff app --from 2 --to 2", "have the same manifests")
	f.Equal("update", tree.At(f.jsonOf(0, "diff app --from 2 --to 1"), "objects", 0, "action"))
	f.Exits(2, "diff app --from 7", "app has no revision 7; its history has 1, 2")
	f.Exits(2, "diff app", "--from is missing")
	f.Exits(2, "history app --format yaml", "must be text or json")
}

func TestTheCommandsCompleteInTheShell(t *testing.T) {
	f := newFixture(t)
	f.releases(M{}, "1", "2")
	for line, offered := range map[string]string{
		"status ": "app", "rollback app ": "1 succeeded 2 succeeded", "diff app --from ": "1 succeeded",
		"history --stack ": "model/dev", "status -n ": f.NS, "wait cm/": "cm/conf", "wait ": "deployments.apps/",
	} {
		f.ExitsGiven("", 0, strings.Split("__complete "+line, " "), offered)
	}
}

func TestNoSecretShowsInARecordARevisionOrACommandsOutput(t *testing.T) {
	f := newFixture(t)
	f.Create(k8s.Secret("theirs", M{"token": "canary-live"}))
	f.WriteFile("db/Chart.yaml", "{apiVersion: v2, name: db, version: 1.0.0}")
	f.WriteFile("db/templates/all.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: db}, "+
		`data: {given: "x-{{ .Values.password }}", drawn: "canary-{{ randAlphaNum 20 }}"}}`)
	crd := k8s.CRD(f.Group(), "Gadget")
	tree.At(crd, "spec", "versions", 0, "schema", "openAPIV3Schema").(M)["description"] = "canary-schema"
	db := func(version string) M {
		spec := M{"size": version, "password": secretInput("canary-field-" + version), "token": "${token}"}
		return tree.With(k8s.Widget("db"), spec, "spec")
	}
	for _, version := range []string{"1", "2"} {
		secret := func(what string) any { return secretInput("canary-" + what + version) }
		f.Program(M{"app": resource.Ordered(M{
			"objects": L{
				crd, db(version), k8s.Secret("own", M{"password": "canary-secret" + version}),
				k8s.ConfigMap("conf", M{"bound": "${bound}", "version": version}),
			},
			"charts":   L{M{"name": "db", "chart": f.Path("db"), "values": M{"password": secret("value")}}},
			"bindings": M{"bound": secret("binding")}, "triggers": L{secret("trigger")}, "wait": false,
			"liveBindings": M{"token": M{"kind": "Secret", "name": "theirs", "external": true, "value": "data.token"}},
			"rules": L{
				M{"match": M{"name": "conf"}, "failWhen": L{secretInput("data.version == 'canary-rule'")}},
				M{"match": M{"name": "own"}, "patch": M{"stringData": M{"patched": "canary-patch"}}},
			},
		})})
		f.Up()
	}
	f.Patch(k8s.Widget("db"), M{"spec": M{"size": "canary-by-hand"}})
	f.SetStatus(k8s.Widget("db"), M{"conditions": L{tree.With(k8s.Condition("Ready", "False"),
		"refused canary-field-2, canary-live and canary-secret2", "message")}})

	shown := f.Recorded()
	for _, format := range []string{" --format text", " --format json"} {
		shown += f.Exits(1, "status app"+format, "refused [secret], [secret] and [secret]") +
			f.Exits(0, "history app"+format) + f.Exits(0, "diff app --from 1"+format, "a secret value differs") +
			f.Exits(1, "rollback app"+format, "not confirmed")
	}
	shown += f.Exits(0, "rollback app --yes") + f.Recorded()
	f.NotContains(shown, "canary")
	f.NotContains(shown, base64.StdEncoding.EncodeToString([]byte("canary")))
	f.Equal(M{"size": "1", "password": "canary-field-2", "token": "canary-live"}, f.Get(k8s.Widget("db"), "spec"))
	f.Equal(M{"bound": "canary-binding2", "version": "1"}, f.Get(conf(""), "data"))
	f.Equal("canary-secret2", f.SecretValue("own", "password"))
}
