package chart

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"helm.sh/helm/v4/pkg/cli"
	"helm.sh/helm/v4/pkg/registry"
	repo "helm.sh/helm/v4/pkg/repo/v1"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/download"
)

// fromRepository downloads a chart by its name and version in a repository's index. saved may be nil.
func fromRepository(ctx context.Context, client download.Client, release Release, saved *repo.Entry) (packaged, error) {
	access, err := accessTo(release.Repo, client, release, saved)
	if errors.Is(err, download.ErrUnencrypted) {
		// An index cannot be pinned.
		return packaged{}, errors.New("its repository is http://, which anyone on the way can change; use https://")
	} else if err != nil {
		return packaged{}, err
	}
	index, err := access.index(ctx, release.Repo)
	if err != nil {
		return packaged{}, err
	}
	versions := index.Entries[release.Chart]
	if len(versions) == 0 {
		return packaged{}, fmt.Errorf("%s has no chart named %s", access.address, release.Chart)
	}
	entry, err := index.Get(release.Chart, release.Version)
	if err != nil {
		return packaged{}, fmt.Errorf("%s has no chart %s in version %s; its newest is %s",
			access.address, release.Chart, cmp.Or(release.Version, "*"), versions[0].Version)
	}
	return access.archive(ctx, entry)
}

var sha256Form = regexp.MustCompile(`^[0-9a-fA-F]{64}$`)

// archive downloads what an entry of the index names.
func (a access) archive(ctx context.Context, entry *repo.ChartVersion) (packaged, error) {
	if len(entry.URLs) == 0 {
		return packaged{}, fmt.Errorf("the index of %s has no URL for it", a.address)
	}
	location, err := repo.ResolveReferenceURL(a.address.URL.String(), entry.URLs[0])
	if err != nil {
		return packaged{}, fmt.Errorf("the index of %s has a URL for it that is not valid", a.address)
	}
	if registry.IsOCI(location) {
		// The repository's login is not for another server.
		return pull(ctx, a.client, Release{Chart: location, Version: entry.Version, Keyring: a.keyring})
	}
	if digest := strings.TrimPrefix(entry.Digest, "sha256:"); sha256Form.MatchString(digest) {
		location += "#sha256=" + digest
	} else if digest != "" {
		return packaged{}, fmt.Errorf("the index of %s has a digest for it that is not a SHA-256", a.address)
	}
	found, err := a.getArchive(ctx, location)
	if mismatch, ok := errors.AsType[download.MismatchError](err); ok {
		return packaged{}, fmt.Errorf("version %s in %s has sha256=%s, and the index says sha256=%s",
			entry.Version, a.address, mismatch.Found, mismatch.Pin)
	}
	return found, err
}

func fromURL(ctx context.Context, client download.Client, release Release) (packaged, error) {
	access, err := accessTo(release.Chart, client, release, nil)
	if err != nil {
		return packaged{}, err
	}
	return access.getArchive(ctx, release.Chart)
}

// access is the way to one server of charts.
type access struct {
	address            download.Address
	client             download.Client
	username, password string
	// logsInAnywhere is Helm's --pass-credentials.
	logsInAnywhere bool
	keyring        string
}

// accessTo takes the login from the release, from the URL, or from what `helm repo add` has saved. If saved is nil, it
// looks for that by the URL.
func accessTo(location string, client download.Client, release Release, saved *repo.Entry) (access, error) {
	address, err := download.Parse(location)
	if err != nil {
		return access{}, fmt.Errorf("its URL %w", err)
	}
	if saved == nil {
		if saved, err = savedFor(address); err != nil {
			return access{}, err
		}
	}
	found := access{address: address, client: client, keyring: release.Keyring}
	if saved != nil {
		found.username, found.password, found.logsInAnywhere = saved.Username, saved.Password, saved.PassCredentialsAll
		if found.client.TLS, err = tlsOf(saved, client.TLS); err != nil {
			return access{}, fmt.Errorf("Helm's repository %s: %w", saved.Name, err) //nolint:staticcheck // A name.
		}
	}
	if user := address.URL.User; user != nil {
		found.username = user.Username()
		found.password, _ = user.Password()
	}
	if release.Username != "" || release.Password != "" {
		found.username, found.password = release.Username, release.Password
	}
	return found, nil
}

// savedFor returns the saved repository with the longest URL that an address lies under, or nil.
func savedFor(address download.Address) (*repo.Entry, error) {
	known, err := knownRepositories()
	if err != nil {
		return nil, err
	}
	var best *repo.Entry
	longest := 0
	for _, entry := range known.Repositories {
		folder := strings.TrimSuffix(withoutCredentials(entry.URL), "/") + "/"
		if len(folder) > longest && strings.HasPrefix(address.String()+"/", folder) {
			best, longest = entry, len(folder)
		}
	}
	return best, nil
}

// getArchive also fetches the provenance file beside it, where that is to be verified.
func (a access) getArchive(ctx context.Context, location string) (found packaged, err error) {
	// Without it, a server of release assets answers with a description of the file.
	a.client.Accept = "application/gzip,application/octet-stream"
	if found.content, err = a.get(ctx, location); err != nil || a.keyring == "" {
		return found, err
	}
	// get has parsed it.
	beside, _ := url.Parse(location)
	beside.Path, beside.RawPath, beside.Fragment = beside.Path+".prov", "", ""
	if found.provenance, err = a.get(ctx, beside.String()); err != nil {
		return found, fmt.Errorf("`keyring` needs its provenance file: %w", err)
	}
	return found, nil
}

func (a access) get(ctx context.Context, location string) ([]byte, error) {
	address, err := download.Parse(location)
	if err != nil {
		return nil, fmt.Errorf("its URL %w", err)
	}
	if download.IsSameServer(address.URL, a.address.URL) || a.logsInAnywhere {
		address = address.WithLogin(a.username, a.password)
	}
	content, err := a.client.Get(ctx, address)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", address, err)
	}
	return content, nil
}

func (a access) index(ctx context.Context, repository string) (*repo.IndexFile, error) {
	a.client.AcceptGzip = true
	// accessTo has parsed the URL.
	location, _ := repo.ResolveReferenceURL(repository, "index.yaml")
	content, err := a.get(ctx, location)
	if err != nil {
		return nil, err
	}
	// Helm reads an index only from a file.
	folder, err := os.MkdirTemp("", "kubewait-index")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	path := filepath.Join(folder, "index.yaml")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		return nil, err
	}
	index, err := repo.LoadIndexFile(path)
	if err != nil {
		return nil, fmt.Errorf("%s is not a chart repository: its index.yaml: %w", a.address, errors.Unwrap(err))
	}
	return index, nil
}

// knownRepositories are those that `helm repo add` has saved.
func knownRepositories() (*repo.File, error) {
	known, err := repo.LoadFile(cli.New().RepositoryConfig)
	if errors.Is(err, fs.ErrNotExist) {
		return repo.NewFile(), nil
	}
	return known, err
}

// tlsOf adds a saved repository's settings to a configuration, which may be nil.
func tlsOf(entry *repo.Entry, given *tls.Config) (*tls.Config, error) {
	config := cmp.Or(given.Clone(), &tls.Config{})
	if entry.CAFile != "" && config.RootCAs == nil {
		// As in Helm, the saved authorities take the place of the system's.
		config.RootCAs = x509.NewCertPool()
	}
	config, err := trusting(config, entry.CAFile)
	if err != nil {
		return nil, err
	}
	config.InsecureSkipVerify = entry.InsecureSkipTLSVerify
	if entry.CertFile != "" {
		certificate, err := tls.LoadX509KeyPair(entry.CertFile, entry.KeyFile)
		if err != nil {
			return nil, err
		}
		config.Certificates = []tls.Certificate{certificate}
	}
	return config, nil
}

var login = regexp.MustCompile(`://[^/]*@`)

// withoutCredentials returns a URL with no login and no query.
func withoutCredentials(location string) string {
	location, _, _ = strings.Cut(location, "?")
	return login.ReplaceAllString(location, "://")
}
