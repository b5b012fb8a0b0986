// Command kubewait answers questions about manifests and about what is deployed, with no Pulumi.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/klog/v2"

	_ "github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ballast"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/version"
)

const (
	exitFailed   = 1
	exitBadInput = 2
)

func main() {
	source.ServeIfWorker()
	// The log lines of client-go are not redacted.
	klog.SetLogger(logr.Discard())
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C ends the process at once.
	context.AfterFunc(ctx, stop)
	err := newCommand().ExecuteContext(ctx)
	if err == nil {
		return
	}
	if !errors.Is(err, errNotReady) {
		fmt.Fprintln(os.Stderr, report.Printable(err.Error()))
	}
	os.Exit(exitCodeOf(err))
}

// failure is the error of a command that was given good input, and has not reached its goal.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

func exitCodeOf(err error) int {
	_, isFailure := errors.AsType[failure](err)
	hasFailed := isFailure || errors.Is(err, errNotReady) || errors.Is(err, engine.ErrRefused)
	if hasFailed && !errors.Is(err, report.ErrNoAccess) {
		return exitFailed
	}
	return exitBadInput
}

func newCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "kubewait",
		Short:         "See manifests and deployed sets as the kubewait Pulumi provider does",
		Version:       version.Current,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	addGroup(root, "With a cluster:",
		newStatusCommand(), newHistoryCommand(), newDiffCommand(), newRollbackCommand(), newWaitCommand())
	addGroup(root, "With none:", newCheckCommand(), newPlanCommand(), newRenderCommand())
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}
