package provider

import (
	"context"
	"fmt"
	"os"

	"github.com/go-logr/logr"
	"k8s.io/klog/v2"
)

// Serve is the whole of the plugin's process.
func Serve() {
	// Pulumi shows a plugin's stderr, and client-go's log lines are neither redacted nor of use there.
	klog.SetLogger(logr.Discard())
	if err := New().Run(context.Background(), Name, Version); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}
