package provider

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"runtime/debug"

	"github.com/go-logr/logr"
	component "github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	"k8s.io/klog/v2"

	_ "github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ballast" // for a faster start
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/peers"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source"
)

// ServeIfWorker does a worker's job and exits, if this process was started as one. The provider starts its own program
// to read some sources, so any program that holds one calls this before all else.
func ServeIfWorker() { source.ServeIfWorker() }

// gcPercent is below Go's 100, since garbage is half of a large set's memory. A small one has the ballast for room.
const gcPercent = 70

// Serve is the whole of the plugin's process.
func Serve() {
	ServeIfWorker()
	// The log lines of client-go and Helm are neither redacted nor of use to the user.
	klog.SetLogger(logr.Discard())
	log.SetOutput(io.Discard)
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if err := serve(); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func serve() error {
	instance := &provider{}
	// The last argument is the engine's address, which no other running command has.
	instance.program.Peers, instance.peersErr = peers.Join(os.Args[len(os.Args)-1], instance.program.Answer)
	if instance.peersErr == nil {
		// A socket that is left behind does no harm.
		defer func() { _ = instance.program.Peers.Leave() }()
	}
	return component.MainContext(context.Background(), Name, serverOf(instance))
}
