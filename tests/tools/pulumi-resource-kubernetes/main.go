// Command pulumi-resource-kubernetes serves the real Kubernetes provider to the tests.
// The provider's own main package embeds a generated file that its Go module lacks.
package main

import (
	"log"
	"os"

	"github.com/pulumi/pulumi-kubernetes/provider/v4/pkg/provider"
	"github.com/pulumi/pulumi-kubernetes/provider/v4/pkg/version"
)

// schemaPath is set at link time by ../install.sh.
var schemaPath string

func main() {
	schema, err := os.ReadFile(schemaPath)
	if err != nil {
		log.Fatal(err)
	}
	provider.Serve("kubernetes", version.Version, schema, nil)
}
