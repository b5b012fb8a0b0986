package program

import (
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/patch"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
)

// patchClaims are the patches that the running program has declared so far. In the cluster, two resources that give
// a field different values look just like a rename with a new value; only this table tells them apart.
type patchClaims struct {
	mu       sync.Mutex
	byHolder map[resource.URN]*patch.Declared
}

// declare replaces a resource's patch, which may be nil, and refuses one that contradicts another resource's.
func (c *patchClaims) declare(holder resource.URN, s *resources.Inputs) []manifest.Problem {
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.byHolder, holder)
	if s.Patch == nil {
		return nil
	}
	for _, other := range slices.Sorted(maps.Keys(c.byHolder)) {
		theirs := c.byHolder[other]
		if theirs.Target.ID != s.Patch.Target.ID {
			continue
		}
		isForced := s.Patch.ForceConflicts || theirs.ForceConflicts
		if !isForced && (s.Patch.Removes(theirs) || theirs.Removes(s.Patch)) {
			return []manifest.Problem{{Origin: manifest.Origin{Source: "target"}, Message: fmt.Sprintf(
				"of this resource and %s %q, one removes a field of %s that the other sets",
				other.Type().Name(), other.Name(), s.Patch.Target)}}
		}
		path := fields.Disagreement(s.Patch.Content.Object, theirs.Content.Object)
		if path == nil {
			continue
		}
		if _, keysAreSecret := value.Peel(s.Checked["patch"]); keysAreSecret {
			path = path[:1]
		}
		return []manifest.Problem{{Origin: manifest.Origin{Source: "patch"}, Message: fmt.Sprintf(
			"%s %q gives another value to %s of %s; a field can have only one",
			other.Type().Name(), other.Name(), path, s.Patch.Target)}}
	}
	if c.byHolder == nil {
		c.byHolder = map[resource.URN]*patch.Declared{}
	}
	c.byHolder[holder] = s.Patch
	return nil
}
