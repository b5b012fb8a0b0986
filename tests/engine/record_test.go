package engine

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// record returns the ConfigMap of the one set in the sandbox's namespace.
func (f *fixture) record() M {
	f.Helper()
	records := f.Records(f.NS)
	f.Len(records, 1)
	return records[0]
}

// releases runs an update for each version of conf.
func (f *fixture) releases(inputs M, versions ...string) {
	f.Helper()
	for _, version := range versions {
		f.Orders(tree.With(inputs, L{conf(version)}, "objects"))
		f.Up()
	}
}

func TestTheRecordIsWrittenBeforeTheFirstWriteAndAtTheEnd(t *testing.T) {
	f := newFixture(t)
	f.Orders(M{"objects": L{k8s.Widget("db")}})
	up := f.Start("up")
	f.Await(k8s.Widget("db"))
	f.Equal("running", tree.At(f.record(), "data", "outcome"))
	f.SetStatus(k8s.Widget("db"), k8s.ReadyAt(1))
	up.Succeeds()
	f.Subset(f.record()["data"], M{"stack": "model/dev", "name": "app", "revision": "1", "outcome": "succeeded"})
	f.EqualValues(1, f.OutputsOf("app")["revision"])
	f.Destroy()
	f.Empty(slices.Concat(f.Records(f.NS), f.Revisions(f.NS)))
}

func TestTheRecordFollowsItsOwnNamespaceAndDoesNotKeepIt(t *testing.T) {
	f := newClusterFixture(t)
	first, second := f.NS+"-first", f.NS+"-second"
	for _, name := range []string{first, second} {
		f.Orders(M{"objects": L{k8s.Namespace(name), k8s.InNamespace(name, k8s.Widget("db"))}})
		up := f.Start("up")
		f.Await(k8s.InNamespace(name, k8s.Widget("db")))
		f.Equal("running", tree.At(f.Records(first)[0], "data", "outcome"))
		f.SetStatus(k8s.InNamespace(name, k8s.Widget("db")), k8s.ReadyAt(1))
		f.NotContains(up.Succeeds(), "record")
	}
	f.Missing(k8s.Namespace(first))
	f.Equal("2", tree.At(f.Records(second)[0], "data", "revision"))
	f.UpChangesNothing()
	f.Destroy()
	f.Missing(k8s.Namespace(second))
}

func TestARefusedUpdateAndAFailedCreateLeaveNoTrace(t *testing.T) {
	f := newFixture(t)
	invalid := tree.With(configMap("invalid"), "no such field", "spec")
	f.Create(conf("theirs"))
	f.Orders(M{"objects": L{conf("1")}})
	f.UpFails("kubewait did not create it")
	f.Empty(slices.Concat(f.Records(f.NS), f.Revisions(f.NS)))
	f.Nil(f.OutputsOf("app"))

	f.Delete(conf("theirs"))
	f.Up()
	f.Orders(M{"objects": L{conf("2"), invalid}})
	f.Proxy.Reset()
	f.UpFails("Nothing was written")
	f.WroteNothing()
}

func TestHistoryKeepsSoManyRevisionsAndAlwaysTheLastSuccess(t *testing.T) {
	f := newFixture(t)
	f.releases(M{"history": 2}, "1", "2", "3")
	f.Len(f.Revisions(f.NS), 2)
	for range 3 {
		f.Orders(M{"objects": L{conf("4"), k8s.Widget("db")}, "history": 2, "rules": L{M{"failWhen": L{"true"}}}})
		f.UpFails()
	}
	f.Len(f.Revisions(f.NS), 2)
	f.Exits(0, "diff app --from 3 --to 6", `- "3" + "4"`)

	f.releases(M{"history": 0}, "5")
	f.Empty(f.Revisions(f.NS))
	f.Equal("7", tree.At(f.record(), "data", "revision"))
	f.releases(M{}, "6")
	f.releases(M{"record": false}, "7")
	f.Empty(slices.Concat(f.Records(f.NS), f.Revisions(f.NS)))
	f.UpChangesNothing()
	f.Empty(f.Proxy.Requests())
}

func TestWithNoRightToWriteTheRecordARunWarnsOnceAndGoesOn(t *testing.T) {
	t.Parallel()
	for name, rule := range map[string]M{
		"no right at all":    {"resources": L{"endpoints"}, "verbs": L{"get"}},
		"only to read":       {"resources": L{"configmaps"}, "verbs": L{"get", "list"}},
		"none for revisions": {"resources": L{"configmaps"}, "verbs": L{"*"}},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			accounts := M{"apiGroups": L{""}, "resources": L{"serviceaccounts"}, "verbs": L{"*"}}
			f.ActAsUser(accounts, tree.With(rule, L{""}, "apiGroups"))
			for _, version := range []string{"1", "2"} {
				account := k8s.Annotated(k8s.Object("v1", "ServiceAccount", "app"), "version", version)
				f.Orders(M{"objects": L{account}})
				f.Equal(1, strings.Count(f.Up("is forbidden"), "is not kept up to date"))
				f.UpChangesNothing()
			}
			f.NotContains(f.Destroy(), "record")
			f.Empty(f.Records(f.NS))
		})
	}
}

func TestTheRecordTakesNothingFromAQuotaThatTheSetNeeds(t *testing.T) {
	f := newClusterFixture(t)
	f.Await(k8s.ConfigMap("kube-root-ca.crt", nil))
	quota := k8s.Object("v1", "ResourceQuota", "few", M{"spec": M{"hard": M{"configmaps": "4", "count/secrets": "4"}}})
	f.Create(quota)
	f.AwaitThat(quota, func(live M) bool { return tree.At(live, "status", "used", "configmaps") == "1" })
	f.releases(M{}, "1", "2", "3", "4")
	f.Len(f.Records(f.NS), 1)
	f.Len(f.Revisions(f.NS), 2)

	secret := func(name string) M { return k8s.Secret(name, nil) }
	f.Orders(M{"objects": slices.Concat(k8s.Numbered(4, secret), k8s.Numbered(2, configMap), []M{conf("4")})})
	f.Up("has no room to spare")
	f.Empty(slices.Concat(f.Records(f.NS), f.Revisions(f.NS)))
	f.UpChangesNothing()
}

// editInventory changes the list of objects in the set's record, as anyone who can write ConfigMaps may.
func (f *fixture) editInventory(edit func(objects L) L) {
	packed, err := base64.StdEncoding.DecodeString(tree.At(f.record(), "binaryData", "inventory").(string))
	f.NoError(err)
	var inventory M
	f.NoError(json.Unmarshal(f.gunzipped(packed), &inventory))
	inventory["objects"] = edit(inventory["objects"].(L))
	f.Patch(f.record(), M{"binaryData": M{"inventory": f.gzipped(inventory)}})
}

func (f *fixture) gunzipped(packed []byte) []byte {
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	f.NoError(err)
	content, err := io.ReadAll(reader)
	f.NoError(err)
	return content
}

func (f *fixture) gzipped(content M) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	f.NoError(errors.Join(json.NewEncoder(writer).Encode(content), writer.Close()))
	return packed.Bytes()
}

func TestARecordThatListsOthersObjectsGetsNoneOfThemDeleted(t *testing.T) {
	t.Parallel()
	for _, command := range []string{"up", "destroy"} {
		t.Run(command, func(t *testing.T) {
			f := newFixture(t)
			theirs, siblings, letGo := k8s.Widget("theirs"), k8s.Widget("siblings"), k8s.Widget("let-go")
			f.Create(theirs)
			sibling := resource.WaitFor(M{"manifest": siblings, "readyWhen": L{"true"}, "ignoreGeneration": true})
			for _, objects := range []L{{conf("1"), k8s.Annotated(letGo, "kubewait/retain", "true")}, {conf("1")}} {
				f.Program(M{"app": resource.Ordered(M{"objects": objects, "wait": false}), "sibling": sibling})
				f.options["WaitForResource::sibling"] = resourceOptions{retainOnDelete: true}
				f.Up()
			}
			f.editInventory(func(objects L) L {
				for _, object := range []M{theirs, siblings, letGo} {
					objects = append(objects, M{
						"group": k8s.TestGroup, "version": "v1", "kind": "Widget", "namespace": f.NS,
						"name": k8s.NameOf(object), "uid": f.UID(object), "unsaved": true,
					})
				}
				return objects
			})
			f.Start(command).Succeeds()
			f.Destroy()
			f.Exists(theirs, siblings, letGo)
		})
	}
}

func TestADamagedRecordIsNamedAndWrittenAgain(t *testing.T) {
	t.Parallel()
	for name, edit := range map[string]M{
		"emptied":        {"data": nil, "binaryData": nil},
		"no JSON":        {"data": M{"details": "{"}},
		"no gzip":        {"binaryData": M{"inventory": "AAAA"}},
		"no history":     {"data": M{"details": `{"owner": "x"}`}},
		"a foreign slot": {"data": M{"details": `{"owner": "x", "history": [{"revision": 1, "slots": [-1]}]}`}},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.releases(M{}, "1", "2")
			f.Patch(f.record(), edit)
			for _, command := range []string{"status", "status app", "history app", "rollback app --yes"} {
				f.Exits(2, command, "someone has edited or emptied it")
			}
			f.Proxy.Reset()
			f.Up("someone has edited or emptied it")
			f.Empty(f.Writes())
			f.Exits(0, "status app", "Revision: 3")
			f.Len(f.Revisions(f.NS), 1)
		})
	}
}

func TestARecordOfANewerVersionIsLeftAsItIs(t *testing.T) {
	f := newFixture(t)
	f.releases(M{}, "1")
	f.Patch(f.record(), M{"data": M{"format": "2"}})
	newer := f.record()
	f.Exits(2, "status app", "a newer version of kubewait has written it")
	f.Orders(M{"objects": L{conf("2")}})
	f.Up("a newer version of kubewait has written it")
	f.Equal(newer, f.record())
	f.UpChangesNothing()
	f.Destroy()
	f.Empty(slices.Concat(f.Records(f.NS), f.Revisions(f.NS)))
}

func TestAReplacementAndARenameLeaveOneRecord(t *testing.T) {
	f := newFixture(t)
	f.releases(M{}, "1", "2")
	f.options["OrderedManifest::app"] = resourceOptions{replace: true}
	f.Up()
	f.Len(f.Revisions(f.NS), 1)
	f.Program(M{"shop": resource.Ordered(M{"objects": L{conf("2")}})})
	f.Up()
	f.Equal("shop", tree.At(f.record(), "data", "name"))
	f.Len(f.Revisions(f.NS), 1)
}

func TestAPlainUpAsksOnceForEachResourceAndWaitsShareAList(t *testing.T) {
	f := newFixture(t)
	resources := M{"app": resource.Ordered(M{"objects": k8s.Numbered(20, k8s.SmallConfigMap)})}
	f.Program(resources)
	f.Up()
	f.Equal(testcluster.RequestCounts{ForRecord: 1}, requestsOf(f, "up", 0))

	resources["db"] = resource.WaitFor(M{"manifest": widget("db"), "readyWhen": L{"true"}, "ignoreGeneration": true})
	f.Program(resources)
	f.Up()
	f.Equal(testcluster.RequestCounts{ForRecord: 1}, requestsOf(f, "up", 1))

	for i := range 100 {
		resources[fmt.Sprint("w", i)] = resource.WaitFor(M{"manifest": configMap(fmt.Sprint("w", i))})
	}
	f.Program(resources)
	f.Up()
	f.Equal(testcluster.RequestCounts{ForRecord: 1}, requestsOf(f, "up", 1+4))
}

func TestAnUpdateAddsFiveRequestsHoweverLongTheHistory(t *testing.T) {
	f := newFixture(t)
	for version := range 5 {
		f.Orders(M{"objects": L{conf(fmt.Sprint(version))}, "history": 2})
		f.Equal(testcluster.RequestCounts{Discovery: 1, Writes: 1, ForRecord: 5}, requestsOf(f, "up", 1))
	}
}

func TestAPreviewGoesOnWithoutAServerThatDoesNotAnswer(t *testing.T) {
	f := newFixture(t)
	resources := M{}
	for i := range 5 {
		resources[fmt.Sprint("app", i)] = resource.Ordered(M{"objects": L{configMap(fmt.Sprint("c", i))}})
	}
	f.Program(resources)
	f.Up()
	f.Proxy.Intercept(func(_ http.ResponseWriter, r *http.Request, _ http.Handler) { <-r.Context().Done() })
	f.Equal(1, strings.Count(f.Preview(), "going by the state alone"))
	f.Len(f.Proxy.Requests(), 1)
}
