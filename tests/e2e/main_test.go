// Package e2e tests the built provider as a black box, through the real Pulumi CLI and against a real control plane.
// Each file covers one thing that users do. It imports nothing of the product.
package e2e

import (
	"flag"
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// M and L are a JSON object and a JSON array.
type (
	M = tree.M
	L = tree.L
)

var update = flag.Bool("update", false, "rewrite the golden reports, and record a missing state")

func TestMain(m *testing.M) { harness.Main(m) }
