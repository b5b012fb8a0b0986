package chart

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// lookups reads the cluster for one release. It asks each question once, so that every run gets the same answer.
// It is not safe for concurrent use.
type lookups struct {
	// cluster is nil for an offline rendering, in which nothing exists.
	cluster Cluster
	release Release
	// answers has what templates have looked up, and objects what kubewait has.
	answers map[lookupQuery]map[string]any
	objects map[manifest.ID]map[string]any
}

func newLookups(cluster Cluster, release Release) *lookups {
	return &lookups{
		cluster: cluster, release: release,
		answers: map[lookupQuery]map[string]any{}, objects: map[manifest.ID]map[string]any{},
	}
}

// live is the lookupFunc of a real run.
func (l *lookups) live(ctx context.Context, query lookupQuery) (map[string]any, error) {
	if answer, known := l.answers[query]; known {
		return answer, nil
	}
	kind := schema.FromAPIVersionAndKind(query.APIVersion, query.Kind)
	id := manifest.ID{Group: kind.Group, Kind: kind.Kind, Namespace: query.Namespace, Name: query.Name}
	found, err := l.find(ctx, manifest.Target{ID: id, Version: kind.Version})
	if err != nil {
		return nil, err
	}
	// A chart that finds its old password does not generate one.
	found = slices.DeleteFunc(found, func(live any) bool {
		id := Document{Tree: live}.target("").ID
		return (id.Namespace == l.release.Namespace || isOf(l.release, live)) && l.release.regenerates(id, live)
	})
	answer := map[string]any{}
	switch {
	case query.Name == "" && l.cluster != nil:
		answer = map[string]any{"apiVersion": query.APIVersion, "kind": query.Kind + "List", "items": found}
	case len(found) > 0:
		answer = found[0].(map[string]any)
	}
	l.answers[query] = answer
	return answer, nil
}

func (l *lookups) find(ctx context.Context, target manifest.Target) ([]any, error) {
	found := []any{}
	if l.cluster == nil {
		return found, nil
	}
	objects, err := l.cluster.Find(ctx, target)
	for _, object := range objects {
		found = append(found, object.Object)
	}
	return found, err
}

// objectOf returns the live version of a document, or nil.
func (l *lookups) objectOf(ctx context.Context, document Document) (map[string]any, error) {
	err := l.readAll(ctx, []Document{document})
	return l.objects[document.target(l.release.Namespace).ID], err
}

// readsInFlight is how many objects readAll asks for at once.
const readsInFlight = 32

// readAll reads the live versions of documents for objectOf. One that may not be read counts as absent: a preview with
// such rights goes on, and an `up` stops at that object before it has changed it.
func (l *lookups) readAll(ctx context.Context, documents []Document) error {
	var mu sync.Mutex
	var reads errgroup.Group
	reads.SetLimit(readsInFlight)
	read := map[manifest.ID]map[string]any{}
	for _, document := range documents {
		target := document.target(l.release.Namespace)
		if _, known := l.objects[target.ID]; known || target.Name == "" {
			continue
		}
		reads.Go(func() (err error) {
			defer panics.Recover(ctx, &err)
			found, err := l.find(ctx, target)
			if err != nil && !apierrors.IsForbidden(err) {
				return fmt.Errorf("%s cannot be read: %w", target.ID, err)
			}
			mu.Lock()
			defer mu.Unlock()
			read[target.ID] = value.Fields(found, 0)
			return nil
		})
	}
	err := reads.Wait()
	maps.Copy(l.objects, read)
	return err
}
