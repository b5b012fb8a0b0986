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
	"sync"

	"helm.sh/helm/v4/pkg/chart/loader/archive"
	helmchart "helm.sh/helm/v4/pkg/chart/v2"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/panics"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/download"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// draft is one release on its way to a rendering. Renderer.Render calls its stages in order.
type draft struct {
	renderer Renderer
	release  Release
	// previous is nil for a release that is new to the resource.
	previous *Rendering
	past     func() *past
	result   Result

	// prepare fills these in.
	// willRender starts what a rendering needs of the cluster.
	willRender  func()
	fingerprint string
	metadata    *helmchart.Metadata
	// isReplay is set while the previous rendering is made again, to see whether it still comes out the same.
	isReplay    bool
	environment environment
	lookups     *lookups
	// installed is the release of Helm's that this one continues, or nil.
	installed *helmRelease
	job       job
	crds      []Document
	// crdFiles is as in Rendering.
	crdFiles string

	parser parser
	latest run
	// withheldAPIs are those of CRDs that the chart renders only where they are missing.
	withheldAPIs sets.Set[string]
	replacements replacements
	// kept and fields are as in Rendering.
	kept   map[string]any
	fields map[string][]string
}

// run is what one job gave.
type run struct {
	documents []Document
	calls     []randomCall
	// err is a fault of the chart or its values.
	err error
	// These are as in output.
	lacksCAKey, foundNothing bool
	notes                    string
}

func newDraft(renderer Renderer, release Release, past func() *past) *draft {
	d := &draft{renderer: renderer, release: release, past: past, parser: parser{}, replacements: replacements{}}
	for _, rendering := range renderer.Previous {
		maps.Copy(d.replacements, rendering.Replacements)
	}
	if !renderer.IsReplacement {
		d.previous = renderer.Previous[release.Name]
	}
	return d
}

// prepare keeps the previous rendering if nothing has changed, and otherwise makes the job.
func (d *draft) prepare(ctx context.Context, environment func() environment) error {
	// Once it is sure that there will be a rendering, the cluster is asked while the chart is loaded.
	var asking sync.WaitGroup
	defer asking.Wait()
	d.willRender = func() {
		asking.Go(func() {
			defer panics.Recover(ctx, new(error))
			environment()
		})
	}
	if d.previous == nil {
		d.willRender()
	}
	published := d.release.publishedName()
	if published != "" && d.keepsPrevious(ctx, published) {
		return nil
	}
	loaded, err := load(ctx, d.renderer.Downloads, d.release)
	if err != nil {
		return err
	}
	if info, err := os.Stat(d.release.Chart); err == nil && info.IsDir() && d.release.Repo == "" {
		d.result.EmptyFiles = emptyFilesOf(loaded)
	}
	isFixed := hasFixedDependencies(loaded)
	if published == "" && isFixed && d.keepsPrevious(ctx, digestsOf(loaded)) {
		return nil
	}
	if loaded, err = addDependencies(ctx, d.renderer.Downloads, d.release, loaded); err != nil {
		return err
	}
	if published == "" && !isFixed && d.keepsPrevious(ctx, digestsOf(loaded)) {
		return nil
	}

	d.metadata = loaded.Metadata
	d.environment = environment()
	if d.isReplay && d.environment.offline != nil {
		d.result.IsKept, d.result.Rendering = true, d.previous
		return nil //nolint:nilerr // A replay needs the cluster, and a preview does not.
	}
	d.result.Offline = d.environment.offline
	d.lookups = newLookups(d.environment.cluster, d.release)
	d.job = job{
		Files:       filesOf(loaded),
		Values:      encodeTree(value.Fields(value.Plain(d.release.Values))),
		KubeVersion: d.environment.kubeVersion,
		Random:      d.guesses(),
	}
	if err := d.chooseRevision(ctx); err != nil {
		return err
	}
	return d.readCRDs(loaded)
}

// guesses gives each call the value that it had in the previous rendering.
func (d *draft) guesses() randomSource {
	kept := map[string]any{}
	maps.Copy(kept, value.Or(d.previous, Rendering{}).Kept)
	return randomSource{Kept: kept}
}

func filesOf(loaded *helmchart.Chart) (files []*archive.BufferedFile) {
	for _, file := range loaded.Raw {
		files = append(files, &archive.BufferedFile{Name: file.Name, Data: file.Data})
	}
	return files
}

func digestsOf(loaded *helmchart.Chart) map[string]any {
	digests := map[string]any{}
	for _, file := range loaded.Raw {
		digests[file.Name] = download.Digest(file.Data)
	}
	return digests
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

// readCRDs reads the crds/ folders of the chart and of the subcharts that are turned on.
func (d *draft) readCRDs(loaded *helmchart.Chart) (err error) {
	if d.release.SkipCRDs || len(loaded.CRDObjects()) == 0 {
		return nil
	}
	if err := chartutil.ProcessDependencies(loaded, decodeTree(d.job.Values)); err != nil {
		return err
	}
	texts, digests := map[string]string{}, map[string]any{}
	for _, crd := range loaded.CRDObjects() {
		name := filepath.ToSlash(crd.Filename)
		texts[name], digests[name] = string(crd.File.Data), download.Digest(crd.File.Data)
	}
	// They can be megabytes of YAML, and no value changes them.
	if d.crdFiles = download.Digest(encodeTree(digests)); d.previous != nil && d.previous.CRDFiles == d.crdFiles {
		d.crds = slices.DeleteFunc(slices.Clone(d.previous.Documents), func(d Document) bool { return !d.InCRDs })
		return nil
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
		isCertificate := func(made any) bool { return value.Fields(made) != nil }
		maps.DeleteFunc(d.job.Random.Kept, func(_ string, kept any) bool { return isCertificate(kept) })
		maps.DeleteFunc(d.job.Random.Offered, func(_ string, o offer) bool { return isCertificate(o.Value) })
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
	result := run{calls: got.Calls, lacksCAKey: got.LacksCAKey, foundNothing: got.FoundNothing, notes: got.Notes}
	if got.Error != "" {
		result.err = errors.New(got.Error)
	} else {
		result.documents, result.err = d.parser.documents(got.Texts)
		result.documents = d.replacements.applyTo(result.documents)
	}
	return result, err
}

// finish turns the latest run into the rendering.
func (d *draft) finish(ctx context.Context) error {
	if err := d.upgradeIfAdopting(ctx); err != nil {
		return err
	}
	rendering, err := d.complete(ctx)
	isSame := err == nil && d.previous != nil && d.previous.givesSame(rendering)
	if d.isReplay && !isSame {
		d.isReplay, d.result.Warnings = false, nil
		if err := d.renderAs(ctx, d.nextRevision()); err != nil {
			return err
		}
		rendering, err = d.complete(ctx)
	}
	if err != nil {
		if d.latest.foundNothing && d.environment.cluster != nil {
			d.result.MayRenderLater, d.result.IsKept, d.result.Rendering = true, true, d.previous
		}
		return err
	}
	if isSame && !d.result.IsInstall {
		// There is no update, and so no upgrade.
		rendering.Revision, rendering.Time = d.previous.Revision, cmp.Or(d.previous.Time, rendering.Time)
	}
	if isSame && d.isReplay {
		// What is secret now depends on what `lookup` finds, and must not become a diff.
		rendering.Documents = d.previous.Documents
	}
	if d.installed != nil {
		d.result.Warnings = append(d.result.Warnings, d.installed.warning(d.latest.documents, d.release.Namespace))
	}
	d.result.Rendering = rendering
	return nil
}

// complete settles the generated values of the latest run, and marks its secrets.
func (d *draft) complete(ctx context.Context) (*Rendering, error) {
	if d.latest.err == nil {
		if err := d.keepGeneratedValues(ctx); err != nil {
			return nil, err
		}
	}
	if d.latest.err != nil {
		return nil, d.withoutSecrets(ctx, d.latest.err)
	}
	if err := d.release.checkTokens(d.latest.documents); err != nil {
		return nil, err
	}
	traced, notes, err := d.traceSecrets(ctx)
	if err != nil {
		return nil, err
	}
	if err := d.keepChecksums(ctx, traced); err != nil {
		return nil, err
	}
	wasHelms, err := d.wasHelms(ctx)
	if err != nil {
		return nil, err
	}

	documents := slices.Clone(d.crds)
	for _, document := range traced {
		id := document.target("").ID
		documents = append(documents, Document{
			Template: document.Template, Tree: d.release.withToken(id, withHelmMarks(document.marked, d.release)),
			NothingGenerated: id.Is(manifest.Secret) && !value.HasHidden(document.generated),
		})
	}
	return &Rendering{
		Fingerprint: d.fingerprint, Given: d.givenDigest(), Triggers: d.triggersDigest(),
		Revision: d.job.Release.Revision, Time: d.job.Now, Asked: d.questions(documents),
		Version: d.metadata.Version, AppVersion: d.metadata.AppVersion, Notes: notes, Documents: documents,
		CRDFiles: d.crdFiles, Kept: d.kept, Fields: d.fields, Replacements: d.replacements.inUse(d.latest.documents),
		Embedded: d.embeddedSecrets(traced), WasHelms: wasHelms, Values: DigestValues(d.release.Values),
	}, nil
}

func (d *draft) warnf(format string, args ...any) {
	d.result.Warnings = append(d.result.Warnings, fmt.Sprintf(format, args...))
}
