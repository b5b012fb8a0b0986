package prune

import (
	"context"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// helmReleases finds those that Helm has installed over a resource's objects. A chart's objects have Helm's own marks,
// so `helm install` takes them without a word. It serves one removal, and is safe for concurrent use.
type helmReleases struct {
	cluster Cluster
	mu      sync.Mutex
	listed  map[types.NamespacedName]helmRevisions
	// overChart has the release that has taken any object of a chart.
	overChart map[string]string
}

// helmRevisions are the Secrets of a release that are neither superseded nor uninstalled.
type helmRevisions struct {
	secrets      []*unstructured.Unstructured
	isUnreadable bool
}

func newHelmReleases(c Cluster) *helmReleases {
	return &helmReleases{cluster: c, listed: map[types.NamespacedName]helmRevisions{}, overChart: map[string]string{}}
}

// over names the release that Helm has installed over an object since kubewait applied it, or returns "".
func (h *helmReleases) over(
	ctx context.Context, record inventory.Record, live *unstructured.Unstructured,
) (string, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	annotations := live.GetAnnotations()
	release := types.NamespacedName{
		Namespace: annotations[manifest.ReleaseNamespaceAnnotation], Name: annotations[manifest.ReleaseAnnotation],
	}
	if manifest.CheckNamespace(release.Namespace) != nil || len(validation.IsDNS1123Subdomain(release.Name)) > 0 {
		// Helm does not mark the CRDs of crds/, which are deleted after the rest of their chart.
		return h.overChart[record.Chart], nil
	}
	revisions, err := h.revisionsOf(ctx, release)
	if err != nil {
		return "", err
	}
	// Helm 3 writes nothing to an object that is as its chart says, so then only the time tells.
	isLater := func(revision *unstructured.Unstructured) bool { return cameAfterOurApply(revision, live) }
	mayBeInstalled := len(revisions.secrets) > 0 || revisions.isUnreadable
	if !slices.ContainsFunc(revisions.secrets, isLater) && (!mayBeInstalled || !fields.HelmHasWritten(live)) {
		return "", nil
	}
	if record.Chart != "" {
		h.overChart[record.Chart] = release.String()
	}
	return release.String(), nil
}

// cameAfterOurApply goes by the server's clock and, within one second, by the order of the writes.
func cameAfterOurApply(revision, live *unstructured.Unstructured) bool {
	created, applied := revision.GetCreationTimestamp().Time, fields.LastApplied(live)
	order, err := resourceversion.CompareResourceVersion(revision.GetResourceVersion(), live.GetResourceVersion())
	return created.After(applied) || (created.Equal(applied) && err == nil && order > 0)
}

func (h *helmReleases) revisionsOf(ctx context.Context, release types.NamespacedName) (helmRevisions, error) {
	if revisions, isListed := h.listed[release]; isListed {
		return revisions, nil
	}
	secrets, err := h.cluster.List(ctx, cluster.Secrets, manifest.HelmRevisions(release.Namespace, release.Name))
	revisions := helmRevisions{isUnreadable: cluster.Is(err, cluster.NotPermitted)}
	if err != nil && !revisions.isUnreadable {
		return revisions, err
	}
	for _, secret := range secrets {
		if status := secret.GetLabels()["status"]; status != "superseded" && status != "uninstalled" {
			revisions.secrets = append(revisions.secrets, secret)
		}
	}
	h.listed[release] = revisions
	return revisions, nil
}
