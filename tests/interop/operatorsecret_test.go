package interop

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/k8s"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/resource"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/testcluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

func operatorSecret(properties M) M {
	return M{"type": "kubewait:OperatorSecret", "properties": properties}
}

func kubernetesProvider(properties M) M {
	return M{"type": "pulumi:providers:kubernetes", "properties": properties}
}

func elasticsearch(name string) M {
	return k8s.Object("elasticsearch.k8s.elastic.co/v1", "Elasticsearch", name, M{
		"spec": M{"version": "9.1.0", "nodeSets": L{M{"name": "default", "count": 1}}},
	})
}

func TestOperatorSecretReadsThePasswordOfTheRealECK(t *testing.T) {
	sandbox.NeedsControllerManager(t)
	f := harness.New(t)
	f.NoError(f.Cluster.StartOperator(testcluster.ECK))
	// With no name in the manifest, pulumi-kubernetes makes one up. No node ever starts here.
	unnamed := tree.With(elasticsearch(""), M{}, "metadata")
	f.ProgramWithOutputs(M{
		"es": operatorSecret(M{"manifest": unnamed, "readyWhen": L{"status.phase in ['ApplyingChanges', 'Ready']"}}),
	},
		M{"password": `${es.data["elastic"]}`, "name": "${es.secretName}", "id": "${es.secretId}"})
	output := f.Up()
	outputs := f.StackOutputs()
	f.Regexp("^es-[0-9a-f]+-es-elastic-user$", outputs["name"])
	name := outputs["name"].(string)
	f.Equal(M{"password": f.SecretValue(name, "elastic"), "name": name, "id": f.NS + "/" + name}, outputs)
	f.NotContains(output+f.State(), outputs["password"])
	f.UpChangesNothing()
	f.Destroy()
}

func TestOperatorSecretNeedsOnlyTheManifestOfAKnownOperator(t *testing.T) {
	t.Parallel()
	cluster := sandbox.StartBareCluster(t)
	f := harness.NewOn(t, cluster, nil)
	isReady := M{"conditions": L{k8s.Condition("Ready", "True")}}
	producers := map[string]struct{ manifest, status M }{
		"logs-es-elastic-user": {elasticsearch("logs"), M{"phase": "Ready", "health": "green"}},
		"target": {
			tree.With(k8s.ExternalSecret("external"), "target", "spec", "target", "name"),
			tree.With(isReady, "1-x", "syncedResourceVersion"),
		},
		"sealed": {
			k8s.Object("bitnami.com/v1alpha1", "SealedSecret", "sealed"),
			M{"conditions": L{k8s.Condition("Synced", "True")}},
		},
		"tls": {
			k8s.Object("cert-manager.io/v1", "Certificate", "web", M{"spec": M{"secretName": "tls"}}), isReady,
		},
		"db-app": {
			k8s.Object("postgresql.cnpg.io/v1", "Cluster", "db", M{"spec": M{"instances": 1}}),
			tree.With(tree.With(isReady, "Cluster in healthy state", "phase"), 1, "readyInstances"),
		},
	}
	resources := M{}
	outputs := M{}
	expected := M{}
	for name, producer := range producers {
		resources[name] = operatorSecret(M{"manifest": producer.manifest})
		outputs[name] = "${" + name + `.data["password"]}`
		expected[name] = "of " + name
	}
	f.ProgramWithOutputs(resources, outputs)
	f.Start("preview").Succeeds("kubernetes:cert-manager.io/v1:Certificate", "kubewait:index:WaitForResource")

	for _, producer := range producers {
		f.InstallCRDs(k8s.CRDOf(producer.manifest))
	}
	up := f.Start("up")
	for name, producer := range producers {
		f.SetStatus(producer.manifest, producer.status)
		f.Create(k8s.Secret(name, M{
			"password": "of " + name,
			"username": "app",
			"elastic":  "x",
			"tls.crt":  "x",
			"tls.key":  "x",
		}))
	}
	up.Succeeds()
	f.Equal(expected, f.StackOutputs())
}

func TestOperatorSecretWaitsAgainWhenItsManifestChanges(t *testing.T) {
	f := harness.New(t)
	const canary = "a-secret-in-the-spec"
	db := tree.With(k8s.Widget("db"), resource.Secret(canary), "spec", "token")
	declare := func(manifest M) {
		f.Program(M{
			"db": operatorSecret(M{
				"manifest":   manifest,
				"secretName": "db",
				"keys":       L{"password"},
				"failWhen":   L{"status.phase == 'Broken'"},
			}),
			"copy": resource.WaitFor(M{"manifest": k8s.Secret("copy", M{
				"password": `${db.data["password"]}`,
				"revision": "${db.secretRevision}",
			})}),
		})
	}
	declare(db)
	f.Create(k8s.Secret("db", M{"password": "first"}))
	up := f.Start("up")
	f.SetStatus(db, k8s.ReadyAt(1))
	output := up.Succeeds()
	revision := f.SecretValue("copy", "revision")

	declare(k8s.Resized(db))
	output += f.Preview("3 to update")
	up = f.Start("up")
	up.Says("Widget/db (", "generation")
	f.SetStatus(db, M{
		"observedGeneration": 2,
		"phase":              "Broken",
		"conditions":         L{tree.With(k8s.Condition("Ready", "False"), "bad token "+canary, "message")},
	})
	output += up.Fails("status.phase == 'Broken'", "bad token [secret]")

	f.Patch(k8s.Secret("db", nil), M{"stringData": M{"password": "second"}})
	f.SetStatus(db, k8s.ReadyAt(2))
	output += f.Up()
	f.Equal("second", f.SecretValue("copy", "password"))
	f.NotEqual(revision, f.SecretValue("copy", "revision"))
	f.NotContains(output+f.State(), canary)
}

func TestOperatorSecretWaitsWhereTheKubernetesProviderApplies(t *testing.T) {
	t.Parallel()
	db := operatorSecret(M{"manifest": k8s.Widget("db"), "secretName": "db", "readyWhen": L{"true"}})
	for name, declare := range map[string]func(f *harness.Fixture, kubeconfig string){
		"an explicit provider with an unknown kubeconfig": func(f *harness.Fixture, kubeconfig string) {
			f.Program(M{
				"bootstrap": resource.Provider(M{"kubeconfig": kubeconfig}),
				"cluster": resource.WithOption(
					resource.WaitFor(M{"manifest": k8s.Secret("cluster", M{"kubeconfig": kubeconfig})}),
					"provider",
					"${bootstrap}",
				),
				"k8s": kubernetesProvider(M{"kubeconfig": `${cluster.secretData["kubeconfig"]}`}),
				"db":  resource.WithOption(db, "providers", L{"${k8s}"}),
			})
		},
		"the stack's configuration": func(f *harness.Fixture, kubeconfig string) {
			f.Program(M{"db": db})
			f.Pulumi("config", "set", "--secret", "kubernetes:kubeconfig", kubeconfig)
		},
		"both providers": func(f *harness.Fixture, kubeconfig string) {
			f.Program(M{
				"k8s": kubernetesProvider(M{"kubeconfig": resource.Secret(kubeconfig)}),
				"own": resource.Provider(M{"kubeconfig": kubeconfig}),
				"db":  resource.WithOption(db, "providers", L{"${k8s}", "${own}"}),
			})
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := harness.New(t)
			f.Create(k8s.Secret("db", M{"password": "played"}))
			declare(f, f.Kubeconfig(f.NewProxy().URL(), "a-token"))
			f.Preview("kubewait:index:WaitForResource", "test.kubewait.dev/v1:Widget")
			f.Up()
			f.NotContains(f.State(), "a-token")
			f.UpChangesNothing()
			f.Empty(f.Proxy.Requests(), "the server in KUBECONFIG was used")
		})
	}
}

func TestOperatorSecretNeverReadsTheSecretOfANamesakeInAnotherCluster(t *testing.T) {
	f := harness.New(t)
	cluster := sandbox.StartBareCluster(t)
	other := harness.NewOn(t, cluster, nil)
	other.InstallCRDs(k8s.CRD(k8s.TestGroup, "Widget"))
	other.Create(
		k8s.Namespace(f.NS),
		k8s.InNamespace(f.NS, k8s.Widget("db")),
		k8s.InNamespace(f.NS, k8s.Secret("db", M{"password": "theirs"})),
	)
	declare := func(applying, waiting string) {
		f.Program(M{
			"k8s": kubernetesProvider(M{"kubeconfig": applying}), "own": resource.Provider(M{"kubeconfig": waiting}),
			"db": resource.WithOption(
				operatorSecret(M{"manifest": k8s.Widget("db"), "secretName": "db", "readyWhen": L{"true"}}),
				"providers",
				L{"${k8s}", "${own}"},
			),
		})
	}
	declare(f.DirectKubeconfig(), other.DirectKubeconfig())
	f.UpFails("the manifest would be applied on")
	f.Missing(k8s.Widget("db"))

	// Behind proxies, no certificate tells the two apart.
	declare(f.ProxyKubeconfig(), f.Kubeconfig(other.Proxy.URL(), ""))
	f.UpFails("failWhen `metadata.uid != ")
}

func TestOperatorSecretRefusesBeforeItWrites(t *testing.T) {
	f := harness.New(t)
	db := operatorSecret(M{"manifest": k8s.Widget("db"), "secretName": "db"})
	through := func(provider M) M { return M{"one": provider, "db": resource.WithOption(db, "providers", L{"${one}"})} }
	for expected, resources := range map[string]M{
		"cannot tell which Secret this Widget makes": {"db": operatorSecret(M{"manifest": k8s.Widget("db")})},
		"manifest.kind": {"db": operatorSecret(M{"manifest": M{"apiVersion": "v1"}})},
		"readyWhen[0]":  {"db": tree.With(db, L{"status.phase =="}, "properties", "readyWhen")},
		"pass a Kubernetes provider": {
			"one": resource.Provider(M{}),
			"db":  resource.WithOption(db, "provider", "${one}"),
		},
		"pass a kubewait provider":           through(kubernetesProvider(M{"cluster": "test"})),
		"no operator would see the manifest": through(kubernetesProvider(M{"renderYamlToDirectory": f.TempDir()})),
	} {
		f.Program(resources)
		f.UpFails(expected)
	}
	f.Empty(f.Writes())
}

func TestOperatorSecretPreviewsAManifestThatIsNotKnownYet(t *testing.T) {
	f := harness.New(t)
	f.Create(k8s.Secret("db", M{"password": "played"}))
	reading := func(manifest any) M {
		return operatorSecret(M{"manifest": manifest, "secretName": "db", "readyWhen": L{"true"}})
	}
	f.ProgramWithOutputs(M{
		"source": resource.WaitFor(M{
			"manifest":  tree.With(k8s.Widget("source"), k8s.Widget("whole"), "spec"),
			"readyWhen": L{"true"},
			"extract":   M{"spec": "spec"},
		}),
		"whole": reading(`${source.values["spec"]}`),
		"part":  reading(tree.With(k8s.Widget("part"), "${source.uid}", "metadata", "labels", "source")),
	}, M{"whole": `${whole.data["password"]}`})
	f.Regexp(`name\s*: "part"`, f.Preview())
	f.Up()
	f.Equal(M{"whole": "played"}, f.StackOutputs())
	f.Equal(f.UID(k8s.Widget("source")), f.Get(k8s.Widget("part"), "metadata", "labels", "source"))

	sandbox.NeedsControllerManager(t)
	f.Proxy.Reset()
	f.Destroy()
	f.WroteInOrder("DELETE widgets/part", "DELETE widgets/source")
}
