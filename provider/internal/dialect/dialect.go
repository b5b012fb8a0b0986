// Package dialect turns rules and each tool's annotations into one object's settings.
//
// A dialect is the set of annotations that one tool reads, such as Helm's hooks or Argo CD's sync waves. Each has a
// file here, and a line in the table below. This package says what was asked of an object; package plan decides the
// order that follows from it.
package dialect

import (
	"slices"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// tool is another deployment tool whose annotations are read.
type tool struct {
	name string
	// prefixes start the names of its annotations.
	prefixes []string
	// translate takes what the earlier tools said of an object, and returns it with what this one says.
	translate func(in *input, earlier translation) translation
}

// tools lists the dialects. Where two of them set one thing, the later one wins.
var tools = []tool{
	{"krane", []string{kranePrefix, oldKranePrefix}, translateKrane},
	{"kpt", kptPrefixes, translateKpt},
	{"kapp", []string{kappPrefix}, translateKapp},
	{"flux", []string{fluxPrefix}, translateFlux},
	{"helm", []string{helmPrefix}, translateHelm},
	{"werf", []string{werfPrefix}, translateWerf},
	{"argocd", []string{argoPrefix}, translateArgo},
	{"pulumi", []string{pulumiPrefix}, translatePulumi},
}

// translation is what other tools' annotations say of one object.
type translation struct {
	settings Settings
	traits   Traits
}

// withinChart keeps what a chart says of order to that chart's own objects, and keeps its crds/ for good.
func (t translation) withinChart(origin manifest.Origin) translation {
	t.traits.WaveInChart = value.Or(t.settings.Wave, 0)
	t.settings.Wave = nil
	if origin.InCRDs {
		t.traits.Hook = nil
		t.traits.keep()
	}
	return t
}

// Names lists the tools whose annotations are read.
func Names() (names []string) {
	for _, tool := range tools {
		names = append(names, tool.name)
	}
	return names
}

// Options are what Resolve needs to know besides the object. The zero value reads every dialect, with no rules.
type Options struct {
	Rules []Rule
	// Ignored names the tools whose annotations are not read.
	Ignored []string
	CRDs    CRDAnnotations
	// RollsBack is set when a failed update is rolled back.
	RollsBack bool
	// AlwaysFirst reports whether an object's kind is applied first whatever krane's annotations say. It may be nil.
	AlwaysFirst func(manifest.ID) bool
}

// Result is all that rules and annotations say of one object.
type Result struct {
	// Settings come from the rules, then from kubewait/ annotations, and last from other tools' annotations.
	Settings Settings
	// Own is the part of Settings that a rule or a kubewait/ annotation gave.
	Own    Settings
	Traits Traits
	// MatchedRules holds the index of each rule that matches the object.
	MatchedRules []int
	Warnings     []string
	Problems     []manifest.Problem
}

// Resolve works out the settings of an object that has been placed in its namespace.
func Resolve(object manifest.Object, options Options) Result {
	var result Result
	result.Own, result.Problems = readOwnAnnotations(object)
	for i, rule := range options.Rules {
		if rule.Match.Matches(object) {
			result.Own = rule.Settings.over(result.Own)
			result.MatchedRules = append(result.MatchedRules, i)
		}
	}

	in := newInput(object, options)
	var translated translation
	for _, tool := range tools {
		// A chart that speaks to both tools was written for Helm first.
		isOutranked := tool.name == "argocd" && object.Origin.Release != "" && translated.traits.Hook != nil
		if !slices.Contains(options.Ignored, tool.name) && !isOutranked {
			translated = tool.translate(in, translated)
		}
	}
	if object.Origin.Release != "" {
		translated = translated.withinChart(object.Origin)
	}
	result.Settings = result.Own.over(translated.settings)
	result.Traits = translated.traits
	result.Warnings = in.warnings
	result.Problems = append(result.Problems, problemsOf(object, in.annotations)...)
	return result
}
