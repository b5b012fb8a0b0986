package chart

import (
	"cmp"
	"context"
	"os"
	"slices"
	"time"

	"helm.sh/helm/v4/pkg/chart/common"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/download"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// This file decides whether a release is rendered, and as which revision. The first is the install.

// keepsPrevious takes the fingerprint, given what stands for the chart, and is done if the previous rendering holds.
func (d *draft) keepsPrevious(ctx context.Context, chart any) bool {
	inputs := map[string]any{
		"chart": chart, "namespace": d.release.Namespace, "skipCrds": d.release.SkipCRDs,
		"values": marksAsMaps(d.release.Values), "triggers": value.Plain(d.renderer.Triggers),
	}
	// What is not set is left out, so that a fingerprint which was stored without it still matches.
	for name, token := range d.release.Regenerate {
		inputs["regenerate "+name] = token
	}
	if d.release.Test {
		inputs["test"] = true
	}
	if d.release.Keyring != "" {
		// With no keyring to read, nothing will be verified, and that is an error.
		keys, _ := os.ReadFile(d.release.Keyring)
		inputs["keyring"] = download.Digest(keys)
	}
	d.fingerprint = download.Digest(encodeTree(inputs))
	if d.previous == nil {
		d.result.IsInstall = true
		return false
	}

	isSame := d.previous.Fingerprint == d.fingerprint
	isInDoubt := slices.Contains(d.renderer.Outdated, d.release.Name) || d.previous.hasCertificateRunningOut()
	if !isSame || isInDoubt {
		d.willRender()
	}
	if d.renderer.IsInstall != nil {
		d.result.IsInstall = d.renderer.IsInstall(ctx, d.release.Name, isSame && !isInDoubt)
	}
	isSame = isSame && (!d.result.IsInstall || d.previous.Revision == 1)
	d.isReplay, d.result.IsKept = isSame && isInDoubt, isSame && !isInDoubt
	if d.result.IsKept {
		d.result.Rendering = d.previous
	}
	return d.result.IsKept
}

func (d *draft) triggersDigest() string {
	if d.renderer.Triggers == nil && !d.release.Test {
		return ""
	}
	return download.Digest(encodeTree(map[string]any{"": value.Plain(d.renderer.Triggers), "test": d.release.Test}))
}

func (d *draft) chooseRevision(ctx context.Context) (err error) {
	if d.previous == nil && d.renderer.Adopt {
		d.installed, err = findHelmRelease(ctx, d.lookups, d.release)
		d.result.IsInstall = d.installed == nil
	}
	d.setRevision(d.nextRevision())
	if d.isReplay {
		d.setRevision(d.previous.Revision)
		d.job.Now = cmp.Or(d.previous.Time, d.job.Now)
		// The chart may render a CRD only where that is missing, and this rendering has brought it since.
		d.environment.apis = sets.List(sets.New(d.environment.apis...).Delete(apisIn(d.previous.Documents)...))
	}
	return err
}

func (d *draft) nextRevision() int {
	switch {
	case d.result.IsInstall:
		return 1
	case d.installed != nil:
		return d.installed.revision + 1
	case d.previous != nil:
		return d.previous.Revision + 1
	}
	return 2
}

func (d *draft) setRevision(revision int) {
	d.job.Now = time.Now()
	d.job.Release = common.ReleaseOptions{
		Name: d.release.Name, Namespace: d.release.Namespace,
		Revision: revision, IsInstall: revision == 1, IsUpgrade: revision > 1,
	}
}

func (d *draft) renderAs(ctx context.Context, revision int) (err error) {
	d.setRevision(revision)
	d.job.Random = d.guesses()
	d.latest, err = d.render(ctx)
	return err
}

// upgradeIfAdopting renders an install again as an upgrade, if it would adopt what a tool other than Helm has applied.
func (d *draft) upgradeIfAdopting(ctx context.Context) error {
	if !d.renderer.Adopt || !d.result.IsInstall || d.previous != nil {
		return nil
	}
	documents := slices.DeleteFunc(slices.Clone(d.latest.documents), Document.outlivesRelease)
	if err := d.lookups.readAll(ctx, documents); err != nil {
		return err
	}
	for _, document := range documents {
		// readAll has read it.
		live, _ := d.lookups.objectOf(ctx, document)
		if live != nil && value.Text(live, "metadata", "annotations", manifest.OwnerAnnotation) == "" {
			d.result.IsInstall = false
			return d.renderAs(ctx, d.nextRevision())
		}
	}
	return nil
}
