package engine

import (
	"bufio"
	"crypto/ed25519"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// These tests are of `kubewait rollback`.

func TestARollbackShowsAsksRestoresAndIsUndoneByTheNextUp(t *testing.T) {
	f := newClusterFixture(t)
	pruned, added := configMap("pruned"), configMap("added")
	f.Orders(M{"objects": L{web, pruned, conf("same")}})
	f.Up()
	image := f.ImageOf(web)
	f.Orders(M{"objects": L{k8s.WithContainer(web, "image", "bad"), added, conf("same")}})
	f.Up()

	f.Proxy.Reset()
	f.ExitsGiven("n\n", 1, []string{"rollback", "app"}, "A rollback of app to revision 1 will:",
		"update Deployment/web", fmt.Sprint(".image - bad + ", image), "create ConfigMap/pruned",
		"remove ConfigMap/added", "not confirmed")
	f.WroteNothing()
	f.ExitsGiven("y\n", 0, []string{"rollback", "app"}, "app is back at revision 1, as revision 3")
	f.ElementsMatch([]string{"PATCH deployments/web", "PATCH configmaps/pruned", "DELETE configmaps/added"}, f.Writes())
	f.Equal(image, f.ImageOf(web))
	f.Exits(0, "status app", "3, a rollback to 1", "Ready: 3 of 3")
	f.Exits(0, "history app", "succeeded rollback to 1 created ConfigMap/pruned")
	f.Exits(0, "rollback app 1", "nothing to restore")

	f.Up("revision 3 was a rollback to revision 1, from the command line")
	f.Equal("bad", f.ImageOf(web))
	f.Exists(added)
	f.Missing(pruned)
	f.EqualValues(4, f.OutputsOf("app")["revision"])
	f.UpChangesNothing()
}

func TestARollbackRestartsThePodsThatReadWhatItRestoresAndNoOthers(t *testing.T) {
	f := newClusterFixture(t)
	reading := func(name, source string) M {
		return k8s.WithContainer(named(name, web), "envFrom", L{M{"configMapRef": M{"name": source}}})
	}
	bystander := k8s.Annotated(reading("bystander", "other"), "kubewait/restart-on-change", "true")
	for _, version := range []string{"1", "2"} {
		f.Orders(M{"objects": L{
			conf(version), configMap("other"), reading("web", "conf"), k8s.Annotated(bystander, "version", version),
		}})
		f.Up()
	}
	before, bystanderBefore := f.Get(web, "spec", "template"), f.Get(bystander, "spec", "template")
	f.Exits(0, "rollback app --yes", "update Deployment/web it takes values from an object that is restored")
	f.NotEqual(before, f.Get(web, "spec", "template"))
	f.Equal(bystanderBefore, f.Get(bystander, "spec", "template"))
}

func TestARollbackWaitsRunsItsHooksAndFailsWithTheReport(t *testing.T) {
	f := newClusterFixture(t)
	hook := k8s.Annotated(k8s.Job("undo"), "helm.sh/hook", "pre-rollback")
	for _, image := range []string{"old", "new"} {
		f.Orders(M{
			"objects": L{k8s.WithContainer(web, "image", image), hook}, "rules": L{M{"failAfter": "0s"}},
		})
		f.Up()
	}
	f.Crashes("old", "unknown column")
	f.Proxy.Reset()
	f.Exits(1, "rollback app --yes", "run Job/undo", "Deployment "+f.NS+"/web failed", "unknown column")
	f.WroteInOrder("PATCH jobs/undo", "PATCH deployments/web")
	f.Exits(0, "history app", "failed rollback to 1")
	f.Exits(0, "rollback app --yes", "back at revision 2")
}

func TestARollbackRefusesWhileARunIsUnderWayUnlessForced(t *testing.T) {
	f := newFixture(t)
	f.releases(M{}, "1")
	f.Exits(1, "rollback app --yes", "no earlier revision")
	f.Orders(M{"objects": L{conf("2"), k8s.Widget("db")}})
	up := f.Start("up")
	f.Await(k8s.Widget("db"))
	f.AwaitThat(conf("2"), func(live M) bool { return tree.At(live, "data", "version") == "2" })
	f.Exits(1, "rollback app --yes", "is under way", "--force")
	f.Exits(0, "rollback app --yes --force", "leave Widget/db")
	f.Equal("1", f.versionOfConf())

	f.SetStatus(k8s.Widget("db"), k8s.ReadyAt(1))
	up.Succeeds("has written it meanwhile")
	f.Up()
	f.Equal("2", f.versionOfConf())
}

func TestARollbackLeavesDataSecretsAndWhatIsNotTheSets(t *testing.T) {
	f := newFixture(t)
	moved, taken, letGo, secret := configMap("moved"), configMap("taken"), configMap("let-go"), k8s.Secret("new", nil)
	edited := func(object M) M { return tree.With(object, "2", "data", "version") }
	release := func(objects ...M) M { return resource.Ordered(M{"objects": objects, "wait": false}) }
	f.Program(M{"app": release(conf("1"), moved, taken, letGo)})
	f.Up()
	f.Program(M{"app": release(conf("1"), moved, k8s.Annotated(edited(letGo), "kubewait/retain", "true"))})
	f.Up()
	f.Program(M{"app": release(conf("2"), data, secret), "other": release(edited(moved))})
	f.Up()
	f.Create(edited(taken))

	f.Proxy.Reset()
	f.Exits(0, "rollback app 1 --yes", "leave ConfigMap/moved it does not carry", "leave ConfigMap/taken",
		"leave ConfigMap/let-go it does not carry", "leave PersistentVolumeClaim/data", "leave Secret/new")
	f.Equal([]string{"PATCH configmaps/conf"}, f.Writes())
}

func TestARollbackThatLacksASecretWritesNothing(t *testing.T) {
	t.Parallel()
	reader := k8s.WithContainer(web, "envFrom", L{M{"secretRef": M{"name": "db"}}})
	withPassword := k8s.WithContainer(web, "env", L{M{"name": "PASSWORD", "value": secretInput("hunter2")}})
	for says, objects := range map[string]L{
		"whose values no revision holds":     {reader, k8s.Secret("db", M{"password": "hunter2"})},
		"env[0].value is a secret, which no": {withPassword},
	} {
		t.Run(says, func(t *testing.T) {
			f := newFixture(t)
			f.Orders(M{"objects": objects, "wait": false})
			f.Up()
			f.Orders(M{"objects": L{k8s.WithContainer(web, "env", L{variable("OTHER", "public")})}, "wait": false})
			f.Up()
			f.Proxy.Reset()
			f.Exits(1, "rollback app --yes", says, "nothing was written")
			f.WroteNothing()
		})
	}
}

func TestARollbackAppliesOnlyWhatItHasShown(t *testing.T) {
	f := newFixture(t)
	f.releases(M{}, "1", "2")
	rollback := f.Kubewait(f.Ctx, f.ProxyKubeconfig(), "rollback", "app")
	answer, inErr := rollback.StdinPipe()
	prompt, outErr := rollback.StderrPipe()
	f.NoError(errors.Join(inErr, outErr, rollback.Start()))
	_, err := bufio.NewReader(prompt).ReadString(']')
	f.NoError(err)
	f.releases(M{}, "3")
	_, err = io.WriteString(answer, "y\n")
	f.NoError(err)
	rest, err := io.ReadAll(prompt)
	f.NoError(err)
	f.Contains(string(rest), "has changed since that was shown")
	f.Assertions.Error(rollback.Wait())
	f.Equal("3", f.versionOfConf())
}

// forgeRevision edits the first revision, as anyone who can write Secrets may. With a key, it signs the result.
func (f *fixture) forgeRevision(key ed25519.PrivateKey, edit func(revision M) M) {
	secret := f.Revisions(f.NS)[0]
	whole, err := base64.StdEncoding.DecodeString(tree.At(secret, "data", "revision").(string))
	f.NoError(err)
	header := whole[:ed25519.PublicKeySize+ed25519.SignatureSize]
	var revision M
	f.NoError(json.Unmarshal(f.gunzipped(whole[len(header):]), &revision))
	packed := f.gzipped(edit(revision))
	if key != nil {
		header = slices.Concat([]byte(key.Public().(ed25519.PublicKey)), ed25519.Sign(key, packed))
	}
	f.Patch(secret, M{"data": M{"revision": slices.Concat(header, packed)}})
}

func TestAForgedRevisionGetsNothingWritten(t *testing.T) {
	t.Parallel()
	theirKey := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	role := k8s.Object("rbac.authorization.k8s.io/v1", "ClusterRole", "forged")
	forged := M{"group": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": "forged", "content": role}
	beside := func(revision M) M { return tree.With(revision, append(revision["manifests"].(L), forged), "manifests") }
	for says, test := range map[string]struct {
		key  ed25519.PrivateKey
		edit func(M) M
		code int
	}{
		"someone has edited or emptied it": {nil, beside, 2},
		"is not signed with the key":       {theirKey, beside, 1},
		"no workload or other object is left": {
			theirKey, func(revision M) M { return tree.With(revision, L{forged}, "manifests") }, 1,
		},
	} {
		t.Run(says, func(t *testing.T) {
			f := newFixture(t)
			f.releases(M{}, "1", "2")
			f.forgeRevision(test.key, test.edit)
			f.Proxy.Reset()
			f.Exits(test.code, "rollback app --yes", says)
			f.WroteNothing()
		})
	}
}

func TestARollbackRecreatesAClusterScopedObjectThatTheSetsMarksVouchFor(t *testing.T) {
	f := newFixture(t)
	role := k8s.Object("rbac.authorization.k8s.io/v1", "ClusterRole", f.NS)
	account := k8s.Object("v1", "ServiceAccount", "app")
	f.Orders(M{"objects": L{account, role}})
	f.Up()
	f.Orders(M{"objects": L{account}})
	f.Up()
	f.Exits(0, "rollback app --yes", "create ClusterRole/"+f.NS)
	f.Exists(role)
	f.Destroy()
	f.Missing(role)
}
