// Package connection turns the provider's settings into the way to its cluster, and guards against the wrong cluster.
package connection

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"sync"

	p "github.com/pulumi/pulumi-go-provider"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// tree is a property map as marked JSON.
type tree = map[string]any

// Connection is the way to the cluster. It loads the kubeconfig on first use. An error in Configure would fail every
// later call, even the preview or the destroy that needs no cluster.
type Connection struct {
	Config Config
	// IsUnknown is set in a preview that cannot tell yet which cluster it is.
	IsUnknown bool
	Endpoint  func() (cluster.Endpoint, error)
	Client    func() (*cluster.Client, error)

	otherCluster struct {
		read    sync.Once
		warning string
	}
	// These tell the user, once in a command, of a cluster that no setting has chosen.
	warned, noted sync.Once
}

// Configure takes the checked settings.
func (c *Connection) Configure(_ context.Context, request p.ConfigureRequest) error {
	settings := settingsOf(request.Args)
	r := value.NewReader(settings)
	c.Config = readConfig(r)
	c.IsUnknown = value.HasUnknown([]any{settings["kubeconfig"], settings["context"]})
	c.Endpoint = sync.OnceValues(func() (cluster.Endpoint, error) {
		if c.IsUnknown {
			return cluster.Endpoint{}, errors.New("the provider's cluster is not known yet")
		}
		if err := manifest.Join(manifest.ProblemsOf(r)); err != nil {
			return cluster.Endpoint{}, err
		}
		return c.Config.access.Load()
	})
	c.Client = sync.OnceValues(func() (*cluster.Client, error) {
		endpoint, err := c.Endpoint()
		if err != nil {
			return nil, err
		}
		return cluster.New(endpoint.Config, c.Config.parallelism)
	})
	return nil
}

// DefaultNamespace is that of the settings, or else of the kubeconfig.
func (c *Connection) DefaultNamespace() string {
	if c.Config.Namespace != "" {
		return c.Config.Namespace
	}
	endpoint, _ := c.Endpoint()
	return cmp.Or(endpoint.Namespace, "default")
}

// MovedFrom reports whether the provider now points at another address than the one in a state.
func (c *Connection) MovedFrom(server string) bool {
	endpoint, err := c.Endpoint()
	return err == nil && server != "" && server != endpoint.Server()
}

// deleteUnreachableVariables turn the setting on for one command. Refresh and destroy take the provider's settings from
// the state, which no `up` can change once the cluster has gone.
var deleteUnreachableVariables = []string{"KUBEWAIT_DELETE_UNREACHABLE", "PULUMI_K8S_DELETE_UNREACHABLE"}

// MayForget reports whether `deleteUnreachable` applies: the kubeconfig no longer has the cluster, or nothing answers.
func (c *Connection) MayForget(ctx context.Context) bool {
	client, err := c.Client()
	wanted := c.Config.deleteUnreachable || slices.ContainsFunc(deleteUnreachableVariables, func(name string) bool {
		isSet, _ := strconv.ParseBool(os.Getenv(name))
		return isSet
	})
	return wanted && !errors.Is(ctx.Err(), context.Canceled) && (err != nil || client.SeemsGone())
}

// CheckSameCluster compares a Kubernetes provider's cluster with ours, as far as is possible before any write.
// The wait's test of the UID catches the rest.
func (c *Connection) CheckSameCluster(theirs tree) error {
	if theirs["cluster"] != nil || value.HasUnknown([]any{theirs["kubeconfig"], theirs["context"]}) {
		return nil
	}
	applying, theirErr := readConfig(value.NewReader(theirs)).access.Load()
	waiting, ourErr := c.Endpoint()
	if theirErr == nil && ourErr == nil && applying.ProvablyDiffers(waiting) {
		return fmt.Errorf("the manifest would be applied on %s, and waited for on %s; "+
			"pass only the Kubernetes provider in the `providers` option", applying.Server(), waiting.Server())
	}
	return nil
}
