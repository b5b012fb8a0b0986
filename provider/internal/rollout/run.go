package rollout

import (
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/prune"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// run is what the phases of one operation share: the records, and the way to the user.
type run struct {
	rollout Rollout
	cluster Cluster
	outlet  *report.Outlet
	owner   inventory.Owner
	ledger  *inventory.Ledger
	waiters *await.Waiters
	walker  *schedule.Walker
	pruner  prune.Pruner
	// created has the objects that did not exist, and that a write may have made.
	created syncSet[manifest.ID]
}

func newRun(r Rollout, maxPatience time.Duration) *run {
	waiters := &await.Waiters{Cluster: r.Cluster, Outlet: r.Outlet, MaxRetry: maxPatience}
	ledger := inventory.NewLedger(r.Records)
	return &run{
		rollout: r, cluster: r.Cluster, outlet: r.Outlet, owner: r.Owner, ledger: ledger,
		waiters: waiters, walker: &schedule.Walker{Waiters: waiters, NoPodLogs: r.NoPodLogs},
		pruner: prune.Pruner{
			Cluster: r.Cluster, Waiters: waiters, Ledger: ledger, Program: r.Program, Owner: r.Owner,
			Pruning: r.Pruning, DeleteDataInput: r.DeleteDataInput,
		},
	}
}

// syncSet is a set that is safe for concurrent use. It is ready to use in its zero value.
type syncSet[T comparable] struct {
	mu      sync.Mutex
	members sets.Set[T]
}

// add reports whether the member is new.
func (s *syncSet[T]) add(member T) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.members == nil {
		s.members = sets.New[T]()
	}
	isNew := !s.members.Has(member)
	s.members.Insert(member)
	return isNew
}

func (s *syncSet[T]) has(member T) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.members.Has(member)
}

func (s *syncSet[T]) list() []T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.members.UnsortedList()
}
