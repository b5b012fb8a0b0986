// Command pulumi-resource-kubewait is the plugin that Pulumi starts.
package main

import (
	"context"
	"fmt"
	"os"

	"github.com/go-logr/logr"
	"k8s.io/klog/v2"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider"
)

func main() {
	// Pulumi shows a plugin's stderr, and client-go's log lines are neither redacted nor of use there.
	klog.SetLogger(logr.Discard())
	if err := provider.New().Run(context.Background(), provider.Name, provider.Version); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}
