package e2e

import (
	"encoding/base64"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

const marker = "zq-hidden-"

// noLeak looks for the marker, plain and in base64. Its first nine bytes encode the same whatever follows.
func noLeak(f *harness.Fixture, texts ...string) {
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
	f := harness.New(t)
	hide := func(value any) any { return resource.Secret(value) }
	plain := func(value any) any { return value }
	// Where a marker lands depends on map order, so each of the 50 resources is a fresh trial.
	notes := func(version string) M {
		resources := M{}
		for i := range 50 {
			name := fmt.Sprint("note", i)
			resources[name] = resource.WaitFor(M{"manifest": k8s.Object(k8s.TestGroup+"/v1", "Note", name,
				M{"token": hide(marker + version), "spec": nestedSecrets(name+version, hide)})})
		}
		return resources
	}
	f.Program(notes("one"))
	noLeak(f, f.Preview("[secret]", `"plain"`), f.Up(), f.State())
	f.Equal(nestedSecrets("note7one", plain), f.Get(k8s.Object(k8s.TestGroup+"/v1", "Note", "note7"), "spec"))
	f.Program(notes("two"))
	noLeak(f, f.Preview("[secret]"), f.Refresh(), f.State())
}

func TestSecretsStayOutOfATimeoutAndARejectedApply(t *testing.T) {
	f := harness.New(t)
	password := marker + `"quoted" <&>`
	db := tree.With(k8s.Widget("db"), resource.Secret(password), "spec", "auth", "password")
	properties := M{
		"manifest":  db,
		"readyWhen": L{"status.echo == 'never'"},
		"extract":   M{"echo": "status.echo"},
		"timeout":   sandbox.BriefTimeout,
	}
	f.Waits(properties)
	up := f.Start("up")
	f.SetStatus(k8s.Widget("db"), M{
		"echo":    password,
		"message": "bad login " + base64.StdEncoding.EncodeToString([]byte(password)),
	})
	noLeak(f, up.Fails("timed out", "[secret]"), f.State(), f.Refresh())

	f.Waits(tree.With(properties, L{"true"}, "readyWhen"))
	noLeak(f, f.Up(), f.State())
	f.Equal(harness.ShownSecret{Value: M{"echo": password}}, f.OutputsOf("wait")["values"])

	f.Waits(tree.With(properties, resource.Secret("rotated"), "manifest", "spec", "auth", "password"))
	noLeak(f, f.UpFails("timed out", "[secret]"), f.State())

	f.Waits(M{
		"manifest": tree.With(
			k8s.ConfigMap("rejected", M{}), M{"label": resource.Secret(password)}, "metadata", "labels",
		),
	})
	noLeak(f, f.UpFails("Invalid value", "[secret]"), f.State())
}

func TestSecretsInFilesTextBindingsAndNamesAreKept(t *testing.T) {
	f := harness.New(t)
	program := func(version string) {
		f.WriteFile("secret.yaml", tree.JSON(k8s.Secret("in-file", M{"a": marker + version, "b": "${plain}"})))
		f.Program(M{
			"app": resource.Ordered(M{
				"files": L{"secret.yaml"},
				"yaml": tree.JSON(k8s.Object("v1", "Secret", "in-text", M{
					"data": M{"a": base64.StdEncoding.EncodeToString([]byte(marker + version))},
				})),
				"objects": L{
					k8s.ConfigMap("bound", M{"url": "db://user:$${password}@host"}),
					resource.Secret(k8s.ConfigMap("whole", M{"a": marker + version})),
				},
				"bindings": M{"password": resource.Secret(marker + version), "plain": marker + "plain"},
				"rules":    L{M{"match": M{"name": "in-file"}, "extract": M{"a": "data.a"}}},
			}),
			"named": resource.Ordered(M{"objects": L{
				tree.With(k8s.ConfigMap("", M{}), resource.Secret(marker+"set-"+version), "metadata", "name"),
			}}),
			"wait": resource.WaitFor(M{
				"manifest": tree.With(
					k8s.Secret("", M{"a": marker + version}),
					resource.Secret(marker+"wait-"+version),
					"metadata",
					"name",
				),
			}),
		})
	}
	program("one")
	noLeak(f, f.Preview(), f.Up(), f.State())
	f.Equal("db://user:"+marker+"one@host", f.Get(k8s.ConfigMap("bound", nil), "data", "url"))
	f.UpChangesNothing()

	f.Patch(k8s.Secret("in-file", nil), M{"stringData": M{"a": marker + "edited"}})
	noLeak(f, f.Refresh("data.a"), f.Preview("will repair Secret"))
	program("two")
	noLeak(f, f.Preview("will prune"), f.Up(), f.State())
	f.Equal(marker+"two", f.SecretValue("in-file", "a"))

	f.Program(M{"named": resource.Ordered(M{"objects": L{tree.With(k8s.Service("bad"), "Sideways", "spec", "type")}})})
	noLeak(f, f.UpFails("Sideways"), f.State(), f.Preview("will prune ConfigMap "+f.NS+"/[secret]"))

	f.Orders(M{"yaml": tree.JSON(k8s.Secret("in-text", M{"a": marker, "b": 5}))})
	noLeak(f, f.UpFails("stringData.b must be a string"))
}

func TestWhatIsSeenOfASecretIsNeverShown(t *testing.T) {
	f := harness.New(t)
	auth := k8s.Secret("auth", M{"a": marker + "value"})
	f.Create(auth)
	resources := M{}
	for i, predicate := range []string{
		"data.a == 'x'", "jsonpath={.data.a}=x", "int(data.a) == 1", "data[data.a] == 'x'",
	} {
		resources[fmt.Sprint("wait", i)] = resource.WaitFor(M{
			"target":    k8s.TargetOf(auth),
			"readyWhen": L{predicate},
			"timeout":   sandbox.BriefTimeout,
		})
	}
	f.Program(resources)
	output := f.UpFails()
	noLeak(f, output)
	f.GreaterOrEqual(strings.Count(output, "does not hold"), len(resources))
}

func TestAnObservedSecretAndItsLastAppliedAnnotationStayHidden(t *testing.T) {
	f := harness.New(t)
	const lastApplied = "metadata.annotations['kubectl.kubernetes.io/last-applied-configuration']"
	auth := k8s.Secret("auth", M{"password": marker + "value"})
	f.WriteFile("auth.json", tree.JSON(auth))
	f.Tool("kubectl", "apply", "--validate=false", "--filename", "auth.json")
	f.Waits(M{
		"target":    k8s.TargetOf(auth),
		"readyWhen": L{lastApplied + " == ''"},
		"failWhen":  L{"int(" + lastApplied + ") == 1"},
		"timeout":   sandbox.BriefTimeout,
	})
	noLeak(f, f.UpFails("does not hold"))
	f.Waits(M{
		"target":  k8s.TargetOf(auth),
		"extract": M{"annotation": lastApplied, "all": "self"},
		"secret":  M{"name": "auth", "store": false},
	})
	noLeak(f, f.Up(), f.Refresh(), f.State())
	f.Contains(tree.At(f.OutputsOf("wait")["values"].(harness.ShownSecret).Value, "annotation"), marker)

	f.Orders(M{"objects": L{k8s.Secret("auth", M{"password": marker + "new"})}, "adopt": true})
	noLeak(f, f.Preview(), f.Up(), f.State())
	noLeak(f, tree.JSON(f.Get(auth, "metadata")))
}

func TestASecretThatAnOperatorEchoesStaysHidden(t *testing.T) {
	f := harness.New(t)
	db := k8s.Widget("db")
	echo := M{"phase": "Broken", "message": "bad login " + marker + "made"}
	f.Create(db, k8s.Secret("made", M{"password": marker + "made"}))
	f.SetStatus(db, echo)
	f.Create(k8s.Object("v1", "Event", "echo", M{
		"type":           "Warning",
		"message":        echo["message"],
		"involvedObject": M{"namespace": f.NS, "uid": f.UID(db)},
	}))
	f.Waits(M{"target": k8s.TargetOf(db), "failWhen": L{"status.phase == 'Broken'"}, "secret": M{"name": "made"}})
	noLeak(f, f.UpFails("status.message: bad login [secret]", "events:  bad login [secret]"))

	f.Orders(M{"objects": L{
		k8s.Secret("declared", M{"password": marker + "declared"}), k8s.Widget("cache"),
	}, "rules": L{
		M{"match": M{"kind": "Widget"}, "extract": M{"url": "status.url", "host": "status.host"}},
	}})
	up := f.Start("up")
	f.SetStatus(k8s.Widget("cache"), M{
		"phase": "Ready",
		"host":  "cache",
		"url":   "redis://:" + marker + "declared@cache",
	})
	noLeak(f, up.Succeeds(), f.State())
	f.Equal("cache", tree.At(f.OutputsOf("app"), "values", "host"))

	f.Waits(M{
		"target":    k8s.TargetOf(db),
		"readyWhen": L{"true"},
		"extract":   M{"a": resource.Secret("status.users['" + marker + "']")},
		"timeout":   sandbox.BriefTimeout,
		"secret":    M{"name": "made"},
	})
	f.SetStatus(db, M{})
	noLeak(f, f.UpFails("extract a has no value yet"))
}

// A digest that two stacks share would confirm a guess at the secret.
func TestNoHashOfASecretIsTheSameTwice(t *testing.T) {
	f := harness.New(t)
	auth := k8s.Secret("auth", M{"password": marker})
	f.Program(M{
		"wait": resource.WaitFor(M{"manifest": auth}),
		"app":  resource.Ordered(M{"objects": L{k8s.Secret("other", M{"password": marker})}}),
	})
	hashes := func() []string {
		f.Up()
		defer f.Destroy()
		return regexp.MustCompile(`[0-9a-f]{16,}`).FindAllString(
			tree.JSON(L{f.OutputsOf("wait"), f.OutputsOf("app"), f.Get(auth, "metadata")}), -1,
		)
	}
	first := hashes()
	second := hashes()
	f.GreaterOrEqual(len(first), 4)
	for _, hash := range first {
		f.NotContains(second, hash)
	}
}
