package cluster

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
)

// Capabilities returns the server's version, and its APIs both as "apps/v1" and as "apps/v1/Deployment". As with Helm,
// an aggregated API that is down has its version listed, and none of its kinds.
func (c *Client) Capabilities(ctx context.Context) (version string, apis []string, err error) {
	// Every server has these paths, so a 404 is a gateway's.
	isFromGateway := func(err error) bool { return errors.Is(err, errNoCoreAPI) || apierrors.IsNotFound(err) }
	err = c.persist(ctx, isFromGateway, func() (err error) {
		version, apis, err = c.capabilities(ctx)
		if err == nil && !slices.Contains(apis, "v1/ConfigMap") {
			return errNoCoreAPI
		}
		return err
	})
	return version, apis, err
}

// errNoCoreAPI comes of a 404 for /api, which client-go takes for an answer.
var errNoCoreAPI = errors.New("the server does not list the kinds of v1")

// persist repeats a read of a rendering for a while, as long as the server is there and its error is of a sort that
// passes.
func (c *Client) persist(ctx context.Context, alsoPasses func(error) bool, read func() error) error {
	backoff := NewBackoff(LongestPause)
	for started := time.Now(); ; Pause(ctx, backoff) {
		err := read()
		mayPass := c.mayPassSoon(err) || alsoPasses(err)
		if !mayPass || ctx.Err() != nil || time.Since(started) > glanceLimit {
			return err
		}
	}
}

func (c *Client) capabilities(ctx context.Context) (version string, apis []string, err error) {
	var asking errgroup.Group
	asking.Go(func() (err error) {
		defer panics.Recover(ctx, &err)
		return c.read(ctx, func(ctx context.Context) error {
			info, err := c.discovery.ServerVersionWithContext(ctx)
			if err == nil {
				version = info.GitVersion
			}
			return err
		})
	})
	err = c.read(ctx, func(ctx context.Context) error {
		groups, lists, err := c.discovery.ServerGroupsAndResourcesWithContext(ctx)
		if err != nil && !IsPartialDiscovery(err) {
			return err
		}
		for _, group := range groups {
			for _, served := range group.Versions {
				apis = append(apis, served.GroupVersion)
			}
		}
		for _, list := range lists {
			for _, resource := range list.APIResources {
				apis = append(apis, list.GroupVersion+"/"+resource.Kind)
			}
		}
		return nil
	})
	err = cmp.Or(asking.Wait(), err)
	return version, apis, err
}

// Find returns the objects that a target matches. A kind that is not served has none.
func (c *Client) Find(ctx context.Context, target manifest.Target) (found []*unstructured.Unstructured, err error) {
	err = c.persist(ctx, func(error) bool { return false }, func() (err error) {
		found, err = c.find(ctx, target)
		return err
	})
	return found, err
}

func (c *Client) find(ctx context.Context, target manifest.Target) ([]*unstructured.Unstructured, error) {
	kind, err := c.Kind(ctx, target)
	switch {
	case IsNoKind(err):
		return nil, nil
	case err != nil:
		return nil, err
	case target.Name == "":
		return c.List(ctx, kind, target)
	case kind.Namespaced && target.Namespace == "":
		return nil, nil
	}
	object, err := c.Get(ctx, kind, target.ID)
	if object == nil {
		return nil, err
	}
	return []*unstructured.Unstructured{object}, nil
}
