package connection

import (
	"context"
	"errors"
	"fmt"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/program"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
)

const (
	inheritKey = "inheritKubernetesConfig"
	setOwn     = "set kubewait:kubeconfig or kubewait:context to the same cluster"
)

// inheritKubernetesConfig adds to a provider's inputs the stack's kubernetes:kubeconfig and kubernetes:context,
// if they ask for that. It runs in CheckConfig, so the settings are stored with the provider. A refresh or a destroy
// then goes where the last `up` went, whatever the stack's configuration says by then.
func inheritKubernetesConfig(request p.CheckRequest) (p.CheckRequest, []p.CheckFailure) {
	r := value.NewReader(properties.Tree(request.Inputs))
	if value.Or(r.Bool(inheritKey), false) && !r.Has("kubeconfig") {
		inputs, err := inheritFrom(program.ReadKubernetesConfig(".", request.Urn), request.Inputs)
		if err != nil {
			r.Problemf(inheritKey, "%v; in its place, %s", err, setOwn)
		}
		request.Inputs = inputs
	}
	return request, resources.CheckFailures(manifest.ProblemsOf(r), nil)
}

// inheritFrom fills in the settings that a provider's inputs lack. It fails where that could mean the wrong cluster.
func inheritFrom(c program.KubernetesConfig, inputs property.Map) (property.Map, error) {
	switch {
	case c.Unusable != "":
		return inputs, errors.New(c.Unusable)
	case c.Incomplete != "" && c.Settings["kubeconfig"] == nil:
		return inputs, errors.New(c.Incomplete)
	}
	for key, text := range value.Texts(c.Settings) {
		if inputs.Get(key).IsNull() {
			inputs = inputs.Set(key, property.New(text))
		}
	}
	return inputs, nil
}

func (c *Connection) isAmbient() bool { return c.Config.access == cluster.Access{} && !c.IsUnknown }

// OtherClusterWarning says how the stack's configuration sends pulumi-kubernetes elsewhere, or is "". That is the same
// for every resource, so the files are read once.
func (c *Connection) OtherClusterWarning(urn resource.URN) string {
	c.otherCluster.read.Do(func() {
		if ours, err := c.Endpoint(); c.isAmbient() && err == nil {
			c.otherCluster.warning = warningFor(program.ReadKubernetesConfig(".", urn), ours.Server())
		}
	})
	return c.otherCluster.warning
}

// WarnOfOtherCluster is for the resources that exist, which stay where they are.
func (c *Connection) WarnOfOtherCluster(ctx context.Context, urn resource.URN) {
	c.warned.Do(func() {
		if warning := c.OtherClusterWarning(urn); warning != "" {
			p.GetLogger(ctx).Warning(warning)
		}
	})
}

// CheckMayCreate refuses to put a new resource on the ambient cluster while the stack's configuration names another.
func (c *Connection) CheckMayCreate(urn resource.URN) error {
	if warning := c.OtherClusterWarning(urn); warning != "" {
		return errors.New(warning + ". Nothing was written")
	}
	return nil
}

// CheckNotSwitched refuses to follow `kubectl config use-context`. A cluster that has been rebuilt, or has a new
// address, is not that: the kubeconfig then no longer has the old one.
func (c *Connection) CheckNotSwitched(appliedOn string) error {
	if !c.MovedFrom(appliedOn) {
		return nil
	}
	earlier := c.Config.access.UnchosenContextOf(appliedOn)
	if earlier == "" {
		return nil
	}
	current, _ := c.Endpoint()
	return fmt.Errorf("this resource is on %s, in the kubeconfig's context %q, and the current context leads to %s. "+
		"Switch back, or set the provider's `context` to the one that you mean. Nothing was written",
		appliedOn, earlier, current.Server())
}

// warningFor returns "" if the settings name no cluster, or the one at a server.
func warningFor(c program.KubernetesConfig, server string) string {
	ambient := fmt.Sprintf("kubewait uses the ambient kubeconfig (%s)", server)
	if c.Unusable != "" {
		return fmt.Sprintf("%s, and pulumi-kubernetes may use another cluster: %s. To be sure, %s",
			ambient, c.Unusable, setOwn)
	}
	if len(c.Settings) == 0 {
		return ""
	}
	elsewhere := "a cluster that is not in reach from here"
	if theirs, err := readConfig(value.NewReader(c.Settings)).access.Load(); err == nil {
		elsewhere = theirs.Server()
	}
	if elsewhere == server {
		return ""
	}
	return fmt.Sprintf("%s, but the stack's kubernetes:kubeconfig or kubernetes:context names %s. "+
		"To follow it, add `kubewait:%s: true` to the stack's config, or that setting to an explicit provider. "+
		"To use the ambient one, name it in kubewait:context", ambient, elsewhere, inheritKey)
}

// NoteAmbientServer says in the preview of a create where its objects will go. An explicit Kubernetes provider
// cannot be seen from here, so only the user can tell whether that is the cluster of the rest of the program.
func (c *Connection) NoteAmbientServer(ctx context.Context) {
	if !c.isAmbient() {
		return
	}
	c.noted.Do(func() {
		if endpoint, err := c.Endpoint(); err == nil {
			p.GetLogger(ctx).Info(fmt.Sprintf("kubewait will use %s, from the ambient kubeconfig, "+
				"since its provider has no `kubeconfig` or `context`", endpoint.Server()))
		}
	})
}
