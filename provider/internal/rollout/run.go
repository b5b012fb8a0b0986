package rollout

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// run is what the phases of one operation share: the records, and the way to the user.
type run struct {
	rollout Rollout
	cluster Cluster
	outlet  *report.Outlet
	owner   inventory.Owner
	ledger  *inventory.Ledger
	// maxPatience caps how long any error is retried.
	maxPatience           time.Duration
	destroying, rollsBack bool

	definitions await.Definitions
	claims      *claimFinder
	status      statusLine
	// created has the objects that did not exist, and that a write may have made.
	created syncSet[manifest.ID]
}

func newRun(r Rollout, maxPatience time.Duration) *run {
	show := r.Outlet.Status
	if r.IsQuiet {
		show = func(report.Message) {}
	}
	return &run{
		rollout: r, cluster: r.Cluster, outlet: r.Outlet, owner: r.Owner, ledger: inventory.NewLedger(r.Records),
		maxPatience: maxPatience, status: statusLine{show: show},
		claims: newClaimFinder(r.Cluster),
	}
}

func (r *run) policy(occasion inventory.Occasion) inventory.Policy {
	return r.rollout.Pruning.Policy(occasion, r.owner)
}

func (r *run) patience(err error) time.Duration {
	// A slow login is no fault of the server's, and deserves its time in a refresh or a destroy too.
	if cluster.Is(err, cluster.LoginPending) {
		return cluster.LoginPatience
	}
	return min(r.cluster.Patience(err), r.maxPatience)
}

// newWaiter returns one whose waiting shows nowhere.
func (r *run) newWaiter(subject manifest.Target) *await.Waiter {
	return &await.Waiter{
		Cluster: r.cluster, Subject: subject, Patience: r.patience, OnWaiting: func(string) {}, Outlet: r.outlet,
		Definitions: &r.definitions,
	}
}

// read fetches one object outside a phase, with retries. It returns nil if the object does not exist.
func (r *run) read(ctx context.Context, target manifest.Target) (live *unstructured.Unstructured, err error) {
	err = r.newWaiter(target).Retry(ctx, func() (err error) {
		_, live, err = await.Fetch(ctx, r.cluster, target)
		return err
	})
	return live, r.unreadable(target, err)
}

// unreadable adds to the error of a read what it was about. It passes nil on.
func (r *run) unreadable(target manifest.Target, err error) error {
	if err == nil {
		return nil
	}
	return report.Errorf("%s cannot be read (server %s): %w", target, report.Own(r.cluster.Server()), err)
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
