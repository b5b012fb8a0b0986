// Package interop tests kubewait with other software: pulumi-kubernetes, real operators, an old Pulumi CLI, the
// language SDKs and the release's packages. Of the product it imports only the version.
package interop

import (
	"testing"

	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness"
	"github.com/pulumi-kubewait/pulumi-kubewait/tests/harness/tree"
)

// M and L are a JSON object and a JSON array.
type (
	M = tree.M
	L = tree.L
)

func TestMain(m *testing.M) { harness.Main(m) }
