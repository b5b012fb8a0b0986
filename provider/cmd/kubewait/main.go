// Command kubewait answers questions about manifests with no cluster and no Pulumi.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	_ "github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ballast"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/version"
)

const (
	exitNotReady = 1
	exitBadInput = 2
)

func main() {
	source.ServeIfWorker()
	if err := newCommand().Execute(); errors.Is(err, errNotReady) {
		os.Exit(exitNotReady)
	} else if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(exitBadInput)
	}
}

func newCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "kubewait",
		Short:         "Inspect Kubernetes manifests as the kubewait Pulumi provider sees them",
		Version:       version.Current,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.AddCommand(newCheckCommand(), newPlanCommand(), newRenderCommand())
	return root
}
