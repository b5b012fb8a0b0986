package apply

import (
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/await"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// This file has what a declaration takes from the cluster: its bindings, and the configuration that restarts it.

// sourceReader returns the evidence of a binding's wait.
type sourceReader func(plan.Wait) (await.Evidence, error)

// errNoValueYet comes from a reader that does not wait.
var errNoValueYet = errors.New("a live binding has no value yet")

// waitingReader blocks until each source is ready, and has its value.
func waitingReader(ctx context.Context, waiter *await.Waiter) sourceReader {
	return func(wait plan.Wait) (await.Evidence, error) { return waiter.EvidenceOfOther(ctx, wait) }
}

// immediateReader looks once.
func immediateReader(ctx context.Context, waiter *await.Waiter) sourceReader {
	return func(wait plan.Wait) (await.Evidence, error) {
		snapshot := await.Look(ctx, waiter.Cluster, wait.Target)
		if snapshot.Err != nil && !cluster.IsNoKind(snapshot.Err) {
			return await.Evidence{}, snapshot.Err
		}
		evidence, unmet, err := waiter.CheckOnce(ctx, wait, snapshot)
		if err == nil && unmet != "" {
			err = fmt.Errorf("%w: %s %s", errNoValueYet, wait.Target, unmet)
		}
		return evidence, err
	}
}

// bind fills in the item's live bindings, and teaches the secret ones to the redactor.
func (d *Declaration) bind(read sourceReader, redactor *redact.Redactor) (err error) {
	if len(d.Item.Bindings) == 0 {
		return nil
	}
	texts := map[string]string{}
	var mutations []manifest.Mutation
	var values []any
	for _, binding := range d.Item.Bindings {
		found, err := valueOf(binding, read, redactor)
		if err != nil {
			return err
		}
		values = append(values, found)
		if binding.Name != "" {
			texts[binding.Name] = value.AsText(found)
		} else {
			mutations = append(mutations,
				manifest.Mutation{Field: binding.Mutation.To, Token: binding.Mutation.Token, Value: found})
		}
	}
	d.boundDigest = d.owner.Digest(values)
	d.resolved, err = d.Item.Filled(texts, mutations)
	if err == nil && d.Item.ID.Is(manifest.Secret) {
		redactor.Learn(value.Hidden{Value: d.resolved.Object["data"]})
	}
	return err
}

func valueOf(binding plan.Binding, read sourceReader, redactor *redact.Redactor) (any, error) {
	evidence, err := read(binding.Wait)
	if err != nil {
		return nil, err
	}
	found := evidence.Values[binding.Name]
	if binding.Name == "" {
		paths := binding.Mutation.From.Find(evidence.Object.Object)
		if len(paths) != 1 {
			return nil, fmt.Errorf("%w: the sourcePath of an apply-time-mutation matches %d fields of %s, "+
				"and must match one", errNoValueYet, len(paths), evidence.ID)
		}
		found = value.At(evidence.Object.Object, paths[0]...)
	}
	redactor.Learn(value.HideIf(binding.IsSecret, found))
	return found, nil
}

// readConfiguration takes the digest of what a workload with restartOnChange reads.
func (a *Applier) readConfiguration(ctx context.Context, d *Declaration) error {
	if !value.Or(d.Item.RestartOnChange, false) || d.keepsConfiguration {
		return nil
	}
	var contents []any
	for _, need := range d.Item.Configuration() {
		_, live, err := await.Fetch(ctx, a.Cluster, need.ID.V1())
		if cluster.Is(err, cluster.NotPermitted) {
			a.Outlet.Warnf("%s does not restart when %s changes, since that may not be read", d.Item.ID, need.ID)
			continue
		}
		if err != nil {
			return err
		}
		contents = append(contents, need.Reads(value.Or(live, unstructured.Unstructured{}).Object))
	}
	if contents != nil {
		d.configurationDigest = d.owner.Digest(contents)
	}
	return nil
}

// ResolveNow takes all that a declaration needs from the cluster, and waits for nothing.
func (a *Applier) ResolveNow(ctx context.Context, waiter *await.Waiter, d *Declaration) error {
	if err := d.decrypt(ctx, a.Cluster, a.Outlet.Secrets); err != nil {
		return err
	}
	if err := d.bind(immediateReader(ctx, waiter), a.Outlet.Secrets); err != nil {
		return err
	}
	return a.readConfiguration(ctx, d)
}
