// Package resources translates each resource's properties: its inputs into an engine.Spec and into the form that is
// stored, two of those forms into a diff, and the engine's evidence into outputs.
package resources

import (
	"context"
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/diff"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/chart"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/version"
)

// tree is a property map as marked JSON.
type tree = map[string]any

// Type is all that differs between the two resources.
type Type interface {
	// Read takes the program's inputs, or their checked form.
	Read(inputs tree, context ReadContext) *Inputs
	// Compare returns the changes between two sets of checked inputs.
	Compare(before, after tree, records inventory.Records) Changes
	// QuietInputs can change without the wait running again.
	QuietInputs() []string
	// OutputNames lists every output.
	OutputNames() []string
	// DeleteDataInput returns the input that lets an update delete an object that holds data.
	DeleteDataInput(id manifest.ID) string
	// ListsNewObjects is false where Pulumi's own line for a create says as much.
	ListsNewObjects() bool
	// Recording reads only that part of checked inputs, which takes no time however many objects they have.
	Recording(checked tree) engine.Recording
	// StoredNamespace returns the namespace that inputs give, or that Check has filled in, or "".
	StoredNamespace(checked tree) string
}

// ReadContext is what reading inputs needs of the provider.
type ReadContext struct {
	// Ctx and Connect are for downloads and charts. Only Check, which alone reads sources, has a real Connect.
	Ctx              context.Context
	Connect          func() (chart.Cluster, error)
	DefaultNamespace string
	// ClusterIsUnknown is set in a preview whose provider has yet to get its kubeconfig.
	ClusterIsUnknown bool
	// Origin recalls where Check found an object.
	Origin func(manifest.ID) (manifest.Origin, bool)
	// Old are the stored inputs. Only Check has them.
	Old tree
	// Replaced are those of the instance that is being replaced, in the Check that is given no old ones.
	Replaced tree
	// Installs is nil outside Check.
	Installs *engine.Installs
	// Ignored is the ignoreChanges option. Only an update has it.
	Ignored IgnoredPaths
}

// Inputs are what a resource's properties ask for.
type Inputs struct {
	engine.Spec
	// Checked is the form of the inputs that Pulumi stores.
	Checked  tree
	releases stored.Releases
	// FallbackWarning says why stored inputs are read with fewer dialects than they name, or is "".
	FallbackWarning string
	// AllowEmpty accepts sources that hold no object.
	AllowEmpty bool
	// Outputs updates the old outputs. Evidence is nil when the wait did not pass.
	Outputs func(state stored.State, evidence []engine.Evidence) tree
	// KnownOutputs returns those that a preview can give, from its changes and from the objects that have none.
	KnownOutputs func(state stored.State, changes []diff.Change, untouched []engine.Evidence) tree
}

// Types are by their token.
var Types = map[string]Type{
	"kubewait:index:WaitForResource": waitForResource{},
	"kubewait:index:OrderedManifest": orderedManifest{},
}

// TypeOf returns that of a resource.
func TypeOf(urn resource.URN) (Type, error) {
	if found, ok := Types[string(urn.Type())]; ok {
		return found, nil
	}
	return nil, fmt.Errorf("kubewait %s has no resource %s", version.Current, urn.Type())
}
