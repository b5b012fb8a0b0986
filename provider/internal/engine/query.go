package engine

import (
	"context"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Queried is what a target matches.
type Queried struct {
	// Target has no namespace if its kind has none.
	Target manifest.Target
	// Objects are marked trees, sorted by namespace and name. Past the limit, they are only counted.
	Objects []any
	Count   int
	// Bytes is the size of all of them as JSON.
	Bytes int
}

// Query reads objects for a program. It holds no more of them than fit in some bytes. Its error is not redacted.
func Query(ctx context.Context, client *cluster.Client, target manifest.Target, mostBytes int) (Queried, error) {
	var found Queried
	held := map[manifest.ID]any{}
	begin := func(kind cluster.Kind) {
		found = Queried{Target: target, Objects: []any{}}
		found.Target.ID = kind.Place(target.ID)
		clear(held)
	}
	err := client.Query(ctx, target, begin, func(page []*unstructured.Unstructured) {
		for _, live := range page {
			marked := manifest.MarkLive(live)
			found.Count++
			if found.Bytes += value.Size(marked); found.Bytes <= mostBytes {
				held[manifest.Identify(live)] = marked
			}
		}
	})
	if err != nil {
		return Queried{}, report.Errorf("%s cannot be read (server %s): %w", target, report.Own(client.Server()), err)
	}
	for _, id := range slices.SortedFunc(maps.Keys(held), manifest.ID.Compare) {
		found.Objects = append(found.Objects, held[id])
	}
	return found, nil
}
