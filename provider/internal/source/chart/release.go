// Package chart renders Helm charts with Helm's own engine. It keeps the values that a chart generates, and finds out
// which fields are secret. It applies nothing.
package chart

import (
	"context"
	"math"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Release is one chart, to be rendered under one name.
type Release struct {
	Name, Namespace string
	// Chart is a folder, an archive, a URL, an oci:// or a git+ reference, or a name in Repo.
	Chart, Repo, Version string
	Username, Password   string
	// CAFile has the authorities that its server is trusted by, and Keyring the keys that may have signed it.
	CAFile, Keyring string
	// HasSecretLocation keeps the paths of Chart and Repo out of errors.
	HasSecretLocation bool
	// Values are marked. They stand over the chart's own.
	Values   map[string]any
	SkipCRDs bool
	// Test runs its test hooks.
	Test bool
	// Regenerate has a token for each Kind/name whose generated values are to be new when the token is.
	Regenerate map[string]string
}

// Cluster is what a rendering reads of a cluster.
type Cluster interface {
	// Capabilities returns the server's version, and its APIs both as "apps/v1" and as "apps/v1/Deployment".
	Capabilities(ctx context.Context) (version string, apis []string, err error)
	// Find returns the objects that a target matches. A kind that is not served has none.
	Find(ctx context.Context, target manifest.Target) ([]*unstructured.Unstructured, error)
}

// smallestExponential is the least float64 that a template prints with an exponent, as 1e+06.
const smallestExponential = 1e6

// AsInValuesFile gives a program's whole numbers the type that Helm reads from a values file, which charts are
// written for. One that would then print with an exponent stays whole.
func AsInValuesFile(values any) any {
	return value.Rewrite(values, func(node any) any {
		if number, ok := node.(int64); ok && math.Abs(float64(number)) < smallestExponential {
			return float64(number)
		}
		return node
	})
}
