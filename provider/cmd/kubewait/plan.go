package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
)

var formats = map[string]func(plan.View) string{
	"text":    plan.View.Text,
	"mermaid": plan.View.Mermaid,
	"json": func(view plan.View) string {
		// A view holds only strings and numbers.
		encoded, _ := json.MarshalIndent(view, "", "  ")
		return string(encoded) + "\n"
	},
}

func newPlanCommand() *cobra.Command {
	var namespace, format string
	command := &cobra.Command{
		Use:     "plan PATH...",
		Short:   "Show the order in which OrderedManifest applies files, folders and globs, and why",
		Example: "  kubewait plan --namespace shop k8s/",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			render, ok := formats[format]
			if !ok {
				return fmt.Errorf("--format must be text, mermaid or json, not %q", format)
			}
			if err := manifest.CheckNamespace(namespace); err != nil {
				return fmt.Errorf("--namespace %w", err)
			}
			built, err := buildPlan(paths, namespace)
			if err != nil {
				return err
			}
			for _, warning := range built.Warnings {
				command.PrintErrln("warning:", warning)
			}
			_, err = fmt.Fprint(command.OutOrStdout(), render(built.View()))
			return err
		},
	}
	command.Flags().StringVarP(&namespace, "namespace", "n", "default", "namespace of objects that name none")
	command.Flags().StringVar(&format, "format", "text", "text, mermaid or json")
	return command
}

func buildPlan(paths []string, namespace string) (*plan.Plan, error) {
	var set manifest.Set
	set.AddFiles(paths, false)
	set.Place(manifest.KnownScopes(set.Objects), namespace)
	if len(set.Problems) > 0 {
		return nil, manifest.Join(append(set.Problems, plan.CheckEach(set.Objects)...))
	}
	if len(set.Objects) == 0 {
		return nil, errors.New("the files hold no object")
	}
	built, problems := plan.Build(set.Objects, nil, plan.Options{Namespace: namespace})
	return built, manifest.Join(problems)
}
