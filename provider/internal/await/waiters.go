package await

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// Waiters makes the waiters of one run. It is safe for concurrent use.
type Waiters struct {
	Cluster Cluster
	Outlet  *report.Outlet
	// MaxRetry caps how long any error is retried.
	MaxRetry time.Duration

	definitions Definitions
}

// For returns a waiter whose waiting shows nowhere.
func (ws *Waiters) For(subject manifest.Target) *Waiter {
	return &Waiter{
		Cluster: ws.Cluster, Subject: subject, RetryLimit: ws.RetryLimit, OnWaiting: func(string) {}, Outlet: ws.Outlet,
		Definitions: &ws.definitions, Others: alone{time.Now()},
	}
}

// RetryLimit says for how long an error is worth retrying.
func (ws *Waiters) RetryLimit(err error) time.Duration {
	// A slow login is no fault of the server's, and deserves its time in a refresh or a destroy too.
	if cluster.Is(err, cluster.LoginPending) {
		return cluster.LoginRetryLimit
	}
	return min(ws.Cluster.RetryLimit(err), ws.MaxRetry)
}

// Read fetches one object, with retries. It returns nil if the object does not exist.
func (ws *Waiters) Read(ctx context.Context, target manifest.Target) (live *unstructured.Unstructured, err error) {
	err = ws.For(target).Retry(ctx, func() (err error) {
		_, live, err = Fetch(ctx, ws.Cluster, target)
		return err
	})
	return live, ws.Unreadable(target, err)
}

// ReadEach calls read for all targets at once, with retries. Its waiters' first reads share lists.
func (ws *Waiters) ReadEach(
	ctx context.Context, targets []manifest.Target, read func(ctx context.Context, i int, waiter *Waiter) error,
) error {
	var ids []manifest.ID
	for _, target := range targets {
		ids = append(ids, target.ID)
	}
	group := cluster.NewReadGroup(ids)
	reading, ctx := errgroup.WithContext(ctx)
	for i, target := range targets {
		reading.Go(func() (err error) {
			defer panics.Recover(ctx, &err)
			waiter := ws.For(target)
			waiter.ReadGroup = group
			return ws.Unreadable(target, waiter.Retry(ctx, func() error { return read(ctx, i, waiter) }))
		})
	}
	return reading.Wait()
}

// Unreadable adds to the error of a read what it was about. It passes nil on.
func (ws *Waiters) Unreadable(target manifest.Target, err error) error {
	if err == nil {
		return nil
	}
	return report.Errorf("%s cannot be read (server %s): %w", target, report.Own(ws.Cluster.Server()), err)
}
