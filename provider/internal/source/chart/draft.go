package chart

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"helm.sh/helm/v4/pkg/chart/common"
	"helm.sh/helm/v4/pkg/chart/loader/archive"
	helmchart "helm.sh/helm/v4/pkg/chart/v2"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/download"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// draft is one release on its way to a rendering. Renderer.Render calls its stages in order.
type draft struct {
	renderer Renderer
	release  Release
	// previous is nil for a release that is new to the resource.
	previous *Rendering
	result   Result

	// prepare fills these in.
	fingerprint, version string
	environment          environment
	lookups              *lookups
	// installed is the release of Helm's that this one continues, or nil.
	installed *helmRelease
	job       job
	crds      []Document

	parser parser
	latest run
	// withheldAPIs are those of CRDs that the chart renders only where they are missing.
	withheldAPIs sets.Set[string]
}

// run is what one job gave.
type run struct {
	documents []Document
	calls     []randomCall
	// err is a fault of the chart or its values.
	err error
	// lacksCAKey is as in output.
	lacksCAKey bool
}

func newDraft(renderer Renderer, release Release) *draft {
	return &draft{renderer: renderer, release: release, previous: renderer.Previous[release.Name], parser: parser{}}
}

// prepare keeps the previous rendering if nothing has changed, and otherwise makes the job.
func (d *draft) prepare(ctx context.Context, environment func() environment) error {
	published := d.release.publishedName()
	if published != "" && d.keepsPrevious(published) {
		return nil
	}
	loaded, err := load(ctx, d.renderer.Downloads, d.release)
	if err != nil {
		return err
	}
	if info, err := os.Stat(d.release.Chart); err == nil && info.IsDir() && d.release.Repo == "" {
		d.result.EmptyFiles = emptyFilesOf(loaded)
	}
	files, digests := filesOf(loaded)
	if published == "" && d.keepsPrevious(digests) {
		return nil
	}

	d.version = loaded.Metadata.Version
	d.environment = environment()
	d.result.Offline = d.environment.offline
	d.lookups = newLookups(d.environment.cluster, d.release.Namespace)
	revision, err := d.lastRevision(ctx)
	if err != nil {
		return err
	}
	d.job = job{
		Files:       files,
		Values:      encodeTree(value.Fields(value.Plain(d.release.Values))),
		KubeVersion: d.environment.kubeVersion,
		Now:         time.Now(),
		Random:      randomSource{Kept: map[string]any{}},
		Release: common.ReleaseOptions{
			Name: d.release.Name, Namespace: d.release.Namespace,
			Revision: revision + 1, IsInstall: revision == 0, IsUpgrade: revision > 0,
		},
	}
	if d.previous != nil {
		maps.Copy(d.job.Random.Kept, d.previous.Kept)
	}
	return d.readCRDs(loaded)
}

func filesOf(loaded *helmchart.Chart) (files []*archive.BufferedFile, digests map[string]any) {
	digests = map[string]any{}
	for _, file := range loaded.Raw {
		files = append(files, &archive.BufferedFile{Name: file.Name, Data: file.Data})
		digests[file.Name] = download.Digest(file.Data)
	}
	return files, digests
}

var givesObjects = regexp.MustCompile(`(^|/)(values\.yaml|(templates|crds)/.*\.(ya?ml|json))$`)

func emptyFilesOf(loaded *helmchart.Chart) (names []string) {
	for _, file := range loaded.Raw {
		if givesObjects.MatchString(file.Name) && len(bytes.TrimSpace(file.Data)) == 0 {
			names = append(names, file.Name)
		}
	}
	return names
}

// keepsPrevious takes the fingerprint, given what stands for the chart, and is done if that has not changed.
func (d *draft) keepsPrevious(chart any) bool {
	d.fingerprint = download.Digest(encodeTree(map[string]any{
		"chart": chart, "namespace": d.release.Namespace, "skipCrds": d.release.SkipCRDs,
		"values": marksAsMaps(d.release.Values), "triggers": value.Plain(d.renderer.Triggers),
	}))
	d.result.IsKept = d.previous != nil && d.previous.Fingerprint == d.fingerprint
	if d.result.IsKept {
		d.result.Rendering = d.previous
	}
	return d.result.IsKept
}

// lastRevision is zero for a release that has yet to be installed.
func (d *draft) lastRevision(ctx context.Context) (revision int, err error) {
	if d.previous != nil {
		return d.previous.Revision, nil
	}
	if d.renderer.Adopt {
		d.installed, err = findHelmRelease(ctx, d.lookups, d.release)
	}
	if d.installed == nil {
		return 0, err
	}
	return d.installed.revision, err
}

// readCRDs reads the crds/ folders of the chart and of the subcharts that are turned on.
func (d *draft) readCRDs(loaded *helmchart.Chart) (err error) {
	if d.release.SkipCRDs || len(loaded.CRDObjects()) == 0 {
		return nil
	}
	if err := chartutil.ProcessDependencies(loaded, decodeTree(d.job.Values)); err != nil {
		return err
	}
	texts := map[string]string{}
	for _, crd := range loaded.CRDObjects() {
		texts[filepath.ToSlash(crd.Filename)] = string(crd.File.Data)
	}
	d.crds, err = d.parser.documents(texts)
	for i := range d.crds {
		d.crds[i].InCRDs = true
	}
	return err
}

// knownAPIs returns those that the release's CRDs add, as far as they are known yet.
func (d *draft) knownAPIs() []string {
	if d.result.IsKept {
		return apisIn(d.result.Rendering.Documents)
	}
	return apisIn(slices.Concat(d.crds, d.latest.documents))
}

// renderWith renders, unless it has done so with these kinds of the set's CRDs. It leaves a template's error for
// later, since the chart may only have missed a kind.
func (d *draft) renderWith(ctx context.Context, added sets.Set[string]) (err error) {
	apis := sets.List(added.Difference(d.withheldAPIs).Insert(d.environment.apis...))
	if d.job.APIs != nil && slices.Equal(apis, d.job.APIs) {
		return nil
	}
	own := sets.New(apisIn(d.latest.documents)...)
	d.job.APIs = apis
	if d.latest, err = d.render(ctx); err != nil {
		return err
	}
	d.withheldAPIs = d.withheldAPIs.Union(own.Delete(apisIn(d.latest.documents)...))
	return d.renderWith(ctx, added)
}

// render runs the job with the real values, and keeps what that generates for the runs after it.
func (d *draft) render(ctx context.Context) (run, error) {
	rendered, err := d.run(ctx, d.job, d.lookups.live)
	if err == nil && rendered.lacksCAKey {
		// A new certificate needs a new CA, and so all the others are new too.
		isCertificate := func(_ string, made any) bool { return value.Fields(made) != nil }
		maps.DeleteFunc(d.job.Random.Kept, isCertificate)
		maps.DeleteFunc(d.job.Random.Offered, isCertificate)
		rendered, err = d.run(ctx, d.job, d.lookups.live)
	}
	for _, made := range rendered.calls {
		d.job.Random.Kept[made.Key] = made.Value
	}
	d.result.LooksUp = len(d.lookups.answers) > 0
	return rendered, err
}

func (d *draft) run(ctx context.Context, sent job, lookup lookupFunc) (run, error) {
	got, err := runWorker(ctx, sent, cmp.Or(d.renderer.Timeout, defaultTimeout), lookup)
	result := run{calls: got.Calls, lacksCAKey: got.LacksCAKey}
	if got.Error != "" {
		result.err = errors.New(got.Error)
	} else {
		result.documents, result.err = d.parser.documents(got.Texts)
	}
	return result, err
}

// finish turns the latest run into the rendering.
func (d *draft) finish(ctx context.Context) error {
	if d.latest.err == nil {
		if err := d.recoverRandomValues(ctx); err != nil {
			return err
		}
	}
	if d.latest.err != nil {
		return d.withoutSecrets(ctx, d.latest.err)
	}
	traced, err := d.traceSecrets(ctx)
	if err != nil {
		return err
	}
	if err := d.keepChecksums(ctx, traced); err != nil {
		return err
	}

	documents := slices.Clone(d.crds)
	for _, document := range traced {
		marked := withHelmMarks(document.marked, d.release)
		documents = append(documents, Document{
			Template: document.Template, Tree: marked,
			NothingGenerated: document.target("").Is(manifest.Secret) && !value.HasHidden(document.generated),
		})
	}
	if d.installed != nil {
		d.result.Warnings = append(d.result.Warnings, d.installed.warning(d.latest.documents, d.release.Namespace))
	}
	d.result.Rendering = &Rendering{
		Fingerprint: d.fingerprint, Given: d.givenDigest(), Revision: d.job.Release.Revision, Documents: documents,
		Kept: d.job.Random.Kept, Embedded: d.embeddedSecrets(traced), Version: d.version,
	}
	return nil
}

func (d *draft) warnf(format string, args ...any) {
	d.result.Warnings = append(d.result.Warnings, fmt.Sprintf(format, args...))
}
