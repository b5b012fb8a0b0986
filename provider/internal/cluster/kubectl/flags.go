// Package kubectl gives a command kubectl's connection flags, and its names for kinds.
package kubectl

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Flags say which cluster to reach, as whom, and in which namespace.
type Flags struct {
	config *genericclioptions.ConfigFlags
}

// NewFlags adds them to a command's.
func NewFlags(flags *pflag.FlagSet) Flags {
	config := genericclioptions.NewConfigFlags(true)
	config.AddFlags(flags)
	return Flags{config}
}

// Connect makes no request.
func (f Flags) Connect() (*cluster.Client, error) {
	config, err := f.config.ToRESTConfig()
	if err != nil {
		return nil, err
	}
	// With nothing to go by, kubectl tries a port of this machine.
	if loaded, _ := f.config.ToRawKubeConfigLoader().RawConfig(); len(loaded.Clusters) == 0 &&
		*f.config.APIServer == "" && config.Host == clientcmd.ClusterDefaults.Server {
		return nil, errors.New("no cluster is configured; set --kubeconfig, or KUBECONFIG")
	}
	return cluster.New(config, 0)
}

// Namespace returns that of the flag, or else of the context.
func (f Flags) Namespace() (string, error) {
	namespace, _, err := f.config.ToRawKubeConfigLoader().Namespace()
	if clientcmd.IsEmptyConfig(err) {
		return metav1.NamespaceDefault, nil
	}
	if err != nil {
		return "", err
	}
	if err := manifest.CheckNamespace(namespace); err != nil {
		return "", fmt.Errorf("--namespace %w", err)
	}
	return namespace, nil
}

// Contexts lists those of the kubeconfig.
func (f Flags) Contexts() []string {
	// A kubeconfig that cannot be read has none.
	loaded, _ := f.config.ToRawKubeConfigLoader().RawConfig()
	return slices.Sorted(maps.Keys(loaded.Contexts))
}

// ErrNoType means that the server has no kind by a name.
var ErrNoType = errors.New("the server has no such type")

// Resolve points at the kind that kubectl takes a TYPE for, such as deploy, Deployment or deployments.v1.apps.
// The target is in the namespace, if that kind is namespaced.
func (f Flags) Resolve(text, namespace string) (manifest.Target, error) {
	mapper, err := f.config.ToRESTMapper()
	if err != nil {
		return manifest.Target{}, err
	}
	versioned, unversioned := schema.ParseResourceArg(strings.ToLower(text))
	kind, err := mapper.KindFor(value.Or(versioned, unversioned.WithVersion("")))
	if meta.IsNoMatchError(err) && versioned != nil {
		kind, err = mapper.KindFor(unversioned.WithVersion(""))
	}
	if meta.IsNoMatchError(err) {
		meta.MaybeResetRESTMapper(mapper)
		return manifest.Target{}, fmt.Errorf("%q: %w", text, ErrNoType)
	}
	if err != nil {
		return manifest.Target{}, err
	}
	mapping, err := mapper.RESTMapping(kind.GroupKind(), kind.Version)
	if err != nil {
		return manifest.Target{}, err
	}
	if mapping.Scope.Name() != meta.RESTScopeNameNamespace {
		namespace = ""
	}
	id := manifest.ID{Group: kind.Group, Kind: kind.Kind, Namespace: namespace}
	return manifest.Target{ID: id, Version: kind.Version}, nil
}
