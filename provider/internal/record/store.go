package record

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Store reads and writes records and revisions. Each call makes its requests once.
type Store struct{ Cluster *cluster.Client }

// Read returns the record at a location, which need not exist.
func (s Store) Read(ctx context.Context, at Location) (Found, error) {
	configMap, err := s.Cluster.Get(ctx, cluster.ConfigMaps, at.ID())
	if configMap == nil {
		return Found{Location: at}, err
	}
	return decode(configMap), nil
}

// List returns the records of a namespace, or with none those of the cluster. A family other than "" picks some.
func (s Store) List(ctx context.Context, namespace, family string) (found []Found, err error) {
	selector := manifest.RecordLabel
	if family != "" {
		selector += "=" + family
	}
	configMaps, err := s.Cluster.Select(ctx, cluster.ConfigMaps, namespace, selector)
	for _, configMap := range configMaps {
		found = append(found, decode(configMap))
	}
	return found, err
}

// ErrChanged means that a record is no longer the one that was read.
var ErrChanged = errors.New("another run, or a rollback, has written it meanwhile")

// replace writes a ConfigMap over the very record that was read. After ErrChanged, it returns the one that is there.
func (s Store) replace(ctx context.Context, old Found, configMap *unstructured.Unstructured) (Found, error) {
	configMap.SetResourceVersion(old.version)
	stored, err := s.Cluster.Put(ctx, cluster.ConfigMaps, configMap)
	if err == nil {
		return decode(stored), nil
	}
	if !cluster.Is(err, cluster.Conflict) {
		return old, err
	}
	current, readErr := s.Read(ctx, old.Location)
	switch {
	case readErr != nil:
		return old, readErr
	case current.Digest == digestOf(configMap):
		// The answer to an earlier try was lost.
		return current, nil
	case current.Exists() && current.Digest != old.Digest:
		return current, ErrChanged
	}
	// Only its metadata has changed, so the next try will do.
	return current, err
}

// Revision reads the manifests of a run, and verifies that they are signed and are those of that run.
func (s Store) Revision(ctx context.Context, found Found, run Run) (Revision, error) {
	if len(run.Slots) == 0 {
		return Revision{}, errors.New("its manifests were not kept")
	}
	var whole []byte
	for _, slot := range run.Slots {
		secret, err := s.Cluster.Get(ctx, cluster.Secrets, found.slot(slot))
		if err != nil {
			return Revision{}, err
		}
		part, err := partOf(secret)
		if err != nil {
			return Revision{}, err
		}
		whole = append(whole, part...)
	}
	revision, err := revisionOf(whole)
	isOurs := revision.Location == found.Location && revision.Token == found.Record.Token
	if err == nil && (!isOurs || revision.Number != run.Manifests) {
		return Revision{}, errors.New("its Secret holds another revision")
	}
	return revision, err
}

// Quotas lists those of a namespace.
func (s Store) Quotas(ctx context.Context, namespace string) (Quotas, error) {
	return s.Cluster.Select(ctx, cluster.Quotas, namespace, "")
}

const (
	// retryLimit is short, since a run must not hang on its record. The set may be what mends a webhook.
	retryLimit = 5 * time.Second
	// quotaLag is how long a quota may take to count a deletion.
	quotaLag = 10 * time.Second
)

// retry repeats a request for a few seconds, while its error is of a sort that passes.
func (s Store) retry(ctx context.Context, request func() error) error {
	backoff := cluster.NewBackoff(cluster.LongestPause)
	for started := time.Now(); ; cluster.Pause(ctx, backoff) {
		err := request()
		isFinal := ctx.Err() != nil || cluster.Is(err, cluster.NotPermitted, cluster.NotFound)
		if isFinal || time.Since(started) >= min(s.Cluster.RetryLimit(err), retryLimit) {
			return err
		}
	}
}

func (s Store) removeSlots(ctx context.Context, at Location, slots []int) error {
	var group errgroup.Group
	for _, slot := range slots {
		group.Go(func() error {
			return s.retry(ctx, func() error { return s.Cluster.Remove(ctx, cluster.Secrets, at.slot(slot)) })
		})
	}
	return group.Wait()
}

// Remove deletes a record and some slots. The record goes last, since it lists them.
func (s Store) Remove(ctx context.Context, at Location, slots []int) error {
	if err := s.removeSlots(ctx, at, slots); err != nil {
		return err
	}
	return s.retry(ctx, func() error { return s.Cluster.Remove(ctx, cluster.ConfigMaps, at.ID()) })
}

// awaitQuotas returns once quotas count fewer objects than they did, or have had the time to.
func (s Store) awaitQuotas(ctx context.Context, namespace string, before Quotas, removed int) {
	ctx, cancel := context.WithTimeout(ctx, quotaLag)
	defer cancel()
	for backoff := cluster.NewBackoff(time.Second); ctx.Err() == nil; cluster.Pause(ctx, backoff) {
		if now, err := s.Quotas(ctx, namespace); err != nil || now.used() <= max(before.used()-removed, 0) {
			return
		}
	}
}
