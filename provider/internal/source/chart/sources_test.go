package chart

import (
	"bytes"
	"encoding/pem"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ProtonMail/go-crypto/openpgp"
	"github.com/ProtonMail/go-crypto/openpgp/packet"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v4/pkg/provenance"
	"helm.sh/helm/v4/pkg/registry"
	repo "helm.sh/helm/v4/pkg/repo/v1"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/web"
)

// newRepository is onBlankMachine with git, in a repository that has the chart's 1.0.0 under a tag and then its 2.0.0.
func newRepository(t *testing.T) (location string, git func(...string) string) {
	path := os.Getenv("PATH")
	onBlankMachine(t)
	t.Setenv("PATH", path)
	git = func(arguments ...string) string {
		identity := []string{"-c", "user.name=test", "-c", "user.email=test@example.com"}
		output, err := exec.Command("git", append(identity, arguments...)...).CombinedOutput()
		require.NoError(t, err, string(output))
		return strings.TrimSpace(string(output))
	}
	git("init", "--initial-branch=main")
	for _, version := range []string{"1.0.0", "2.0.0"} {
		saveToDisk(t, web.Chart(version))
		git("add", "shop")
		git("commit", "--message", version)
		git("tag", "--annotate", "--message", version, "v"+version+"+build")
	}
	folder, err := os.Getwd()
	require.NoError(t, err)
	return "git+file://" + folder, git
}

func TestAChartLoadsFromGit(t *testing.T) {
	location, git := newRepository(t)
	first := git("rev-parse", "HEAD~1")
	t.Setenv("GIT_INDEX_FILE", filepath.Join(t.TempDir(), "missing", "index"))
	for query, version := range map[string]string{
		"": "2.0.0", "?ref=main": "2.0.0", "?ref=v1.0.0+build": "1.0.0",
		"?ref=" + first: "1.0.0", "?ref=" + first[:8]: "1.0.0",
	} {
		requireLoads(t, version, Release{Chart: location + "//shop" + query})
	}
	require.NotEmpty(t, Release{Chart: location + "//shop?ref=" + first}.publishedName())
	require.Empty(t, Release{Chart: location + "//shop?ref=main"}.publishedName())
}

func TestAChartLoadsFromAGitServerWithALogin(t *testing.T) {
	_, git := newRepository(t)
	git("update-server-info")
	files := http.StripPrefix("/charts.git", http.FileServer(http.Dir(git("rev-parse", "--absolute-git-dir"))))
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != serverPassword {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		files.ServeHTTP(w, r)
	}))
	defer server.Close()
	authority := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	saveToDisk(t, map[string]string{"ca.pem": string(authority)})

	const path = "/charts.git//shop?ref=v1.0.0+build"
	release := Release{Chart: "git+" + server.URL + path, Username: "deploy", Password: serverPassword}
	requireLoadFails(t, "certificate", release)
	release.CAFile = "ca.pem"
	requireLoads(t, "1.0.0", release)
	release.Username, release.Password = "", ""
	requireLoadFails(t, "403", release)
	release.Chart = "git+" + web.WithLogin(server.URL, "deploy", serverPassword) + path
	requireLoads(t, "1.0.0", release)
}

func TestAGitURLStaysText(t *testing.T) {
	location, git := newRepository(t)
	outside := filepath.Join(t.TempDir(), "private")
	saveToDisk(t, map[string]string{outside: "private"})
	require.NoError(t, os.Symlink(outside, "shop/templates/link.yaml"))
	git("add", "shop")
	git("commit", "--message", "link")
	for chart, cause := range map[string]string{
		location + "//shop":                        "leads out of its Git repository",
		location + "//shop?ref=v9":                 "cannot be fetched at v9",
		location + "//other":                       "has no other/Chart.yaml at HEAD",
		location + "//../shop":                     "must be inside the repository",
		location + "//shop?ref=--upload-pack=true": "must be a branch, a tag or a commit",
		location + "//shop?ref=main:other":         "must be a branch, a tag or a commit",
		location + "//shop?tag=v1":                 "takes only one ?ref=",
		"git+ext://true":                           "must start with git+https://",
		"git+ssh://-oProxyCommand=true/a":          "cannot start with a hyphen",
		"git+http://u:" + serverPassword + "@" + web.Start(t).Host() + "/a.git": "cannot be fetched",
	} {
		requireLoadFails(t, cause, Release{Chart: chart})
	}
}

func TestCAFileIsTrustedForARepositoryAndARegistry(t *testing.T) {
	onBlankMachine(t)
	charts, images := web.StartTLS(t), web.StartTLSRegistry(t)
	authority := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: charts.Certificate().Raw})
	saveToDisk(t, map[string]string{"ca.pem": string(authority), "other.pem": "text"})
	reference, _ := pushToRegistry(t, images)
	for _, release := range []Release{{Chart: "shop", Repo: publishIndex(t, charts, nil)}, {Chart: reference}} {
		requireLoadFails(t, "certificate", release)
		release.CAFile = "ca.pem"
		requireLoads(t, "2.0.0", release)
		release.CAFile = "other.pem"
		requireLoadFails(t, "other.pem holds no certificate", release)
	}
}

// newSigner saves a public key, and returns a function that signs the archive of 1.0.0 as Helm does.
func newSigner(t *testing.T, keyring string) func(archive string) string {
	key, err := openpgp.NewEntity("test", "", "test@example.com", &packet.Config{Algorithm: packet.PubKeyAlgoEdDSA})
	require.NoError(t, err)
	var public bytes.Buffer
	require.NoError(t, key.Serialize(&public))
	saveToDisk(t, map[string]string{keyring: public.String()})
	return func(archive string) string {
		signatory := provenance.Signatory{Entity: key}
		signed, err := signatory.ClearSign([]byte(archive), "shop-1.0.0.tgz", []byte("name: shop\n"))
		require.NoError(t, err)
		return signed
	}
}

func TestAKeyringVerifiesProvenance(t *testing.T) {
	onBlankMachine(t)
	sign := newSigner(t, "ours.gpg")
	newSigner(t, "theirs.gpg")
	packed := web.Archive(web.Chart("1.0.0"))
	charts, images := web.Start(t), web.StartRegistry(t)
	repository := publishIndex(t, charts, func(entry *repo.ChartVersion) { entry.Digest = "" })
	location := charts.Put("/charts/shop-1.0.0.tgz", packed)
	charts.Put("/charts/shop-1.0.0.tgz.prov", sign(packed))
	saveToDisk(t, map[string]string{"shop.tgz": packed, "shop.tgz.prov": sign(packed)})
	client, err := registry.NewClient(registry.ClientOptPlainHTTP())
	require.NoError(t, err)
	_, err = client.Push([]byte(packed), images.Host()+"/shop:1.0.0", registry.PushOptProvData([]byte(sign(packed))))
	require.NoError(t, err)

	for _, release := range []Release{
		{Chart: "shop.tgz"}, {Chart: location}, {Chart: "shop", Repo: repository, Version: "1.0.0"},
		{Chart: "oci://" + images.Host() + "/shop"},
	} {
		release.Keyring = "ours.gpg"
		requireLoads(t, "1.0.0", release)
		release.Keyring = "theirs.gpg"
		requireLoadFails(t, "its provenance cannot be verified with theirs.gpg", release)
	}
	saveToDisk(t, map[string]string{"shop.tgz.prov": sign(packed + "more")})
	requireLoadFails(t, "sha256 sum does not match", Release{Chart: "shop.tgz", Keyring: "ours.gpg"})
	requireLoadFails(t, "needs its provenance file", Release{Chart: "shop", Repo: repository, Keyring: "ours.gpg"})
	requireLoadFails(t, "this chart is a folder", Release{Chart: ".", Keyring: "ours.gpg"})
}

func TestADownloadAsksForAnArchiveAndOutlastsAnError(t *testing.T) {
	onBlankMachine(t)
	var tries atomic.Int32
	location := web.Start(t).Handle("/asset", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case tries.Add(1) == 1:
			w.WriteHeader(http.StatusServiceUnavailable)
		case strings.Contains(r.Header.Get("Accept"), "application/octet-stream"):
			web.File(web.Archive(web.Chart("1.0.0")))(w, r)
		}
	}))
	requireLoads(t, "1.0.0", Release{Chart: location})
}

func TestDependenciesAreFetchedByTheLockAndNotSaved(t *testing.T) {
	onBlankMachine(t)
	server := web.Start(t)
	repository := publishIndex(t, server, nil)
	dependencies := func(shop, base string) string {
		return "dependencies:\n- {name: shop, version: " + shop + ", repository: '" + repository + "'}\n" +
			"- {name: base, version: " + base + ", repository: 'file://../base'}\n"
	}
	saveToDisk(t, map[string]string{
		"app/Chart.yaml":        "apiVersion: v2\nname: app\nversion: 1.0.0\n" + dependencies("^1.0.0", "'*'"),
		"base/Chart.yaml":       "{apiVersion: v2, name: base, version: 0.1.0}",
		"base/templates/a.yaml": configMap("base"),
	})
	p := projectFor(t, nil)
	p.release.Chart = "app"
	p.Equal("1.3.0+build", dataOf(p.render(), "shop")["version"])

	saveToDisk(t, map[string]string{"app/Chart.lock": dependencies("1.2.0", "0.1.0")})
	objects := p.deploy()
	p.Equal("1.2.0", dataOf(objects, "shop")["version"])
	p.Contains(objects, "base")
	p.NoDirExists("app/charts")
	requests := len(server.Requests())
	p.True(p.try().IsKept)
	p.Len(server.Requests(), requests)

	saveToDisk(t, map[string]string{"app/Chart.lock": dependencies("2.0.0", "0.1.0")})
	p.ErrorContains(p.try().Err, "its Chart.lock does not have the shop that its Chart.yaml asks for")
}
