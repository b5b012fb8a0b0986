package chart

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"helm.sh/helm/v4/pkg/cli"
	"helm.sh/helm/v4/pkg/registry"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/download"
)

// pull downloads a chart from an OCI registry. With no login of the release's, Helm's and then Docker's are used.
func pull(ctx context.Context, client download.Client, release Release) (packaged, error) {
	reference, err := url.Parse(release.Chart)
	if err != nil || reference.User != nil || reference.RawQuery != "" {
		return packaged{}, errors.New("is not of the form oci://host/path; a login goes in `username` and `password`")
	}
	// Helm would go on with no login.
	if (release.Username == "") != (release.Password == "") {
		return packaged{}, errors.New("a login to a registry needs both `username` and `password`")
	}
	options := []registry.ClientOption{
		registry.ClientOptHTTPClient(&http.Client{Transport: client.Transport(ctx)}),
		registry.ClientOptCredentialsFile(cli.New().RegistryConfig),
		registry.ClientOptBasicAuth(release.Username, release.Password),
		registry.ClientOptEnableCache(true),
	}
	archive, err := pullWith(options, *reference, release)
	// As with Docker, a registry on this machine needs no TLS.
	if errors.Is(err, http.ErrSchemeMismatch) && download.IsLoopback(reference) {
		archive, err = pullWith(append(options, registry.ClientOptPlainHTTP()), *reference, release)
	}
	if err != nil {
		return packaged{}, fmt.Errorf("%s: %w", reference, download.Cause(err))
	}
	return archive, nil
}

func pullWith(options []registry.ClientOption, reference url.URL, release Release) (packaged, error) {
	client, err := registry.NewClient(options...)
	if err != nil {
		return packaged{}, err
	}
	_, resolved, err := client.ValidateReference(reference.String(), release.Version, &reference)
	if err != nil {
		return packaged{}, err
	}
	pulled, err := client.Pull(strings.TrimPrefix(resolved.String(), registry.OCIScheme+"://"),
		registry.PullOptWithProv(release.Keyring != ""))
	if err != nil {
		return packaged{}, err
	}
	return packaged{content: pulled.Chart.Data, provenance: pulled.Prov.Data}, nil
}
