package tests

import (
	"net/http"
	"testing"
)

func TestAKubeconfigFromAnotherResourceIsTheOnlyOneUsed(t *testing.T) {
	f := newFixture(t)
	source, wanted := f.newProxy(), f.newProxy()
	f.NoError(wanted.Close())
	f.program(M{
		"bootstrap": explicitProvider(M{"kubeconfig": f.kubeconfig(source.URL(), "")}),
		"cluster":   option(waitFor(M{"manifest": secret("cluster", M{"kubeconfig": f.kubeconfig(wanted.URL(), "")})}), "provider", "${bootstrap}"),
		"late":      explicitProvider(M{"kubeconfig": `${cluster.secretData["kubeconfig"]}`}),
		"wait":      option(waitFor(M{"manifest": configMap("inside", M{})}), "provider", "${late}"),
	})
	f.preview()
	up := f.start("up")
	up.says("connection refused", wanted.URL())
	f.NoError(wanted.Listen())
	up.succeeds()

	f.exists(configMap("inside", nil))
	f.NotEmpty(wanted.Requests())
	f.Empty(f.proxy.Requests(), "the server in KUBECONFIG was used")
}

func TestRenamingReplacingAndNewCredentialsKeepTheObject(t *testing.T) {
	f := newFixture(t)
	kept, otherPort := configMap("kept", M{"a": "1"}), f.newProxy()
	program := func(name, server, token string) {
		f.program(M{
			"k8s": explicitProvider(M{"kubeconfig": f.kubeconfig(server, token)}),
			name:  option(waitFor(M{"manifest": kept}), "provider", "${k8s}"),
		})
	}
	program("first", f.proxy.URL(), "token-one")
	f.up()
	uid := f.uid(kept)

	program("second", f.proxy.URL(), "token-one")
	f.up("1 deleted")
	f.start("up", "--replace", "**::second").succeeds("1 replaced")
	program("second", f.proxy.URL(), "token-two")
	f.NotContains(f.up("1 updated"), "replace")
	f.NotContains(f.writes(), "DELETE configmaps/kept")
	f.NotContains(f.state(), "token-two")

	f.NoError(f.proxy.Close())
	f.proxy = otherPort
	program("second", otherPort.URL(), "token-two")
	f.NotContains(f.up(), "replace")
	f.Empty(f.writes())
	f.Equal(uid, f.uid(kept))

	f.destroy()
	f.missing(kept)
}

func TestAnotherClusterGetsTheObjectsAndTheOldOneLosesThem(t *testing.T) {
	f := newFixture(t)
	other := newFixtureOn(t, startCluster(t), nil)
	moved := configMap("moved", M{})
	for _, place := range []*fixture{f, other} {
		f.program(M{"k8s": explicitProvider(M{"kubeconfig": place.directKubeconfig()}), "wait": option(waitFor(M{"manifest": moved}), "provider", "${k8s}")})
		f.up()
		place.exists(moved)
	}
	f.missing(moved)
}

func TestABadKubeconfigIsAnErrorAndNeverAFallback(t *testing.T) {
	f := newFixture(t)
	for expected, settings := range map[string]M{
		"the kubeconfig is empty":            {"kubeconfig": ""},
		"nor the path of a file that exists": {"kubeconfig": "c2VjcmV0LXRleHQ"},
		"not a valid kubeconfig":             {"kubeconfig": "users: c2VjcmV0LXRleHQ\nclusters: ["},
		"nowhere":                            {"kubeconfig": f.kubeconfig(f.proxy.URL(), ""), "context": "nowhere"},
	} {
		f.program(M{"k8s": explicitProvider(settings), "wait": option(waitFor(M{"manifest": configMap("a", M{})}), "provider", "${k8s}")})
		f.NotContains(f.upFails(expected), "c2VjcmV0LXRleHQ")
	}
	f.Empty(f.proxy.Requests())
}

func TestPreviewNeedsNoCluster(t *testing.T) {
	f := newFixture(t)
	f.NoError(f.stack.SetKubeconfig(""))
	f.program(M{"wait": waitFor(M{"manifest": widget("a")}), "app": ordered(M{"objects": L{deployment("web"), widget("b")}})})
	f.preview("Deployment/default/web")
	f.upFails("no cluster is configured")
}

func TestUnreachableNeverMeansGone(t *testing.T) {
	f := newFixture(t)
	owned := configMap("owned", M{})
	program := func(deleteUnreachable bool) {
		f.program(M{
			"k8s":      explicitProvider(M{"deleteUnreachable": deleteUnreachable, "parallelism": 2}),
			"owner":    option(waitFor(M{"manifest": owned, "timeout": briefTimeout}), "provider", "${k8s}"),
			"observer": option(waitFor(M{"target": targetOf(owned)}), "provider", "${k8s}"),
		})
	}
	program(false)
	f.up()
	f.NoError(f.proxy.Close())
	f.start("refresh").fails("connection refused")
	f.start("destroy").fails("connection refused")
	f.NotNil(f.outputsOf("owner"))
	f.Nil(f.outputsOf("observer"), "an observer needs no cluster to be destroyed")

	f.NoError(f.proxy.Listen())
	program(true)
	f.up()
	f.proxy.Intercept(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		refuse(w, http.StatusUnauthorized, "token expired")
	})
	f.start("destroy").fails("token expired")
	f.NotNil(f.outputsOf("owner"))

	f.NoError(f.proxy.Close())
	f.destroy("deleteUnreachable")
	f.Nil(f.outputsOf("owner"))
	f.exists(owned)
}
