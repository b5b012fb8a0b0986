package program

import (
	"fmt"
	"maps"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// claims are the objects that the running program has declared so far. In the cluster, two live
// resources with one object look just like a rename; only this table tells them apart.
type claims struct {
	mu   sync.Mutex
	byID map[manifest.ID]claim
}

type claim struct {
	holder resource.URN
	// origin is kept here and not in the state, where a file's path would be noise.
	origin manifest.Origin
}

// declare replaces a resource's claims.
func (c *claims) declare(holder resource.URN, objects []manifest.Object) (problems []manifest.Problem) {
	c.mu.Lock()
	defer c.mu.Unlock()
	maps.DeleteFunc(c.byID, func(_ manifest.ID, existing claim) bool { return existing.holder == holder })
	for _, object := range objects {
		if err := c.add(object.ID, claim{holder, object.Origin}); err != nil {
			problems = append(problems, object.Problemf("%v", err))
		}
	}
	return problems
}

func (c *claims) add(id manifest.ID, added claim) error {
	existing, taken := c.byID[id]
	switch {
	case taken && existing.holder != added.holder:
		return fmt.Errorf("is also declared by %s %q; an object can have only one owner",
			existing.holder.Type().Name(), existing.holder.Name())
	case c.byID == nil:
		c.byID = map[manifest.ID]claim{id: added}
	case !taken:
		c.byID[id] = added
	}
	return nil
}

func (c *claims) holder(id manifest.ID) (resource.URN, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	found, ok := c.byID[id]
	return found.holder, ok
}

func (c *claims) origin(id manifest.ID) (manifest.Origin, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	found, ok := c.byID[id]
	return found.origin, ok
}

// otherResources is the program as one resource sees it. With no self, it is all of this provider's resources.
type otherResources struct {
	program *Program
	self    resource.URN
}

func (o otherResources) Claim(id manifest.ID) error {
	o.program.claims.mu.Lock()
	defer o.program.claims.mu.Unlock()
	return o.program.claims.add(id, claim{holder: o.self})
}

func (o otherResources) DeclaresObject(id manifest.ID) bool {
	holder, taken := o.program.claims.holder(id)
	return taken && holder != o.self
}

func (o otherResources) Declares(matches func(manifest.ID) bool) bool {
	o.program.claims.mu.Lock()
	defer o.program.claims.mu.Unlock()
	for id, found := range o.program.claims.byID {
		if found.holder != o.self && matches(id) {
			return true
		}
	}
	return false
}
