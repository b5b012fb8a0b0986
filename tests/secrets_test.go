package tests

import (
	"encoding/base64"
	"fmt"
	"regexp"
	"strings"
	"testing"
)

const marker = "zq-hidden-"

// noLeak looks for the marker, plain and in base64. Its first nine bytes encode the same whatever follows.
func (f *fixture) noLeak(texts ...string) {
	f.Helper()
	for _, text := range texts {
		f.NotContains(text, marker)
		f.NotContains(text, base64.StdEncoding.EncodeToString([]byte(marker[:9])))
	}
}

// nestedSecrets has a secret between two plain siblings at each depth from 2 to 12 below `manifest`.
func nestedSecrets(id string, wrap func(any) any) M {
	level := M{}
	for depth := 12; depth >= 2; depth-- {
		level = M{"a": "plain", "password": wrap(fmt.Sprint(marker, id, "-", depth)), "z": "plain", "deeper": level}
	}
	return level
}

func TestSecretsAtAnyDepthStayOutOfStateDiffsLogsAndErrors(t *testing.T) {
	f := newFixture(t)
	hide, plain := func(value any) any { return pulumiSecret(value) }, func(value any) any { return value }
	// Where a marker lands depends on map order, so each of the 50 resources is a fresh trial.
	notes := func(version string) M {
		resources := M{}
		for i := range 50 {
			name := fmt.Sprint("note", i)
			resources[name] = waitFor(M{"manifest": object(testGroup+"/v1", "Note", name,
				M{"token": hide(marker + version), "spec": nestedSecrets(name+version, hide)})})
		}
		return resources
	}
	f.program(notes("one"))
	f.noLeak(f.preview("[secret]", `"plain"`), f.up(), f.state())
	f.Equal(nestedSecrets("note7one", plain), f.get(object(testGroup+"/v1", "Note", "note7"), "spec"))
	f.program(notes("two"))
	f.noLeak(f.preview("[secret]"), f.refresh(), f.state())
}

func TestSecretsStayOutOfATimeoutAndARejectedApply(t *testing.T) {
	f := newFixture(t)
	password := marker + `"quoted" <&>`
	db := with(widget("db"), pulumiSecret(password), "spec", "auth", "password")
	properties := M{"manifest": db, "readyWhen": L{"status.echo == 'never'"}, "extract": M{"echo": "status.echo"}, "timeout": briefTimeout}
	f.waits(properties)
	up := f.start("up")
	f.report(widget("db"), M{"echo": password, "message": "bad login " + base64.StdEncoding.EncodeToString([]byte(password))})
	f.noLeak(up.fails("timed out", "[secret]"), f.state(), f.refresh())

	f.waits(with(properties, L{"true"}, "readyWhen"))
	f.noLeak(f.up(), f.state())
	f.Equal(shownSecret{M{"echo": password}}, f.outputsOf("wait")["values"])

	f.waits(with(properties, pulumiSecret("rotated"), "manifest", "spec", "auth", "password"))
	f.noLeak(f.upFails("timed out", "[secret]"), f.state())

	f.waits(M{"manifest": with(configMap("rejected", M{}), M{"label": pulumiSecret(password)}, "metadata", "labels")})
	f.noLeak(f.upFails("Invalid value", "[secret]"), f.state())
}

func TestSecretsInFilesTextBindingsAndNamesAreKept(t *testing.T) {
	f := newFixture(t)
	program := func(version string) {
		f.writeFile("secret.yaml", toJSON(secret("in-file", M{"a": marker + version, "b": "${plain}"})))
		f.program(M{
			"app": ordered(M{
				"files":    L{"secret.yaml"},
				"yaml":     toJSON(object("v1", "Secret", "in-text", M{"data": M{"a": base64.StdEncoding.EncodeToString([]byte(marker + version))}})),
				"objects":  L{configMap("bound", M{"url": "db://user:$${password}@host"}), pulumiSecret(configMap("whole", M{"a": marker + version}))},
				"bindings": M{"password": pulumiSecret(marker + version), "plain": marker + "plain"},
				"rules":    L{M{"match": M{"name": "in-file"}, "extract": M{"a": "data.a"}}},
			}),
			"named": ordered(M{"objects": L{with(configMap("", M{}), pulumiSecret(marker+"set-"+version), "metadata", "name")}}),
			"wait":  waitFor(M{"manifest": with(secret("", M{"a": marker + version}), pulumiSecret(marker+"wait-"+version), "metadata", "name")}),
		})
	}
	program("one")
	f.noLeak(f.preview(), f.up(), f.state())
	f.Equal("db://user:"+marker+"one@host", f.get(configMap("bound", nil), "data", "url"))
	f.upChangesNothing()

	f.edit(secret("in-file", nil), M{"stringData": M{"a": marker + "edited"}})
	f.noLeak(f.refresh("data.a"), f.preview("will repair Secret"))
	program("two")
	f.noLeak(f.preview("will prune"), f.up(), f.state())
	f.Equal(marker+"two", f.secretValue("in-file", "a"))

	f.program(M{"named": ordered(M{"objects": L{with(service("bad"), "Sideways", "spec", "type")}})})
	f.noLeak(f.upFails("Sideways"), f.state(), f.preview("will prune ConfigMap "+f.ns+"/[secret]"))

	f.orders(M{"yaml": toJSON(secret("in-text", M{"a": marker, "b": 5}))})
	f.noLeak(f.upFails("stringData.b must be a string"))
}

func TestWhatIsSeenOfASecretIsNeverShown(t *testing.T) {
	f := newFixture(t)
	auth := secret("auth", M{"a": marker + "value"})
	f.create(auth)
	resources := M{}
	for i, predicate := range []string{"data.a == 'x'", "jsonpath={.data.a}=x", "int(data.a) == 1", "data[data.a] == 'x'"} {
		resources[fmt.Sprint("wait", i)] = waitFor(M{"target": targetOf(auth), "readyWhen": L{predicate}, "timeout": briefTimeout})
	}
	f.program(resources)
	output := f.upFails()
	f.noLeak(output)
	f.GreaterOrEqual(strings.Count(output, "does not hold"), len(resources))
}

func TestAnObservedSecretAndItsLastAppliedAnnotationStayHidden(t *testing.T) {
	f := newFixture(t)
	const lastApplied = "metadata.annotations['kubectl.kubernetes.io/last-applied-configuration']"
	auth := secret("auth", M{"password": marker + "value"})
	f.writeFile("auth.json", toJSON(auth))
	f.tool("kubectl", "apply", "--validate=false", "--filename", "auth.json")
	f.waits(M{"target": targetOf(auth), "readyWhen": L{lastApplied + " == ''"}, "failWhen": L{"int(" + lastApplied + ") == 1"}, "timeout": briefTimeout})
	f.noLeak(f.upFails("does not hold"))
	f.waits(M{"target": targetOf(auth), "extract": M{"annotation": lastApplied, "all": "self"}, "secret": M{"name": "auth", "store": false}})
	f.noLeak(f.up(), f.refresh(), f.state())
	f.Contains(at(f.outputsOf("wait")["values"].(shownSecret).value, "annotation"), marker)

	f.orders(M{"objects": L{secret("auth", M{"password": marker + "new"})}, "adopt": true})
	f.noLeak(f.preview(), f.up(), f.state())
	f.noLeak(toJSON(f.get(auth, "metadata")))
}

func TestASecretThatAnOperatorEchoesStaysHidden(t *testing.T) {
	f := newFixture(t)
	db, echo := widget("db"), M{"phase": "Broken", "message": "bad login " + marker + "made"}
	f.create(db, secret("made", M{"password": marker + "made"}))
	f.report(db, echo)
	f.create(object("v1", "Event", "echo", M{"type": "Warning", "message": echo["message"], "involvedObject": M{"namespace": f.ns, "uid": f.uid(db)}}))
	f.waits(M{"target": targetOf(db), "failWhen": L{"status.phase == 'Broken'"}, "secret": M{"name": "made"}})
	f.noLeak(f.upFails("status.message: bad login [secret]", "events:  bad login [secret]"))

	f.orders(M{"objects": L{secret("declared", M{"password": marker + "declared"}), widget("cache")}, "rules": L{
		M{"match": M{"kind": "Widget"}, "extract": M{"url": "status.url", "host": "status.host"}},
	}})
	up := f.start("up")
	f.report(widget("cache"), M{"phase": "Ready", "host": "cache", "url": "redis://:" + marker + "declared@cache"})
	f.noLeak(up.succeeds(), f.state())
	f.Equal("cache", at(f.outputsOf("app"), "values", "host"))

	f.waits(M{"target": targetOf(db), "readyWhen": L{"true"}, "extract": M{"a": pulumiSecret("status.users['" + marker + "']")}, "timeout": briefTimeout, "secret": M{"name": "made"}})
	f.report(db, M{})
	f.noLeak(f.upFails("extract a has no value yet"))
}

// A digest that two stacks share would confirm a guess at the secret.
func TestNoHashOfASecretIsTheSameTwice(t *testing.T) {
	f := newFixture(t)
	auth := secret("auth", M{"password": marker})
	f.program(M{"wait": waitFor(M{"manifest": auth}), "app": ordered(M{"objects": L{secret("other", M{"password": marker})}})})
	hashes := func() []string {
		f.up()
		defer f.destroy()
		return regexp.MustCompile(`[0-9a-f]{16,}`).FindAllString(toJSON(L{f.outputsOf("wait"), f.outputsOf("app"), f.get(auth, "metadata")}), -1)
	}
	first, second := hashes(), hashes()
	f.GreaterOrEqual(len(first), 4)
	for _, hash := range first {
		f.NotContains(second, hash)
	}
}
