package tests

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/testcluster"
)

func operatorSecret(properties M) M {
	return M{"type": "kubewait:OperatorSecret", "properties": properties}
}

func kubernetesProvider(properties M) M {
	return M{"type": "pulumi:providers:kubernetes", "properties": properties}
}

func elasticsearch(name string) M {
	return object("elasticsearch.k8s.elastic.co/v1", "Elasticsearch", name, M{"spec": M{"version": "9.1.0", "nodeSets": L{M{"name": "default", "count": 1}}}})
}

func TestOperatorSecretReadsThePasswordOfTheRealECK(t *testing.T) {
	needsControllerManager(t)
	f := newFixture(t)
	f.NoError(startECK())
	// With no name in the manifest, pulumi-kubernetes makes one up. No node ever starts here.
	unnamed := with(elasticsearch(""), M{}, "metadata")
	f.programWithOutputs(M{"es": operatorSecret(M{"manifest": unnamed, "readyWhen": L{"status.phase in ['ApplyingChanges', 'Ready']"}})},
		M{"password": `${es.data["elastic"]}`, "name": "${es.secretName}", "id": "${es.secretId}"})
	output := f.up()
	outputs := f.stackOutputs()
	f.Regexp("^es-[0-9a-f]+-es-elastic-user$", outputs["name"])
	name := outputs["name"].(string)
	f.Equal(M{"password": f.secretValue(name, "elastic"), "name": name, "id": f.ns + "/" + name}, outputs)
	f.NotContains(output+f.state(), outputs["password"])
	f.upChangesNothing()
	f.destroy()
}

func TestOperatorSecretNeedsOnlyTheManifestOfAKnownOperator(t *testing.T) {
	t.Parallel()
	cluster, err := testcluster.StartBare()
	f := newFixtureOn(t, stopAtEnd(t, cluster, err), nil)
	isReady := M{"conditions": L{condition("Ready", "True")}}
	producers := map[string]struct{ manifest, status M }{
		"logs-es-elastic-user": {elasticsearch("logs"), M{"phase": "Ready", "health": "green"}},
		"target":               {with(externalSecret("external"), "target", "spec", "target", "name"), with(isReady, "1-x", "syncedResourceVersion")},
		"sealed":               {object("bitnami.com/v1alpha1", "SealedSecret", "sealed"), M{"conditions": L{condition("Synced", "True")}}},
		"tls":                  {object("cert-manager.io/v1", "Certificate", "web", M{"spec": M{"secretName": "tls"}}), isReady},
		"db-app": {
			object("postgresql.cnpg.io/v1", "Cluster", "db", M{"spec": M{"instances": 1}}),
			with(with(isReady, "Cluster in healthy state", "phase"), 1, "readyInstances"),
		},
	}
	resources, outputs, expected := M{}, M{}, M{}
	for name, producer := range producers {
		resources[name], outputs[name], expected[name] = operatorSecret(M{"manifest": producer.manifest}), "${"+name+`.data["password"]}`, "of "+name
	}
	f.programWithOutputs(resources, outputs)
	f.start("preview").succeeds("kubernetes:cert-manager.io/v1:Certificate", "kubewait:index:WaitForResource")

	for _, producer := range producers {
		f.install(crdOf(producer.manifest))
	}
	up := f.start("up")
	for name, producer := range producers {
		f.report(producer.manifest, producer.status)
		f.create(secret(name, M{"password": "of " + name, "username": "app", "elastic": "x", "tls.crt": "x", "tls.key": "x"}))
	}
	up.succeeds()
	f.Equal(expected, f.stackOutputs())
}

func TestOperatorSecretWaitsAgainWhenItsManifestChanges(t *testing.T) {
	f := newFixture(t)
	const canary = "a-secret-in-the-spec"
	db := with(widget("db"), pulumiSecret(canary), "spec", "token")
	declare := func(manifest M) {
		f.program(M{
			"db":   operatorSecret(M{"manifest": manifest, "secretName": "db", "keys": L{"password"}, "failWhen": L{"status.phase == 'Broken'"}}),
			"copy": waitFor(M{"manifest": secret("copy", M{"password": `${db.data["password"]}`, "revision": "${db.secretRevision}"})}),
		})
	}
	declare(db)
	f.create(secret("db", M{"password": "first"}))
	up := f.start("up")
	f.report(db, readyAt(1))
	output := up.succeeds()
	revision := f.secretValue("copy", "revision")

	declare(resized(db))
	output += f.preview("3 to update")
	up = f.start("up")
	up.says("waiting for Widget/db", "generation")
	f.report(db, M{"observedGeneration": 2, "phase": "Broken", "conditions": L{with(condition("Ready", "False"), "bad token "+canary, "message")}})
	output += up.fails("status.phase == 'Broken'", "bad token [secret]")

	f.edit(secret("db", nil), M{"stringData": M{"password": "second"}})
	f.report(db, readyAt(2))
	output += f.up()
	f.Equal("second", f.secretValue("copy", "password"))
	f.NotEqual(revision, f.secretValue("copy", "revision"))
	f.NotContains(output+f.state(), canary)
}

func TestOperatorSecretWaitsWhereTheKubernetesProviderApplies(t *testing.T) {
	db := operatorSecret(M{"manifest": widget("db"), "secretName": "db", "readyWhen": L{"true"}})
	for name, declare := range map[string]func(f *fixture, kubeconfig string){
		"an explicit provider with an unknown kubeconfig": func(f *fixture, kubeconfig string) {
			f.program(M{
				"bootstrap": explicitProvider(M{"kubeconfig": kubeconfig}),
				"cluster":   option(waitFor(M{"manifest": secret("cluster", M{"kubeconfig": kubeconfig})}), "provider", "${bootstrap}"),
				"k8s":       kubernetesProvider(M{"kubeconfig": `${cluster.secretData["kubeconfig"]}`}),
				"db":        option(db, "providers", L{"${k8s}"}),
			})
		},
		"the stack's configuration": func(f *fixture, kubeconfig string) {
			f.program(M{"db": db})
			f.command("config", "set", "--secret", "kubernetes:kubeconfig", kubeconfig)
		},
		"both providers": func(f *fixture, kubeconfig string) {
			f.program(M{
				"k8s": kubernetesProvider(M{"kubeconfig": pulumiSecret(kubeconfig)}), "own": explicitProvider(M{"kubeconfig": kubeconfig}),
				"db": option(db, "providers", L{"${k8s}", "${own}"}),
			})
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.create(secret("db", M{"password": "played"}))
			declare(f, f.kubeconfig(f.newProxy().URL(), "a-token"))
			f.preview("kubewait:index:WaitForResource", "test.kubewait.dev/v1:Widget")
			f.up()
			f.NotContains(f.state(), "a-token")
			f.upChangesNothing()
			f.Empty(f.proxy.Requests(), "the server in KUBECONFIG was used")
		})
	}
}

func TestOperatorSecretNeverReadsTheSecretOfANamesakeInAnotherCluster(t *testing.T) {
	f := newFixture(t)
	cluster, err := testcluster.StartBare()
	other := newFixtureOn(t, stopAtEnd(t, cluster, err), nil)
	other.install(crd(testGroup, "Widget"))
	other.create(namespace(f.ns), inNamespace(f.ns, widget("db")), inNamespace(f.ns, secret("db", M{"password": "theirs"})))
	declare := func(applying, waiting string) {
		f.program(M{
			"k8s": kubernetesProvider(M{"kubeconfig": applying}), "own": explicitProvider(M{"kubeconfig": waiting}),
			"db": option(operatorSecret(M{"manifest": widget("db"), "secretName": "db", "readyWhen": L{"true"}}), "providers", L{"${k8s}", "${own}"}),
		})
	}
	declare(f.directKubeconfig(), other.directKubeconfig())
	f.upFails("the manifest would be applied on")
	f.missing(widget("db"))

	// Behind proxies, no certificate tells the two apart.
	declare(f.kubeconfig(f.proxy.URL(), ""), f.kubeconfig(other.proxy.URL(), ""))
	f.upFails("failWhen `metadata.uid != ")
}

func TestOperatorSecretRefusesBeforeItWrites(t *testing.T) {
	f := newFixture(t)
	db := operatorSecret(M{"manifest": widget("db"), "secretName": "db"})
	through := func(provider M) M { return M{"one": provider, "db": option(db, "providers", L{"${one}"})} }
	for expected, resources := range map[string]M{
		"cannot tell which Secret this Widget makes": {"db": operatorSecret(M{"manifest": widget("db")})},
		"manifest.kind":                      {"db": operatorSecret(M{"manifest": M{"apiVersion": "v1"}})},
		"readyWhen[0]":                       {"db": with(db, L{"status.phase =="}, "properties", "readyWhen")},
		"pass a Kubernetes provider":         {"one": explicitProvider(M{}), "db": option(db, "provider", "${one}")},
		"pass a kubewait provider":           through(kubernetesProvider(M{"cluster": "test"})),
		"no operator would see the manifest": through(kubernetesProvider(M{"renderYamlToDirectory": f.TempDir()})),
	} {
		f.program(resources)
		f.upFails(expected)
	}
	f.Empty(f.writes())
}

func TestOperatorSecretPreviewsAManifestThatIsNotKnownYet(t *testing.T) {
	f := newFixture(t)
	f.create(secret("db", M{"password": "played"}))
	reading := func(manifest any) M {
		return operatorSecret(M{"manifest": manifest, "secretName": "db", "readyWhen": L{"true"}})
	}
	f.programWithOutputs(M{
		"source": waitFor(M{"manifest": with(widget("source"), widget("whole"), "spec"), "readyWhen": L{"true"}, "extract": M{"spec": "spec"}}),
		"whole":  reading(`${source.values["spec"]}`),
		"part":   reading(with(widget("part"), "${source.uid}", "metadata", "labels", "source")),
	}, M{"whole": `${whole.data["password"]}`})
	f.Regexp(`name\s*: "part"`, f.preview())
	f.up()
	f.Equal(M{"whole": "played"}, f.stackOutputs())
	f.Equal(f.uid(widget("source")), f.get(widget("part"), "metadata", "labels", "source"))

	needsControllerManager(t)
	f.proxy.Reset()
	f.destroy()
	f.wroteInOrder("DELETE widgets/part", "DELETE widgets/source")
}
