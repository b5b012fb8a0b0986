package chart

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"

	"github.com/Masterminds/semver/v3"
	helmchart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/provenance"
	"helm.sh/helm/v4/pkg/registry"
	repo "helm.sh/helm/v4/pkg/repo/v1"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/download"
)

// load fetches a release's chart. One from a folder or from Git may lack subcharts that addDependencies fetches.
func load(ctx context.Context, client download.Client, release Release) (*helmchart.Chart, error) {
	loaded, err := locate(ctx, client, release)
	if err != nil {
		return nil, err
	}
	if kind := loaded.Metadata.Type; kind != "" && kind != "application" {
		return nil, fmt.Errorf("is a %s chart, which cannot be installed", kind)
	}
	return loaded, nil
}

func locate(ctx context.Context, client download.Client, release Release) (*helmchart.Chart, error) {
	release, saved, err := release.resolved()
	if err != nil {
		return nil, err
	}
	if client.TLS, err = trusting(client.TLS, release.CAFile); err != nil {
		return nil, fmt.Errorf("`caFile`: %w", err)
	}
	info, statErr := os.Stat(release.Chart)
	isFolder := release.Repo == "" && statErr == nil && info.IsDir()
	switch {
	case release.Keyring != "" && (isFolder || isGit(release.Chart)):
		return nil, errors.New("`keyring` verifies an archive, and this chart is a folder")
	case isFolder:
		return fromFolder(release.Chart, "")
	case isGit(release.Chart):
		return fromGit(ctx, release)
	}

	found, err := fetchArchive(ctx, client, release, saved)
	if err != nil {
		return nil, err
	}
	loaded, err := loader.LoadArchive(bytes.NewReader(found.content))
	if err != nil {
		return nil, fmt.Errorf("its archive cannot be loaded: %w", err)
	}
	// An archive is whole. What it named elsewhere would not be what its digest or its signature covers.
	for _, wanted := range loaded.Metadata.Dependencies {
		if !isVendored(wanted.Name, loaded) {
			return nil, errNotVendored(wanted.Name)
		}
	}
	if release.Keyring != "" {
		err = found.verify(release.Keyring, loaded.Metadata)
	}
	return loaded, err
}

// packaged is a chart's archive.
type packaged struct {
	content []byte
	// provenance is fetched only for a release with a keyring.
	provenance []byte
}

// fetchArchive takes a resolved release.
func fetchArchive(
	ctx context.Context, client download.Client, release Release, saved *repo.Entry,
) (found packaged, err error) {
	switch {
	case release.Repo != "":
		return fromRepository(ctx, client, release, saved)
	case registry.IsOCI(release.Chart):
		return pull(ctx, client, release)
	case download.IsURL(release.Chart):
		return fromURL(ctx, client, release)
	}
	if found.content, err = os.ReadFile(release.Chart); err == nil && release.Keyring != "" {
		found.provenance, err = os.ReadFile(release.Chart + ".prov")
	}
	return found, err
}

// verify checks that one of the keys has signed this very archive, under the name that `helm package` gives it.
func (p packaged) verify(keyring string, metadata *helmchart.Metadata) error {
	keys, err := provenance.NewFromKeyring(keyring, "")
	if err != nil {
		return fmt.Errorf("`keyring` %s cannot be read: %w", keyring, err)
	}
	if _, err := keys.Verify(p.content, p.provenance, metadata.Name+"-"+metadata.Version+".tgz"); err != nil {
		return fmt.Errorf("its provenance cannot be verified with %s: %w", keyring, err)
	}
	return nil
}

// trusting returns a TLS configuration that also trusts the authorities in a file. The file may be "".
func trusting(config *tls.Config, caFile string) (*tls.Config, error) {
	if caFile == "" {
		return config, nil
	}
	authorities, err := os.ReadFile(caFile)
	if err != nil {
		return nil, err
	}
	config = cmp.Or(config.Clone(), &tls.Config{})
	if config.RootCAs != nil {
		config.RootCAs = config.RootCAs.Clone()
	} else if config.RootCAs, err = x509.SystemCertPool(); err != nil {
		return nil, err
	}
	if !config.RootCAs.AppendCertsFromPEM(bytes.TrimPrefix(authorities, []byte("\ufeff"))) {
		return nil, fmt.Errorf("%s holds no certificate in PEM form", caFile)
	}
	return config, nil
}

// resolved returns the release with Repo set only for a repository that has an index. For `alias/name`, it also
// returns what `helm repo add` has saved under the alias.
func (r Release) resolved() (Release, *repo.Entry, error) {
	switch {
	case r.Repo != "" && download.IsURL(r.Chart):
		return r, nil, errors.New("`repo` is set, so `chart` must be a name in it, and not a URL")
	case registry.IsOCI(r.Repo):
		r.Repo, r.Chart = "", strings.TrimSuffix(r.Repo, "/")+"/"+r.Chart
		return r, nil, nil
	case r.Repo != "" && !download.IsURL(r.Repo):
		return r, nil, errors.New("`repo` must be an https:// or oci:// URL; for an alias, `chart` is alias/name")
	case r.Repo != "" || download.IsURL(r.Chart):
		return r, nil, nil
	}
	if _, err := os.Stat(r.Chart); !errors.Is(err, fs.ErrNotExist) {
		return r, nil, nil
	}
	known, err := knownRepositories()
	if err != nil {
		return r, nil, err
	}
	alias, name, _ := strings.Cut(r.Chart, "/")
	saved := known.Get(alias)
	if saved == nil || name == "" {
		return r, nil, fmt.Errorf("there is no folder or archive %s; for a chart in a repository, set `repo`", r.Chart)
	}
	r.Repo, r.Chart = saved.URL, name
	return r, saved, nil
}

// publishedName names a chart that has one exact version in a repository or a registry, or is a commit, and so is
// taken never to change. It is "" for any other.
func (r Release) publishedName() string {
	r, _, err := r.resolved()
	isExact := r.Repo != "" && isOneVersion(r.Version)
	if registry.IsOCI(r.Chart) {
		_, tag, _ := strings.Cut(path.Base(r.Chart), ":")
		isExact = isOneVersion(cmp.Or(r.Version, tag)) || strings.Contains(path.Base(r.Chart), "@")
	}
	if isGit(r.Chart) {
		source, err := parseGit(r.Chart)
		if err != nil || !fullCommit.MatchString(source.ref) {
			return ""
		}
		return withoutCredentials(r.Chart) + " " + source.ref
	}
	if err != nil || !isExact {
		return ""
	}
	return strings.Join([]string{withoutCredentials(r.Repo), withoutCredentials(r.Chart), r.Version}, " ")
}

func isOneVersion(text string) bool {
	_, err := semver.StrictNewVersion(strings.TrimPrefix(text, "v"))
	return err == nil
}
