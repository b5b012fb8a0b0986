package rollout

import (
	"time"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/apply"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/prune"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
)

// run is what the phases of one operation share.
type run struct {
	rollout Rollout
	cluster Cluster
	outlet  *report.Outlet
	owner   inventory.Owner
	ledger  *inventory.Ledger

	waiters *await.Waiters
	walker  *schedule.Walker
	applier *apply.Applier
	pruner  prune.Pruner

	// created has the objects that did not exist, and that a write may have made.
	created []manifest.ID
	// leftAlone has the items that a rollback or a catch-up neither writes nor waits for. They only pass the order on.
	leftAlone map[*plan.Item]bool
}

// newRun returns one that retries no error for longer than maxRetry.
func newRun(r Rollout, maxRetry time.Duration) *run {
	ledger := inventory.NewLedger(r.Records)
	waiters := &await.Waiters{Cluster: r.Cluster, Outlet: r.Outlet, MaxRetry: maxRetry}
	pruner := prune.Pruner{
		Cluster: r.Cluster, Waiters: waiters, Program: r.Program, Owner: r.Owner, Ledger: ledger,
		Pruning: r.Pruning, DeleteDataInput: r.DeleteDataInput,
	}
	applier := &apply.Applier{
		Cluster: r.Cluster, Waiters: waiters, Outlet: r.Outlet, Program: r.Program, Owner: r.Owner, Ledger: ledger,
		Before: r.Records, Pruner: pruner, HidesNames: r.HidesNames,
	}
	return &run{
		rollout: r, cluster: r.Cluster, outlet: r.Outlet, owner: r.Owner, ledger: ledger,
		waiters: waiters, walker: &schedule.Walker{Waiters: waiters, NoPodLogs: r.NoPodLogs},
		applier: applier, pruner: pruner, leftAlone: map[*plan.Item]bool{},
	}
}
