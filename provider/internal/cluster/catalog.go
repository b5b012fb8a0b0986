package cluster

import (
	"context"
	"slices"

	"golang.org/x/sync/singleflight"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// catalog is the kinds of one group and version, as one answer of the server listed them.
type catalog struct {
	kinds []Kind
	// serial numbers the requests in the order in which they were sent.
	serial int64
}

func (c catalog) find(name string) (Kind, bool) {
	if i := slices.IndexFunc(c.kinds, func(kind Kind) bool { return kind.Name == name }); i >= 0 {
		return c.kinds[i], true
	}
	return Kind{}, false
}

// kindInVersion finds a kind in one version. A hit may come from any catalog. A miss counts as proof that an object
// is gone, so it comes only from a request that was sent after this call began.
func (c *Client) kindInVersion(ctx context.Context, target manifest.Target, version string) (Kind, error) {
	groupVersion := schema.GroupVersion{Group: target.Group, Version: version}
	began := c.lastSerial.Load()
	known := c.catalogs.get(groupVersion)
	for {
		if kind, found := known.find(target.Kind); found {
			return kind, nil
		}
		if known.serial > began {
			return Kind{}, noKind(target, known.kinds)
		}
		var err error
		if known, err = c.catalogAfter(ctx, groupVersion, known.serial); err != nil {
			return Kind{}, err
		}
	}
}

// catalogAfter fetches a catalog that is newer than serial. Callers share one request, so one that joins late
// may get the catalog that it has already.
func (c *Client) catalogAfter(ctx context.Context, groupVersion schema.GroupVersion, serial int64) (catalog, error) {
	select {
	case <-ctx.Done():
		return catalog{}, ctx.Err()
	case result := <-c.askForCatalog(ctx, groupVersion, serial):
		return result.Val.(catalog), result.Err
	}
}

func (c *Client) askForCatalog(
	ctx context.Context, groupVersion schema.GroupVersion, after int64,
) <-chan singleflight.Result {
	return c.fetching.DoChan(groupVersion.String(), func() (any, error) {
		if cached := c.catalogs.get(groupVersion); cached.serial > after {
			return cached, nil
		}
		// The end of one caller's context must not end the request for the others.
		return c.fetchCatalog(context.WithoutCancel(ctx), groupVersion)
	})
}

// Prefetch starts to ask for the kinds of some groups, and does not wait. A run would otherwise lose a round trip each
// time that its order comes to a new group.
func (c *Client) Prefetch(ctx context.Context, groupVersions []schema.GroupVersion) {
	for _, groupVersion := range groupVersions {
		c.askForCatalog(ctx, groupVersion, 0)
	}
}

func (c *Client) fetchCatalog(ctx context.Context, groupVersion schema.GroupVersion) (catalog, error) {
	path := pathOf(groupVersion)
	serial := c.lastSerial.Add(1)
	var list metav1.APIResourceList
	err := c.discover(ctx, path, "APIResourceList", &list)
	if Is(err, NotFound) && path != "/api/v1" {
		err = c.confirmNotServed(ctx, groupVersion)
	}
	if err != nil {
		return catalog{}, err
	}
	fetched := catalog{kindsOf(groupVersion, list.APIResources), serial}
	c.catalogs.set(groupVersion, fetched)
	return fetched, nil
}

func pathOf(groupVersion schema.GroupVersion) string {
	if groupVersion.Group == "" {
		return "/api/" + groupVersion.Version
	}
	return "/apis/" + groupVersion.String()
}

func (c *Client) forgetGroup(group string) {
	c.catalogs.deleteWhere(func(cached schema.GroupVersion) bool { return cached.Group == group })
}
