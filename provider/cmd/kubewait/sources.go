package main

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/chart"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// sourceFlags are those that `plan` and `render` share.
type sourceFlags struct {
	namespace, kustomization, rulesFile, kubeVersion string
	release                                          chart.Release
	valueFiles, settings                             []string
	// isUpgrade renders the chart as its second revision.
	isUpgrade bool
}

var chartFlags = []string{"release", "repo", "version", "values", "set", "kube-version", "skip-crds"}

func (s *sourceFlags) addFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVarP(&s.namespace, "namespace", "n", "default",
		"namespace of the release, and of objects that name none")
	flags.StringVarP(&s.kustomization, "kustomize", "k", "", "a folder with a kustomization")
	flags.StringVar(&s.rulesFile, "rules", "", "a YAML or JSON file with a list of rules")
	flags.StringVar(&s.release.Chart, "chart", "", "a chart: a folder, an archive, a URL, oci://, or a name in --repo")
	flags.StringVar(&s.release.Name, "release", "release-name", "the name of the chart's release")
	flags.StringVar(&s.release.Repo, "repo", "", "the URL of the chart's repository")
	flags.StringVar(&s.release.Version, "version", "", "the chart's version, or a range (default: the latest)")
	flags.StringSliceVarP(&s.valueFiles, "values", "f", nil, "a file or a URL with values for the chart; repeatable")
	flags.StringArrayVar(&s.settings, "set", nil, "a value for the chart, as in Helm: a.b=1; repeatable")
	flags.StringVar(&s.kubeVersion, "kube-version", "", "the version of Kubernetes that the chart sees")
	flags.BoolVar(&s.release.SkipCRDs, "skip-crds", false, "leave out the chart's crds/")
	for _, name := range []string{"kustomize", "rules", "chart", "release", "repo", "version"} {
		flag := flags.Lookup(name)
		flag.Value = &singleValue{Value: flag.Value}
	}
}

// singleValue is that of a flag whose second use would drop the first in silence.
type singleValue struct {
	pflag.Value
	isSet bool
}

func (s *singleValue) Set(text string) error {
	if s.isSet {
		return errors.New("it may be given only once; run the command once for each")
	}
	s.isSet = true
	return s.Value.Set(text)
}

// read returns the objects, placed and edited, and the rules. The set has the problems of the objects.
func (s *sourceFlags) read(command *cobra.Command, arguments []string) (*source.Set, []dialect.Rule, error) {
	if err := s.check(command, arguments); err != nil {
		return nil, nil, err
	}
	rules, edits, err := s.readRules()
	if err != nil {
		return nil, nil, err
	}
	from, err := s.sources(arguments, command.InOrStdin())
	if err != nil {
		return nil, nil, err
	}
	from.Edits = edits
	set, _ := engine.Load(command.Context(), from)
	set.Place(manifest.KnownScopes(set.Objects), s.namespace)
	if len(set.Objects)+len(set.Problems) == 0 {
		return nil, nil, errors.New("the sources hold no object, or each one is skipped")
	}
	return set, rules, nil
}

func (s *sourceFlags) check(command *cobra.Command, arguments []string) error {
	if err := manifest.CheckNamespace(s.namespace); err != nil {
		return fmt.Errorf("--namespace %w", err)
	}
	if err := source.CheckReleaseName(s.release.Name); err != nil {
		return fmt.Errorf("--release %w", err)
	}
	if i := slices.IndexFunc(chartFlags, command.Flags().Changed); i >= 0 && s.release.Chart == "" {
		return fmt.Errorf("--%s needs --chart", chartFlags[i])
	}
	if len(arguments) == 0 && s.kustomization == "" && s.release.Chart == "" {
		return errors.New("name a PATH, or --kustomize or --chart")
	}
	return nil
}

func (s *sourceFlags) sources(arguments []string, stdin io.Reader) (from engine.Sources, err error) {
	from = engine.Sources{Namespace: s.namespace, Kustomization: s.kustomization}
	paths := slices.DeleteFunc(slices.Clone(arguments), func(text string) bool { return text == "-" })
	if from.Locations, err = parseLocations(paths); err != nil {
		return from, err
	}
	if len(paths) < len(arguments) {
		text, err := source.ReadText(stdin)
		if err != nil {
			return from, fmt.Errorf("standard input: %w", err)
		}
		from.Texts = []engine.Text{{Name: "standard input", Content: text}}
	}
	if s.release.Chart == "" {
		return from, nil
	}
	s.release.Namespace = s.namespace
	files, err := parseLocations(s.valueFiles)
	from.Charts = []engine.Chart{
		{Release: s.release, ValueFiles: files, ValueFilesInput: "--values", Settings: s.settings},
	}
	from.Renderer.KubeVersion = s.kubeVersion
	if s.isUpgrade {
		from.Renderer.Previous = map[string]*chart.Rendering{s.release.Name: {Revision: 1}}
	}
	return from, err
}

func parseLocations(texts []string) (locations []source.Location, err error) {
	for _, text := range texts {
		location, err := source.ParseLocation(text, false)
		if err != nil {
			return nil, fmt.Errorf("a path or URL %w", err)
		}
		locations = append(locations, location)
	}
	return locations, nil
}

// readRules takes the list that the `rules` input would, or a map that has it under `rules`.
func (s *sourceFlags) readRules() ([]dialect.Rule, []source.Edit, error) {
	if s.rulesFile == "" {
		return nil, nil, nil
	}
	text, err := source.ReadFile(s.rulesFile)
	if err != nil {
		return nil, nil, fmt.Errorf("--rules: %w", err)
	}
	documents, problems := manifest.Documents(s.rulesFile, text)
	if len(problems) > 0 {
		return nil, nil, manifest.Join(problems)
	}
	if len(documents) != 1 {
		return nil, nil, fmt.Errorf("%s must hold one list of rules", s.rulesFile)
	}
	inputs := value.Fields(documents[0].Tree)
	if inputs["rules"] == nil {
		inputs = map[string]any{"rules": documents[0].Tree}
	}
	r := value.NewReader(inputs)
	rules, edits := source.ReadRules(r)
	r.RejectOthers()
	if err := manifest.Join(manifest.ProblemsOf(r)); err != nil {
		return nil, nil, fmt.Errorf("%s: %w", s.rulesFile, err)
	}
	return rules, edits, nil
}

func printWarnings(command *cobra.Command, warnings []string) {
	for _, warning := range warnings {
		command.PrintErrln("warning:", warning)
	}
}
