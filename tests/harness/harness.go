// Package harness runs the built provider through the real Pulumi CLI, against a real control plane.
// It imports nothing of the product. A package that uses a Fixture calls Main from its TestMain.
package harness

import (
	"log"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/checkout"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/pulumicli"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/sandbox"
)

var keyServiceURL string

// Main runs a package's tests, stops what they shared, and exits.
func Main(m interface{ Run() int }) {
	keyService := pulumicli.StartKeyService()
	keyServiceURL = keyService.URL
	code := m.Run()
	keyService.Close()
	if err := sandbox.StopSharedClusters(); err != nil {
		log.Fatal(err)
	}
	os.Exit(code)
}

// ReadFile returns the text of a file, by its path from the root of the repository.
func ReadFile(t testing.TB, path ...string) string {
	text, err := os.ReadFile(checkout.Path(path...))
	require.NoError(t, err)
	return string(text)
}
