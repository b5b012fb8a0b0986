package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster/kubectl"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
)

// connection has the flags of every command that reaches the cluster.
type connection struct {
	kubectl kubectl.Flags
	client  func() (*cluster.Client, error)
	format  string
	// stack and allNamespaces pick among the sets.
	stack         string
	allNamespaces bool
}

// commonFlags are those of kubectl's that the help lists. The others work too.
var commonFlags = []string{"kubeconfig", "context", "namespace"}

func newConnection(command *cobra.Command) *connection {
	flags := pflag.NewFlagSet("kubectl", pflag.ContinueOnError)
	c := &connection{kubectl: kubectl.NewFlags(flags)}
	c.client = sync.OnceValues(c.kubectl.Connect)
	flags.VisitAll(func(flag *pflag.Flag) { flag.Hidden = !slices.Contains(commonFlags, flag.Name) })
	command.Flags().AddFlagSet(flags)
	command.Flags().StringVar(&c.format, "format", "text", "text or json")
	command.Long += "\n\nIt takes all of kubectl's connection flags, such as --as and --server.\n" +
		"Bad input and a missing permission exit with 2."
	command.PreRunE = func(*cobra.Command, []string) error {
		if c.format != "text" && c.format != "json" {
			return fmt.Errorf("--format must be text or json, not %q", c.format)
		}
		return nil
	}
	complete(command, "format", func(*cobra.Command) []string { return []string{"text", "json"} })
	complete(command, "context", func(*cobra.Command) []string { return c.kubectl.Contexts() })
	complete(command, "namespace", func(command *cobra.Command) []string {
		return c.names(command.Context(), manifest.NamespaceNamed("").V1())
	})
	return c
}

// forSets adds what a command needs that names a set.
func (c *connection) forSets(command *cobra.Command) *connection {
	command.Flags().StringVar(&c.stack, "stack", "", "the set's stack, where several have a set of that name")
	command.Flags().BoolVarP(&c.allNamespaces, "all-namespaces", "A", false, "look in every namespace")
	complete(command, "stack", func(command *cobra.Command) []string {
		return c.ofEachSet(command, func(set engine.Set) string { return set.Record.Stack })
	})
	command.ValidArgsFunction = c.completeSet
	return c
}

func (c *connection) isJSON() bool { return c.format == "json" }

// host returns one that shows a run's events on standard error. Advice names the command that is running.
func (c *connection) host(command *cobra.Command, progress *progress) engine.Host {
	again := report.Own(command.CommandPath())
	return engine.Host{Connect: c.client, Emit: progress.show, Commands: report.Commands{Apply: again, Repair: again}}
}

// sets lists those that the flags pick.
func (c *connection) sets(ctx context.Context, host engine.Host) ([]engine.Set, error) {
	namespace, err := c.kubectl.Namespace()
	if err != nil {
		return nil, err
	}
	if c.allNamespaces {
		namespace = ""
	}
	sets, err := engine.Sets(ctx, host, namespace)
	return slices.DeleteFunc(sets, func(set engine.Set) bool {
		_, short, _ := strings.Cut(set.Record.Stack, "/")
		return !slices.Contains([]string{"", set.Record.Stack, short, stackWithID(set)}, c.stack)
	}), err
}

// stackWithID tells a stack from its namesakes in other backends.
func stackWithID(set engine.Set) string {
	if len(set.Record.StackIDs) == 0 {
		return set.Record.Stack
	}
	return set.Record.Stack + "@" + set.Record.StackIDs[0]
}

// place says where the flags look, in a message.
func (c *connection) place() string {
	place := "any namespace"
	if namespace, _ := c.kubectl.Namespace(); !c.allNamespaces {
		place = "namespace " + namespace
	}
	if c.stack != "" {
		place += ", of stack " + c.stack
	}
	return place
}

// set finds the one set with a name, whose record can be used.
func (c *connection) set(ctx context.Context, host engine.Host, name string) (engine.Set, error) {
	all, err := c.sets(ctx, host)
	if err != nil {
		return engine.Set{}, err
	}
	named := slices.DeleteFunc(slices.Clone(all), func(set engine.Set) bool { return set.Record.Name != name })
	switch len(named) {
	case 0:
		return engine.Set{}, c.noSuchSet(name, all)
	case 1:
		return named[0], named[0].Usable()
	}
	text := fmt.Sprintf("there are %d sets named %s; choose one with:", len(named), name)
	for _, set := range named {
		stack := set.Record.Stack
		isNamesake := func(other engine.Set) bool { return other.Name != set.Name && other.Record.Stack == stack }
		if slices.ContainsFunc(named, isNamesake) {
			stack = stackWithID(set)
		}
		text += fmt.Sprintf("\n  --namespace %s --stack %s", set.Namespace, stack)
	}
	return engine.Set{}, errors.New(text)
}

func (c *connection) noSuchSet(name string, others []engine.Set) error {
	var names []string
	err := fmt.Errorf("there is no set named %s in %s", name, c.place())
	for _, set := range others {
		if set.Record.Name == "" {
			// It may be the very one.
			err = errors.Join(err, set.Usable())
		} else {
			names = append(names, set.Record.Name)
		}
	}
	if len(names) > 0 {
		return fmt.Errorf("%w\nThe sets there are: %s", err, report.List(slices.Compact(names), report.MostNamed))
	}
	return fmt.Errorf("%w\nA set gets its record at its next update. `kubewait status -A` lists them all", err)
}
