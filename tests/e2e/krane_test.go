package e2e

import (
	"net"
	"strings"
	"testing"

	"github.com/Shopify/ejson"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func TestERBIsRefusedAndRenderedTextWorks(t *testing.T) {
	f := harness.New(t)
	f.WriteFile("k8s/web.yaml.erb", "metadata: {name: <%= name %>}")
	f.Orders(M{"files": L{"k8s"}})
	f.UpFails("k8s/web.yaml.erb: is a Ruby template", "`bindings`", "`krane render`")
	// This is how `krane render` writes a partial, and a template that gives nothing.
	f.Orders(M{
		"yaml": "---\n" + tree.JSON(k8s.ConfigMap(
			"partial", M{},
		)) + "\n---\n\n---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: whole\n",
	})
	f.Up()
	f.Exists(k8s.ConfigMap("partial", nil), k8s.ConfigMap("whole", nil))
}

func writeEJSON(f *harness.Fixture, publicKey string, data M) {
	var sealed strings.Builder
	_, err := ejson.Encrypt(strings.NewReader(tree.JSON(M{
		"_public_key": publicKey, "kubernetes_secrets": M{"api": M{"_type": "Opaque", "data": data}},
	})), &sealed)
	f.NoError(err)
	f.WriteFile("k8s/secrets.ejson", sealed.String())
}

func TestEJSONIsDecryptedOnlyInMemory(t *testing.T) {
	f := harness.New(t)
	public, private, err := ejson.GenerateKeypair()
	f.NoError(err)
	_, wrong, err := ejson.GenerateKeypair()
	f.NoError(err)
	writeEJSON(f, public, M{"token": marker + "one", "_user": "shop"})
	f.Orders(M{"files": L{"k8s"}})
	f.UpFails("Secret " + f.NS + "/ejson-keys does not exist")
	keys := k8s.Secret("ejson-keys", M{public: wrong})
	f.Create(keys)
	f.NotContains(f.UpFails("does not decrypt it"), wrong)

	f.Orders(M{"files": L{"k8s"}, "objects": L{k8s.Secret("ejson-keys", M{public: private})}, "adopt": true, "rules": L{
		M{"match": M{"name": "api"}, "extract": M{"token": "data.token"}},
	}})
	said := f.Preview() + f.Up() + f.State()
	f.NotContains(said, private)
	noLeak(f, said)
	f.Equal([]string{marker + "one", "shop"}, []string{f.SecretValue("api", "token"), f.SecretValue("api", "user")})
	f.UpChangesNothing()

	f.Patch(k8s.Secret("api", nil), M{"stringData": M{"token": marker + "edited"}})
	noLeak(f, f.Refresh("data.token"))
	writeEJSON(f, public, M{"token": marker + "two"})
	f.Orders(M{"files": L{"k8s"}})
	noLeak(f, f.Preview(), f.Up(), f.Pulumi("stack", "export", "--show-secrets"))
	f.Equal(marker+"two", f.SecretValue("api", "token"))
	f.Exists(keys)
}

func TestMetricsGoToStatsDOnlyWhenItsAddressIsSet(t *testing.T) {
	f := harness.New(t)
	listener, err := net.ListenPacket("udp", "127.0.0.1:0")
	f.NoError(err)
	f.Cleanup(func() { f.NoError(listener.Close()) })
	deadline, _ := f.Ctx.Deadline()
	f.NoError(listener.SetDeadline(deadline))
	f.Stack.Env = []string{"DD_DOGSTATSD_URL=udp://" + listener.LocalAddr().String()}
	f.Orders(M{"objects": L{k8s.Secret("unmeasured", M{})}})
	f.Up()

	f.Stack.Env = []string{"STATSD_ADDR=" + listener.LocalAddr().String()}
	f.Orders(M{"objects": L{
		k8s.ConfigMap("settings", M{}), k8s.Annotated(k8s.Widget("db"), "kubewait/timeout", sandbox.BriefTimeout),
	}})
	f.UpFails("timed out")
	var received string
	for datagram := make([]byte, 1<<16); strings.Count(received, "\n") < 4; {
		length, _, err := listener.ReadFrom(datagram)
		f.NoError(err, received)
		received += string(datagram[:length])
	}
	for _, line := range []string{
		`kubewait.object.duration:[0-9.]+\|d\|.*kind:ConfigMap,status:success`,
		`kubewait.object.duration:.*kind:Widget,status:timeout`,
		`kubewait.run.duration:.*stack:` + f.NS + `/dev,resource:app,action:apply,status:timeout`,
		`_e.*kubewait apply: timeout`,
	} {
		f.Regexp(line, received)
	}
	f.NotContains(received, "Secret")
}
