package schedule

import (
	"sync"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

// mostWriting is several times what the client ever has in flight, so the server is never left idle.
const mostWriting = 512

// turns bound the steps that prepare or send a write. Each holds a copy of its object, a request and a deep stack, and
// in a large set thousands would hold those while they queue for the client.
type turns chan struct{}

func newTurns() turns { return make(turns, mostWriting) }

// take blocks until a step may go on. The step calls end when it is done or starts to wait, and may call it again.
func (t turns) take(step plan.Step) (end func()) {
	if step.Action != plan.Validate && step.Action != plan.Apply && step.Action != plan.Delete {
		return func() {}
	}
	t <- struct{}{}
	return sync.OnceFunc(func() { <-t })
}
