package source

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/chart"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// CheckReleaseName rejects a name that Helm would.
func CheckReleaseName(name string) error {
	if chartutil.ValidateReleaseName(name) != nil {
		return fmt.Errorf("%q is not a release's name: at most 53 lower-case letters, digits, hyphens and dots", name)
	}
	return nil
}

// Values merges values files, in order, and then marked values, as Helm does. It fills in the bindings. Those stop
// at the values: a chart's own ${name} is for some script or dashboard.
func (s *Set) Values(ctx context.Context, files []Location, marked any) (map[string]any, error) {
	values := map[string]any{}
	for _, file := range files {
		read, err := s.readValues(ctx, file)
		if err != nil {
			return nil, err
		}
		values = loader.MergeMaps(values, read)
	}
	values = loader.MergeMaps(values, value.Fields(value.MarkLeaves(marked)))
	return value.Fields(bind(values, s.Bindings)), nil
}

func (s *Set) readValues(ctx context.Context, file Location) (map[string]any, error) {
	text, err := file.read(ctx)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	values, err := loader.LoadValues(strings.NewReader(manifest.TidyLines(text)))
	if err == nil && hasSOPSMetadata(values) {
		if text, err = decrypt(ctx, text); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		encrypted := values
		values, err = loader.LoadValues(strings.NewReader(text))
		values = value.Fields(hideDecrypted(values, encrypted))
	}
	switch {
	case err != nil:
		return nil, notValues(file, text)
	case len(values) > 0:
		s.FilledValues = append(s.FilledValues, stableName(file.String()))
	case !strings.Contains(text, "{}"):
		s.noteEmpty(file.String())
	}
	return values, nil
}

// notValues says where a file goes wrong. Helm's own error may quote a password.
func notValues(file Location, text string) error {
	if _, problems := manifest.Documents(file.String(), text); len(problems) > 0 {
		return problems[0]
	}
	return errors.New(file.String() + ": must hold a map of values")
}

// AddCharts renders releases, and takes their objects. The other sources must have been added, for their CRDs.
func (s *Set) AddCharts(ctx context.Context, renderer chart.Renderer, releases []chart.Release) []chart.Result {
	for _, object := range s.unedited {
		renderer.APIs = append(renderer.APIs, chart.APIsOf(object.marked)...)
	}
	results := renderer.Render(ctx, releases)
	for i, result := range results {
		s.addChart(releases[i], result)
	}
	return results
}

func (s *Set) addChart(release chart.Release, result chart.Result) {
	name := "chart " + release.Name
	if result.Offline != nil {
		s.Warnings = append(s.Warnings, fmt.Sprintf("%s is rendered offline, with no `lookup` and with default "+
			"capabilities, and `up` will not apply that: %v", name, result.Offline))
	}
	for _, warning := range result.Warnings {
		s.Warnings = append(s.Warnings, name+": "+warning)
	}
	switch {
	case result.Err != nil && result.Offline != nil && result.LooksUp:
		// The chart may only have missed what it looked for.
		s.Warnings = append(s.Warnings, fmt.Sprintf("%s: its objects are not known: %v", name, result.Err))
		s.Unidentified = append(s.Unidentified, value.Unknown{})
		return
	case result.MayRenderLater:
		s.Unrendered = append(s.Unrendered, fmt.Sprintf("%s: %v", name, result.Err))
		if result.Rendering == nil {
			return
		}
	case result.Err != nil:
		s.problemf(manifest.Origin{Source: name}, "%v", result.Err)
		return
	case len(result.Rendering.Documents) == 0:
		s.noteEmpty(name)
	}

	for _, file := range result.EmptyFiles {
		s.noteEmpty(filepath.Join(release.Chart, file))
	}
	if s.releaseNamespaces == nil {
		s.releaseNamespaces = map[string]string{}
	}
	s.releaseNamespaces[release.Name] = release.Namespace
	for _, document := range result.Rendering.Documents {
		origin := manifest.Origin{
			Source: name + ": " + document.Template, Release: release.Name, InCRDs: document.InCRDs,
			MayBeGenerated: !document.NothingGenerated, RunsTests: release.Test, WasHelms: result.Rendering.WasHelms,
		}
		if s.admit(origin, document.Tree) {
			s.add(origin, value.Copy(document.Tree))
		}
	}
}

// namespaceFor returns the namespace of an object that names none.
func (s *Set) namespaceFor(origin manifest.Origin, defaultNamespace string) string {
	if namespace, isChart := s.releaseNamespaces[origin.Release]; isChart {
		return namespace
	}
	return defaultNamespace
}
