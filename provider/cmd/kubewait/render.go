package main

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"
	"sigs.k8s.io/yaml"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

var objectFormats = map[string]func(io.Writer, []any) error{"yaml": writeYAML, "json": writeList}

func newRenderCommand() *cobra.Command {
	var format string
	var from sourceFlags
	command := &cobra.Command{
		Use:   "render [PATH | URL | -]...",
		Short: "Print the objects of files, URLs, a kustomization and a chart, after any patches",
		Example: "  kubewait render --rules rules.yaml k8s/\n" +
			"  kubewait render --chart ./charts/shop --release shop --set replicas=2",
		RunE: func(command *cobra.Command, arguments []string) error {
			write, ok := objectFormats[format]
			if !ok {
				return fmt.Errorf("--format must be yaml or json, not %q", format)
			}
			set, _, err := from.read(command, arguments)
			if err != nil {
				return err
			}
			if len(set.Problems) > 0 {
				return manifest.Join(set.Problems)
			}
			printWarnings(command, set.Warnings)
			var objects []any
			for _, object := range set.Objects {
				objects = append(objects, object.Marked)
			}
			if isTerminal(command.OutOrStdout()) && value.HasHidden(objects) {
				printWarnings(command, []string{"secret values are masked on a terminal; a pipe or a file gets them"})
				objects = value.Items(value.Rewrite(value.MarkLeaves(objects), masked))
			}
			return write(command.OutOrStdout(), value.Items(value.Plain(objects)))
		},
	}
	from.addFlags(command)
	command.Flags().StringVar(&format, "format", "yaml", "yaml, or json for a List")
	return command
}

func masked(node any) any {
	if _, isSecret := node.(value.Hidden); isSecret {
		return value.Mask
	}
	return node
}

func writeYAML(out io.Writer, objects []any) error {
	for _, object := range objects {
		text, err := yaml.Marshal(object)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(out, "---\n%s", text); err != nil {
			return err
		}
	}
	return nil
}

func writeList(out io.Writer, objects []any) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(map[string]any{"apiVersion": "v1", "kind": "List", "items": objects})
}
