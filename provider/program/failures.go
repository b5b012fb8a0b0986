package program

import (
	"context"
	"errors"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/peers"
)

// failures are the resources whose last create or update in this command has failed.
type failures struct {
	mu   sync.Mutex
	urns map[resource.URN]bool
}

// NoteOutcome records how a call has ended. An onError hook may retry one, so a success takes a failure back.
func (pr *Program) NoteOutcome(urn resource.URN, err error) {
	f := &pr.failures
	f.mu.Lock()
	defer f.mu.Unlock()
	if err == nil {
		delete(f.urns, urn)
		return
	}
	if f.urns == nil {
		f.urns = map[resource.URN]bool{}
	}
	f.urns[urn] = true
}

func (f *failures) any() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return len(f.urns) > 0
}

var errAfterFailure = errors.New("nothing is deleted, since another resource has failed: Pulumi has skipped all " +
	"that depends on it, which may declare these objects now; fix the failure, and run `pulumi up` again")

// CheckNoFailure refuses a delete that follows a failure, which only --continue-on-error lets happen.
func (pr *Program) CheckNoFailure(ctx context.Context) error {
	others, err := pr.Peers.Ask(ctx, peers.Question{})
	if pr.failures.any() || others.HasFailed {
		return errAfterFailure
	}
	return err
}
