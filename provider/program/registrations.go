package program

import (
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/peers"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/record"
)

// registrations are the resources of the running program, as far as Check and Diff have seen them. Pulumi tells a
// Create nothing of the resource that it replaces, and a Delete nothing of why it comes.
type registrations struct {
	mu    sync.Mutex
	byURN map[resource.URN]registration
}

type registration struct {
	// isChecked is false for a resource that only a refresh has shown, and that may have left the program.
	isChecked bool
	isDiffed  bool
	// successor is what the Delete of a resource whose place this one takes must know.
	successor peers.Successor
	// defaultNamespace is "" unless Check has settled it.
	defaultNamespace string
	predecessor      *engine.Predecessor
	// saved are the inputs that the state has, and records those that Check has read in the cluster.
	saved   tree
	records []record.Found
}

func (r *registrations) get(urn resource.URN) (registration, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	found := r.byURN[urn]
	return found, found.isChecked
}

func (r *registrations) update(urn resource.URN, edit func(*registration)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.byURN == nil {
		r.byURN = map[resource.URN]registration{}
	}
	found := r.byURN[urn]
	edit(&found)
	r.byURN[urn] = found
}
