package main

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/dialect"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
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

var events = map[string]dialect.Event{
	"install":     dialect.Install,
	"upgrade":     dialect.Upgrade,
	"pre-delete":  dialect.BeforeDelete,
	"post-delete": dialect.AfterDelete,
}

func newPlanCommand() *cobra.Command {
	var format, event string
	var from sourceFlags
	command := &cobra.Command{
		Use:     "plan [PATH | URL | -]...",
		Short:   "Show the order in which OrderedManifest applies files, URLs, a kustomization and a chart, and why",
		Example: "  kubewait plan --namespace shop k8s/",
		RunE: func(command *cobra.Command, arguments []string) error {
			render, ok := formats[format]
			if !ok {
				return fmt.Errorf("--format must be text, mermaid or json, not %q", format)
			}
			options := plan.Options{Namespace: from.namespace}
			if options.Events.Set, ok = events[event]; !ok {
				return fmt.Errorf("--event must be install, upgrade, pre-delete or post-delete, not %q", event)
			}
			from.isUpgrade = options.Events.Set == dialect.Upgrade
			set, rules, err := from.read(command, arguments)
			if err != nil {
				return err
			}
			spec := engine.Spec{Objects: set.Objects, Problems: set.Problems, Warnings: set.Warnings}
			spec.Order(rules, options)
			if err := spec.Err(); err != nil {
				return err
			}
			printWarnings(command, spec.Warnings)
			view := spec.Plan.View()
			view.Warnings = append([]string{}, spec.Warnings...)
			_, err = fmt.Fprint(command.OutOrStdout(), render(view))
			return err
		},
	}
	from.addFlags(command)
	command.Flags().StringVar(&format, "format", "text", "text, mermaid or json")
	command.Flags().StringVar(&event, "event", "install",
		"whose hooks to show: install, upgrade, pre-delete or post-delete")
	return command
}
