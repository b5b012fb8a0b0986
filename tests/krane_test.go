package tests

import (
	"net"
	"strings"
	"testing"

	"github.com/Shopify/ejson"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/testcluster"
)

const krane = "krane.shopify.io/"

func TestKranePredeploysAndRunsItsTasks(t *testing.T) {
	needsControllerManager(t)
	f := newFixture(t)
	db, monitor := widgetIn(f.group(), "db"), object(f.group()+"/v1", "Monitor", "web")
	f.install(annotated(crdOf(db), krane+"instance-rollout-conditions", `{
		"success_conditions": [{"path": "$.status.nodes", "value": 3}],
		"failure_conditions": [{"path": "$.status.phase", "value": "Lost", "custom_error_msg": "the disk is gone"}]}`),
		annotated(withoutStatus(crdOf(monitor)), krane+"predeployed", "false"))
	redis, task := annotated(deployment("redis"), krane+"predeployed", "true"), generated(with(workload("Pod", "task"), "Never", "spec", "restartPolicy"))
	web := annotated(deployment("web"), krane+"required-rollout", "none")
	once := func(value string) M {
		return annotated(configMap("once", M{"a": value}), krane+"deploy-method-override", "create", krane+"priority", "1")
	}
	f.image("web", testcluster.Hangs)
	f.writeFile("k8s/app.yml", documents(web, monitor, task, redis, db, once("1")))
	f.orders(M{"files": L{"k8s"}})

	up := f.start("up")
	f.report(db, M{"phase": "Lost"})
	up.fails("the disk is gone")
	f.missing(redis, monitor)
	f.report(db, M{"nodes": 3})
	f.up()
	f.wroteInOrder("PATCH deployments/redis", "PATCH pods/task-*", "PATCH deployments/web", "PATCH configmaps/once")
	f.wroteInOrder("PATCH pods/task-*", "PATCH monitors/web")
	f.upChangesNothing()

	f.writeFile("k8s/app.yml", documents(web, monitor, task, redis, db, once("2")))
	f.up()
	f.wroteInOrder("PATCH pods/task-*", "DELETE pods/task-*")
	f.Equal("1", f.get(once(""), "data", "a"))
}

func TestKraneTimeoutsOnAnObjectAndOnItsCRD(t *testing.T) {
	f := newFixture(t)
	plain, own := widgetIn(f.group(), "plain"), annotated(widgetIn(f.group(), "own"), krane+"timeout-override", "PT1S")
	f.orders(M{"objects": L{annotated(crdOf(plain), krane+"instance-timeout", "3s"), plain, own}})
	f.upFails("Widget "+f.ns+"/own timed out", "Widget "+f.ns+"/plain timed out")
}

func TestKraneSelectorAndProtectedNamespaces(t *testing.T) {
	f := newFixture(t)
	labelled := func(name string) M { return with(configMap(name, M{}), M{"app": "shop"}, "metadata", "labels") }
	properties := M{"objects": L{labelled("old"), configMap("stray", M{})}, "selector": M{"app": "shop"}, "protectedNamespaces": L{f.ns}}
	f.orders(properties)
	f.upFails("ConfigMap stray: does not have the labels of `selector`")
	properties["selectorAsFilter"] = true
	f.orders(properties)
	f.up()
	f.Equal([]string{"PATCH configmaps/old"}, f.writes())

	f.proxy.Reset()
	f.orders(with(properties, L{labelled("new")}, "objects"))
	f.upFails("would prune ConfigMap " + f.ns + "/old, in protectedNamespaces")
	f.Empty(f.writes())
}

func TestERBIsRefusedAndRenderedTextWorks(t *testing.T) {
	f := newFixture(t)
	f.writeFile("k8s/web.yaml.erb", "metadata: {name: <%= name %>}")
	f.orders(M{"files": L{"k8s"}})
	f.upFails("k8s/web.yaml.erb: is a Ruby template", "`bindings`", "`krane render`")
	// This is how `krane render` writes a partial, and a template that gives nothing.
	f.orders(M{"yaml": "---\n" + toJSON(configMap("partial", M{})) + "\n---\n\n---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: whole\n"})
	f.up()
	f.exists(configMap("partial", nil), configMap("whole", nil))
}

func (f *fixture) writeEJSON(publicKey string, data M) {
	var sealed strings.Builder
	_, err := ejson.Encrypt(strings.NewReader(toJSON(M{
		"_public_key": publicKey, "kubernetes_secrets": M{"api": M{"_type": "Opaque", "data": data}},
	})), &sealed)
	f.NoError(err)
	f.writeFile("k8s/secrets.ejson", sealed.String())
}

func TestEJSONIsDecryptedOnlyInMemory(t *testing.T) {
	f := newFixture(t)
	public, private, err := ejson.GenerateKeypair()
	f.NoError(err)
	_, wrong, err := ejson.GenerateKeypair()
	f.NoError(err)
	f.writeEJSON(public, M{"token": marker + "one", "_user": "shop"})
	f.orders(M{"files": L{"k8s"}})
	f.upFails("Secret " + f.ns + "/ejson-keys does not exist")
	keys := secret("ejson-keys", M{public: wrong})
	f.create(keys)
	f.NotContains(f.upFails("does not decrypt it"), wrong)

	f.orders(M{"files": L{"k8s"}, "objects": L{secret("ejson-keys", M{public: private})}, "adopt": true, "rules": L{
		M{"match": M{"name": "api"}, "extract": M{"token": "data.token"}},
	}})
	said := f.preview() + f.up() + f.state()
	f.NotContains(said, private)
	f.noLeak(said)
	f.Equal([]string{marker + "one", "shop"}, []string{f.secretValue("api", "token"), f.secretValue("api", "user")})
	f.upChangesNothing()

	f.edit(secret("api", nil), M{"stringData": M{"token": marker + "edited"}})
	f.noLeak(f.refresh("data.token"))
	f.writeEJSON(public, M{"token": marker + "two"})
	f.orders(M{"files": L{"k8s"}})
	f.noLeak(f.preview(), f.up(), f.command("stack", "export", "--show-secrets"))
	f.Equal(marker+"two", f.secretValue("api", "token"))
	f.exists(keys)
}

func TestMetricsGoToStatsDOnlyWhenItsAddressIsSet(t *testing.T) {
	f := newFixture(t)
	listener, err := net.ListenPacket("udp", "127.0.0.1:0")
	f.NoError(err)
	f.Cleanup(func() { f.NoError(listener.Close()) })
	deadline, _ := f.ctx.Deadline()
	f.NoError(listener.SetDeadline(deadline))
	f.stack.Env = []string{"DD_DOGSTATSD_URL=udp://" + listener.LocalAddr().String()}
	f.orders(M{"objects": L{secret("unmeasured", M{})}})
	f.up()

	f.stack.Env = []string{"STATSD_ADDR=" + listener.LocalAddr().String()}
	f.orders(M{"objects": L{configMap("settings", M{}), annotated(widget("db"), "kubewait/timeout", briefTimeout)}})
	f.upFails("timed out")
	var received string
	for datagram := make([]byte, 1<<16); strings.Count(received, "\n") < 4; {
		length, _, err := listener.ReadFrom(datagram)
		f.NoError(err, received)
		received += string(datagram[:length])
	}
	for _, line := range []string{
		`kubewait.object.duration:[0-9.]+\|d\|.*kind:ConfigMap,status:success`, `kubewait.object.duration:.*kind:Widget,status:timeout`,
		`kubewait.run.duration:.*stack:` + f.ns + `/dev,resource:app,action:apply,status:timeout`, `_e.*kubewait apply: timeout`,
	} {
		f.Regexp(line, received)
	}
	f.NotContains(received, "Secret")
}
