package cluster

import (
	"context"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// ReadGroup is objects that are all due to be read from the same moment on. Those of one kind in one namespace share
// a list, which the first of their reads sends. So no answer is older than the read group.
type ReadGroup struct {
	// sizes is keyed by an identity with no name.
	sizes   map[manifest.ID]int
	batches syncMap[*scope, *batch]
}

// NewReadGroup returns the read group of some objects.
func NewReadGroup(ids []manifest.ID) *ReadGroup {
	group := &ReadGroup{sizes: map[manifest.ID]int{}}
	for _, id := range ids {
		id.Name = ""
		group.sizes[id]++
	}
	return group
}

type readGroupKey struct{}

// InReadGroup lets a Get with the context take its answer from a read group, which may be nil. It is for the
// first read of a member: a later one must not be given the same answer again.
func InReadGroup(ctx context.Context, group *ReadGroup) context.Context {
	return context.WithValue(ctx, readGroupKey{}, group)
}

func readGroupOf(ctx context.Context) *ReadGroup {
	group, _ := ctx.Value(readGroupKey{}).(*ReadGroup)
	return group
}

// batchFor returns the batch that a member's read joins, or nil where a list would not pay.
func (c *ReadGroup) batchFor(s *scope, member manifest.Target) *batch {
	id := member.ID
	id.Name = ""
	if c == nil || member.Name == "" || c.sizes[id] <= few {
		return nil
	}
	return c.batches.getOrCreate(s, func() *batch {
		b := newBatch()
		b.wanted = c.sizes[id]
		close(b.full)
		return b
	})
}
