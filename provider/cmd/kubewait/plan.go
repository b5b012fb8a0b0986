package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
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

var events = map[string]dialect.Event{
	"install":     dialect.Install,
	"upgrade":     dialect.Upgrade,
	"pre-delete":  dialect.BeforeDelete,
	"post-delete": dialect.AfterDelete,
}

func newPlanCommand() *cobra.Command {
	var format, kustomization, event string
	var options plan.Options
	command := &cobra.Command{
		Use:     "plan PATH...",
		Short:   "Show the order in which OrderedManifest applies files, folders and globs, and why",
		Example: "  kubewait plan --namespace shop k8s/",
		RunE: func(command *cobra.Command, paths []string) error {
			render, ok := formats[format]
			if !ok {
				return fmt.Errorf("--format must be text, mermaid or json, not %q", format)
			}
			if err := manifest.CheckNamespace(options.Namespace); err != nil {
				return fmt.Errorf("--namespace %w", err)
			}
			if options.Event, ok = events[event]; !ok {
				return fmt.Errorf("--event must be install, upgrade, pre-delete or post-delete, not %q", event)
			}
			built, err := buildPlan(paths, kustomization, options)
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
	command.Flags().StringVarP(&options.Namespace, "namespace", "n", "default", "namespace of objects that name none")
	command.Flags().StringVar(&format, "format", "text", "text, mermaid or json")
	command.Flags().StringVarP(&kustomization, "kustomize", "k", "", "a folder with a kustomization")
	command.Flags().StringVar(&event, "event", "install",
		"whose hooks to show: install, upgrade, pre-delete or post-delete")
	return command
}

func buildPlan(paths []string, kustomization string, options plan.Options) (*plan.Plan, error) {
	var set source.Set
	set.AddFiles(paths, false)
	if kustomization != "" {
		set.AddKustomization(kustomization, false)
	} else if len(paths) == 0 {
		return nil, errors.New("name a PATH, or --kustomize")
	}
	set.Place(manifest.KnownScopes(set.Objects), options.Namespace)
	if len(set.Problems) > 0 {
		_, problems := plan.CheckEach(set.Objects, options)
		return nil, manifest.Join(append(set.Problems, problems...))
	}
	if len(set.Objects) == 0 {
		return nil, errors.New("the files hold no object")
	}
	built, problems := plan.Build(set.Objects, nil, options)
	if built != nil {
		built.Warnings = append(set.Warnings, built.Warnings...)
	}
	return built, manifest.Join(problems)
}
