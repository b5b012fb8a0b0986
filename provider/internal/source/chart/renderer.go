package chart

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"helm.sh/helm/v4/pkg/chart/common"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/download"
)

// Renderer renders the charts of one set.
type Renderer struct {
	// Connect returns the cluster. It is nil where none is wanted. If it fails, or the cluster does not answer, the
	// charts are rendered offline.
	Connect func() (Cluster, error)
	// KubeVersion is for an offline rendering. It defaults to Helm's own.
	KubeVersion string
	// APIs are those that the CRDs of the set's other sources add.
	APIs []string
	// Previous has the rendering of each release that the last successful update applied.
	Previous map[string]*Rendering
	// Applied, which may be nil, returns all the objects of that update.
	Applied func() []manifest.Object
	// IsReplacement is set when those are of another instance of the set, which only hands on its generated values.
	IsReplacement bool
	// Outdated names the releases for which a refresh has found the cluster changed.
	Outdated []string
	// IsInstall, which may be nil, reports whether a release with a previous rendering has yet to be installed. It may
	// take less care for one that would not be rendered otherwise.
	IsInstall func(ctx context.Context, release string, isUnchanged bool) bool
	// Triggers is any marked value. When it changes, each chart is rendered again.
	Triggers any
	// Adopt continues a release that Helm has installed.
	Adopt bool
	// IsOfStack, which may be nil, reports whether a live object is one that the set may take without Adopt.
	IsOfStack func(*unstructured.Unstructured) bool

	Downloads download.Client
	// Timeout limits one run of a chart's templates. Zero means the default.
	Timeout time.Duration
}

// Result is how the rendering of one release went.
type Result struct {
	// Rendering is nil if there is an error, unless it is the previous one of a chart that MayRenderLater.
	Rendering *Rendering
	// IsKept is set when it is the previous one.
	IsKept bool
	// IsInstall is what the templates were told, and so which hooks are to run.
	IsInstall bool
	// Offline says why a cluster that was wanted was not used. Such a rendering must never be applied.
	Offline error
	// LooksUp is set when a template has called `lookup`.
	LooksUp bool
	// MayRenderLater is set when Err has come after a `lookup` that found nothing in the cluster.
	MayRenderLater bool
	// EmptyFiles are the empty templates, CRDs and values of a chart in a folder.
	EmptyFiles []string
	Warnings   []string
	// Err holds no secret.
	Err error
}

// environment is what templates see of the cluster.
type environment struct {
	// cluster is nil for an offline rendering, and offline says why if one was wanted.
	cluster     Cluster
	offline     error
	kubeVersion string
	apis        []string
}

// maxRounds lets a chart need the CRD of a chart that needs the CRD of a third.
// A round that adds no kind costs nothing.
const maxRounds = 3

// Render returns a result for each release.
func (r Renderer) Render(ctx context.Context, releases []Release) []Result {
	environment := sync.OnceValue(func() environment { return r.environment(ctx) })
	past := sync.OnceValue(r.past)
	drafts := make([]*draft, len(releases))
	for i, release := range releases {
		drafts[i] = newDraft(r, release, past)
	}
	// Each stage goes on with the drafts that are neither done nor failed.
	stage := func(step func(*draft) error) {
		var group sync.WaitGroup
		for _, d := range drafts {
			if d.result.Rendering == nil && d.result.Err == nil {
				group.Go(func() {
					defer panics.Recover(ctx, &d.result.Err)
					d.result.Err = step(d)
				})
			}
		}
		group.Wait()
	}

	stage(func(d *draft) error { return d.prepare(ctx, environment) })
	// A chart sees the kinds of every CRD in the set, and some of those come out of templates.
	apis := sets.New(r.APIs...)
	for range maxRounds {
		for _, d := range drafts {
			apis.Insert(d.knownAPIs()...)
		}
		stage(func(d *draft) error { return d.renderWith(ctx, apis) })
	}
	stage(func(d *draft) error { return d.finish(ctx) })

	results := make([]Result, len(drafts))
	for i, d := range drafts {
		results[i] = d.result
		if d.result.Err != nil {
			results[i].Err = errors.New(abridged(d.redactor().Redact(d.result.Err.Error())))
		}
	}
	return results
}

// errorEnds is how many bytes are shown at each end of an error, which grows with each nested `include`.
const errorEnds = 1500

func abridged(text string) string {
	if len(text) <= 2*errorEnds {
		return text
	}
	return strings.ToValidUTF8(text[:errorEnds]+" ... "+text[len(text)-errorEnds:], "")
}

func (r Renderer) environment(ctx context.Context) environment {
	offline := environment{
		kubeVersion: cmp.Or(r.KubeVersion, common.DefaultCapabilities.KubeVersion.Version),
		apis:        common.DefaultVersionSet,
	}
	if r.Connect == nil {
		return offline
	}
	var live environment
	if live.cluster, offline.offline = r.Connect(); offline.offline != nil {
		return offline
	}
	if live.kubeVersion, live.apis, offline.offline = live.cluster.Capabilities(ctx); offline.offline != nil {
		return offline
	}
	return live
}
