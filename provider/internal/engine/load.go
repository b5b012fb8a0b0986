package engine

import (
	"context"
	"fmt"

	"helm.sh/helm/v4/pkg/strvals"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/chart"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Sources are what the objects of a set are made from.
type Sources struct {
	Locations []source.Location
	// AllowEmpty accepts a pattern that matches no file.
	AllowEmpty bool
	Texts      []Text
	// Objects are marked trees.
	Objects       []any
	Kustomization string
	// KustomizationIsSecret keeps that folder's path out of messages.
	KustomizationIsSecret bool
	Charts                []Chart
	Renderer              chart.Renderer
	// HasUnknown is set when there may be more sources, which are not known yet.
	HasUnknown bool

	// Bindings and Selector are as in source.Set.
	Bindings map[string]any
	Selector map[string]string
	// Edits are the rules that patch or skip objects. They match one that names no namespace by Namespace.
	Edits     []source.Edit
	Namespace string
}

// Text is YAML or JSON.
type Text struct {
	// Name says where it is from, in messages.
	Name, Content string
	IsSecret      bool
}

// Chart is a release with the sources of its values, which are merged in the order of their fields.
type Chart struct {
	chart.Release
	ValueFiles []source.Location
	// InlineValues is a marked map, or nil.
	InlineValues any
	// Settings are as in Helm's --set.
	Settings []string
	// ValueFilesInput names the input that has the files, in messages.
	ValueFilesInput string
	// IsUnknown is set while the chart cannot be rendered. Its files are checked all the same.
	IsUnknown bool
	// SavedValues are the last update's InlineValues. ChangedSettings names what else differs from that update.
	SavedValues     any
	ChangedSettings []string
}

// Load reads the sources, and edits their objects. Every fault is among the set's problems. The objects have yet to be
// placed in a namespace. It also returns the result of each chart that was rendered, by name.
func Load(ctx context.Context, from Sources) (*source.Set, map[string]chart.Result) {
	set := &source.Set{Bindings: from.Bindings, Selector: from.Selector}
	set.DeferForEdits()
	set.AddLocations(ctx, from.Locations, from.AllowEmpty)
	for _, text := range from.Texts {
		set.AddYAML(text.Name, text.Content, text.IsSecret)
	}
	for i, object := range from.Objects {
		set.Add(manifest.Origin{Source: fmt.Sprintf("objects[%d]", i)}, object)
	}
	if from.Kustomization != "" {
		set.AddKustomization(ctx, from.Kustomization, from.KustomizationIsSecret)
	}
	results := addCharts(ctx, set, from.Renderer, from.Charts)
	if from.HasUnknown {
		set.Unidentified = append(set.Unidentified, value.Unknown{})
	}
	set.Edit(from.Edits, from.Namespace)
	return set, results
}

func addCharts(ctx context.Context, set *source.Set, renderer chart.Renderer, charts []Chart) map[string]chart.Result {
	var releases []chart.Release
	for _, c := range charts {
		var problem *manifest.Problem
		switch c.Values, problem = valuesOf(ctx, set, c); {
		case problem != nil:
			set.Problems = append(set.Problems, *problem)
		case c.IsUnknown || value.HasUnknown(c.Values):
			set.Unidentified = append(set.Unidentified, value.Unknown{})
			if c.Name != "" {
				set.UnknownCharts = append(set.UnknownCharts, c.describeUnknown(renderer.Previous[c.Name]))
			}
		default:
			releases = append(releases, c.Release)
		}
	}
	results := map[string]chart.Result{}
	for i, result := range set.AddCharts(ctx, renderer, releases) {
		if result.Rendering != nil {
			results[releases[i].Name] = result
		}
	}
	return results
}

func valuesOf(ctx context.Context, set *source.Set, c Chart) (map[string]any, *manifest.Problem) {
	values, err := set.Values(ctx, c.ValueFiles, c.InlineValues)
	if err != nil {
		return nil, &manifest.Problem{Origin: manifest.Origin{Source: c.ValueFilesInput}, Message: err.Error()}
	}
	for _, setting := range c.Settings {
		if err := strvals.ParseInto(setting, values); err != nil {
			return nil, &manifest.Problem{Origin: manifest.Origin{Source: "--set"}, Message: err.Error()}
		}
	}
	return values, nil
}
