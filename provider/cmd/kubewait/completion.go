package main

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// completionTimeout is how long a shell waits for the cluster. Completion shows no error: it only offers nothing.
const completionTimeout = 3 * time.Second

// complete offers some values for a flag.
func complete(command *cobra.Command, flag string, values func(*cobra.Command) []string) {
	offer := func(command *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
		return values(command), cobra.ShellCompDirectiveNoFileComp
	}
	// It fails only for a flag that the command lacks.
	_ = command.RegisterFlagCompletionFunc(flag, offer)
}

func (c *connection) completeSet(
	command *cobra.Command, arguments []string, _ string,
) (offered []string, _ cobra.ShellCompDirective) {
	switch {
	case len(arguments) == 0:
		offered = c.ofEachSet(command, func(set engine.Set) string { return set.Record.Name })
	case len(arguments) == 1 && command.Name() == "rollback":
		offered = c.revisions(command)
	}
	return offered, cobra.ShellCompDirectiveNoFileComp
}

func (c *connection) ofEachSet(command *cobra.Command, describe func(engine.Set) string) (texts []string) {
	ctx, cancel := context.WithTimeout(command.Context(), completionTimeout)
	defer cancel()
	sets, _ := c.sets(ctx, engine.Host{Connect: c.client})
	for _, set := range sets {
		texts = append(texts, report.Printable(describe(set)))
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}

// revisions offers those of the set that the command line names.
func (c *connection) revisions(command *cobra.Command) (offered []string) {
	ctx, cancel := context.WithTimeout(command.Context(), completionTimeout)
	defer cancel()
	set, _ := c.set(ctx, engine.Host{Connect: c.client}, command.Flags().Arg(0))
	for _, run := range set.Record.History {
		offered = append(offered, cobra.CompletionWithDesc(strconv.Itoa(run.Revision), oneLine(string(run.Outcome))))
	}
	return offered
}

// names lists the objects of a target's kind, in its namespace.
func (c *connection) names(ctx context.Context, target manifest.Target) (names []string) {
	ctx, cancel := context.WithTimeout(ctx, completionTimeout)
	defer cancel()
	client, err := c.client()
	if err != nil {
		return nil
	}
	if kind, err := client.Kind(ctx, target); err == nil {
		names, _ = client.Names(ctx, kind, target.Namespace)
	}
	return names
}

// completeObject offers each TYPE/, and then its names.
func (c *connection) completeObject(
	command *cobra.Command, _ []string, typed string,
) (offered []string, _ cobra.ShellCompDirective) {
	kind, _, hasKind := strings.Cut(typed, "/")
	if !hasKind {
		return c.types(command.Context()), cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	}
	namespace, _ := c.kubectl.Namespace()
	if target, err := c.kubectl.Resolve(kind, namespace); err == nil {
		for _, name := range c.names(command.Context(), target) {
			offered = append(offered, kind+"/"+name)
		}
	}
	return offered, cobra.ShellCompDirectiveNoFileComp
}

func (c *connection) types(ctx context.Context) (offered []string) {
	ctx, cancel := context.WithTimeout(ctx, completionTimeout)
	defer cancel()
	client, err := c.client()
	if err != nil {
		return nil
	}
	kinds, _ := client.AllKinds(ctx)
	for _, kind := range kinds {
		if kind.Stored {
			offered = append(offered, kind.Resource.GroupResource().String()+"/")
		}
	}
	return offered
}
