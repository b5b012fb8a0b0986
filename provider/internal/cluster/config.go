package cluster

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // kubeconfigs with an OIDC auth provider
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

// Access says how to reach a cluster.
type Access struct {
	// Kubeconfig is contents, a path or a path list. Nil means client-go's usual rules.
	Kubeconfig *string
	Context    string
}

// Endpoint is a loaded kubeconfig.
type Endpoint struct {
	Config *rest.Config
	// Namespace is that of the context, or "default".
	Namespace string
}

// Load reads the kubeconfig and makes no request. Its errors never quote the input, which is secret.
func (a Access) Load() (Endpoint, error) {
	overrides := &clientcmd.ConfigOverrides{CurrentContext: a.Context}
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	loader := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, overrides)
	if a.Kubeconfig != nil {
		parsed, err := parseKubeconfig(*a.Kubeconfig)
		if err != nil {
			return Endpoint{}, err
		}
		if cmp.Or(a.Context, parsed.CurrentContext) == "" {
			return Endpoint{}, errors.New("the kubeconfig has no current-context; set `context`")
		}
		// Unlike the deferred loader, this one never falls back on in-cluster credentials.
		loader = clientcmd.NewNonInteractiveClientConfig(*parsed, a.Context, overrides, nil)
	}
	config, err := loader.ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return Endpoint{}, errors.New("no cluster is configured; " +
			"set the kubewait provider's `kubeconfig`, or KUBECONFIG")
	}
	if err != nil {
		return Endpoint{}, fmt.Errorf("the kubeconfig is not usable: %w", err)
	}
	namespace, _, err := loader.Namespace()
	return Endpoint{config, namespace}, err
}

func parseKubeconfig(text string) (*clientcmdapi.Config, error) {
	switch trimmed := strings.TrimSpace(text); {
	case trimmed == "":
		return nil, errors.New("the kubeconfig is empty; leave it unset to use KUBECONFIG or ~/.kube/config")
	case isPath(trimmed):
		return readKubeconfigs(filepath.SplitList(trimmed))
	}
	parsed, err := clientcmd.Load([]byte(text))
	if err != nil {
		return nil, errors.New("the kubeconfig's contents are not a valid kubeconfig")
	}
	return parsed, nil
}

func isPath(kubeconfig string) bool {
	trimmed := strings.TrimSpace(kubeconfig)
	return !strings.Contains(trimmed, "\n") && !strings.HasPrefix(trimmed, "{")
}

// UnchosenContextOf names a context that leads to a server, if it is a file's current-context that picks the cluster.
// It is "" if there is none, or if the access itself has made the choice.
func (a Access) UnchosenContextOf(server string) string {
	if a.Context != "" || (a.Kubeconfig != nil && !isPath(*a.Kubeconfig)) {
		return ""
	}
	load := clientcmd.NewDefaultClientConfigLoadingRules().Load
	if a.Kubeconfig != nil {
		load = func() (*clientcmdapi.Config, error) { return parseKubeconfig(*a.Kubeconfig) }
	}
	config, err := load()
	if err != nil {
		return ""
	}
	for _, name := range slices.Sorted(maps.Keys(config.Contexts)) {
		if cluster := config.Clusters[config.Contexts[name].Cluster]; cluster != nil && cluster.Server == server {
			return name
		}
	}
	return ""
}

func readKubeconfigs(paths []string) (*clientcmdapi.Config, error) {
	for i, path := range paths {
		if rest, ok := strings.CutPrefix(path, "~/"); ok {
			home, _ := os.UserHomeDir()
			paths[i] = filepath.Join(home, rest)
		}
		if _, err := os.Stat(paths[i]); err != nil {
			return nil, errors.New("the kubeconfig is neither kubeconfig contents nor the path of a file that exists")
		}
	}
	parsed, err := (&clientcmd.ClientConfigLoadingRules{Precedence: paths}).Load()
	if err != nil {
		return nil, errors.New("the file that the kubeconfig names is not a readable kubeconfig")
	}
	return parsed, nil
}

// Server is the API server's URL, without credentials.
func (e Endpoint) Server() string {
	parsed, err := url.Parse(e.Config.Host)
	if err != nil || parsed.User == nil {
		return e.Config.Host
	}
	parsed.User = nil
	return parsed.String()
}

// ProvablyDiffers reports whether two endpoints are different clusters. A new address alone is no
// proof: a tunnel or a new port has the same certificate authority.
func (e Endpoint) ProvablyDiffers(other Endpoint) bool {
	ours, theirs := e.authority(), other.authority()
	return e.Server() != other.Server() && len(ours) > 0 && len(theirs) > 0 && !bytes.Equal(ours, theirs)
}

func (e Endpoint) authority() []byte {
	config := rest.CopyConfig(e.Config)
	if rest.LoadTLSFiles(config) != nil {
		return nil
	}
	return bytes.TrimSpace(config.CAData)
}
