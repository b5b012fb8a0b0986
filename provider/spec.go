package provider

import (
	"context"
	"errors"
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/chart"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

// resourceType is all that differs between the two resources.
type resourceType interface {
	// read takes the program's inputs, or their checked form.
	read(inputs tree, context readContext) *spec
	// compare returns the changes between two sets of checked inputs.
	compare(before, after tree, records inventory.Records) changes
	// quietInputs can change without the wait running again.
	quietInputs() []string
	outputNames() []string
	// deleteDataInput returns the input that lets an update delete an object that holds data.
	deleteDataInput(id manifest.ID) string
	// storedNamespace returns the namespace that inputs give, or that Check has filled in, or "".
	storedNamespace(checked tree) string
}

// readContext is what reading inputs needs of the provider.
type readContext struct {
	// ctx and connect are for downloads and charts. Only Check, which alone reads sources, has a real connect.
	ctx              context.Context
	connect          func() (chart.Cluster, error)
	defaultNamespace string
	// clusterIsUnknown is set in a preview whose provider has yet to get its kubeconfig.
	clusterIsUnknown bool
	// origin recalls where Check found an object.
	origin func(manifest.ID) (manifest.Origin, bool)
	// old are the stored inputs. Only Check has them.
	old tree
	// ignored is the ignoreChanges option. Only an update has it.
	ignored ignoredPaths
}

// spec is what a resource's inputs ask for.
type spec struct {
	engine.Spec
	// checked is the form of the inputs that Pulumi stores.
	checked  tree
	releases stored.Releases
	// fallbackWarning says why stored inputs are read with fewer dialects than they name, or is "".
	fallbackWarning string
	// allowEmpty accepts sources that hold no object.
	allowEmpty bool
	// outputs updates the old outputs. Evidence is nil when the wait did not pass.
	outputs func(state stored.State, evidence []engine.Evidence) tree
}

var resourceTypes = map[string]resourceType{
	"kubewait:index:WaitForResource": waitForResource{},
	"kubewait:index:OrderedManifest": orderedManifest{},
}

func typeOf(urn resource.URN) (resourceType, error) {
	if found, ok := resourceTypes[string(urn.Type())]; ok {
		return found, nil
	}
	return nil, fmt.Errorf("kubewait %s has no resource %s", Version, urn.Type())
}

func (pr *provider) readSpec(kind resourceType, inputs tree) *spec {
	return kind.read(inputs, pr.readContext())
}

func (pr *provider) readContext() readContext {
	return readContext{
		ctx:              context.Background(),
		connect:          func() (chart.Cluster, error) { return nil, errors.New("the inputs have not been checked") },
		defaultNamespace: pr.connection.defaultNamespace(),
		clusterIsUnknown: pr.connection.isUnknown,
		origin:           pr.claims.origin,
	}
}
