package provider

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"strconv"
	"sync"

	p "github.com/pulumi/pulumi-go-provider"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// connection is the way to the cluster. It loads the kubeconfig on first use. An error in Configure would fail every
// later call, even the preview or the destroy that needs no cluster.
type connection struct {
	config config
	// isUnknown is set in a preview that cannot tell yet which cluster it is.
	isUnknown bool
	endpoint  func() (cluster.Endpoint, error)
	client    func() (*cluster.Client, error)

	otherCluster struct {
		read    sync.Once
		warning string
	}
}

func (c *connection) configure(_ context.Context, request p.ConfigureRequest) error {
	settings := settingsOf(request.Args)
	r := value.NewReader(settings)
	c.config = readConfig(r)
	c.isUnknown = value.HasUnknown([]any{settings["kubeconfig"], settings["context"]})
	c.endpoint = sync.OnceValues(func() (cluster.Endpoint, error) {
		if c.isUnknown {
			return cluster.Endpoint{}, errors.New("the provider's cluster is not known yet")
		}
		if err := manifest.Join(manifest.ProblemsOf(r)); err != nil {
			return cluster.Endpoint{}, err
		}
		return c.config.access.Load()
	})
	c.client = sync.OnceValues(func() (*cluster.Client, error) {
		endpoint, err := c.endpoint()
		if err != nil {
			return nil, err
		}
		return cluster.New(endpoint.Config, c.config.parallelism)
	})
	return nil
}

func (c *connection) defaultNamespace() string {
	if c.config.namespace != "" {
		return c.config.namespace
	}
	endpoint, _ := c.endpoint()
	return cmp.Or(endpoint.Namespace, "default")
}

// movedFrom reports whether the provider now points at another address than the one in a state.
func (c *connection) movedFrom(server string) bool {
	endpoint, err := c.endpoint()
	return err == nil && server != "" && server != endpoint.Server()
}

// deleteUnreachableVariables turn the setting on for one command. Refresh and destroy take the provider's settings from
// the state, which no `up` can change once the cluster has gone.
var deleteUnreachableVariables = []string{"KUBEWAIT_DELETE_UNREACHABLE", "PULUMI_K8S_DELETE_UNREACHABLE"}

// mayForget reports whether `deleteUnreachable` applies: the kubeconfig no longer has the cluster, or nothing answers.
func (c *connection) mayForget(ctx context.Context) bool {
	client, err := c.client()
	wanted := c.config.deleteUnreachable || slices.ContainsFunc(deleteUnreachableVariables, func(name string) bool {
		isSet, _ := strconv.ParseBool(os.Getenv(name))
		return isSet
	})
	return wanted && !errors.Is(ctx.Err(), context.Canceled) && (err != nil || client.SeemsGone())
}
