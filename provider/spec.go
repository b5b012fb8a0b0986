package provider

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/patch"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/plan"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/rollout"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/schedule"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/chart"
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
	// checked is the form of the inputs that Pulumi stores.
	checked  tree
	problems []manifest.Problem
	objects  []manifest.Object
	releases releases
	// plan is nil when there are problems, or when the inputs that shape it are not known yet.
	plan    *plan.Plan
	options rollout.Options
	pruning plan.Pruning
	// patch is nil unless fields are to be set in a target.
	patch *patch.Declared
	// managed are the objects that no other resource may declare.
	managed  []manifest.Object
	warnings []string
	// fallbackWarning says why stored inputs are read with fewer dialects than they name, or is "".
	fallbackWarning string
	timeout         time.Duration
	// allowEmpty accepts sources that hold no object.
	allowEmpty bool
	rollsBack  bool

	// secrets are the marked trees whose hidden values must stay out of messages.
	secrets []any
	// secretSettings are those of them that our own messages may quote.
	secretSettings []any
	// publicNames are never masked, unless hideNames is set.
	publicNames redact.PublicNames
	// hideNames is set when the name of an object is itself a secret.
	hideNames bool
	// outputs updates the old outputs. Evidence is nil when the wait did not pass.
	outputs func(state state, evidence []schedule.Evidence) tree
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

// previousManifests returns a function that finds an object in old inputs. It reads them only once one is asked for.
func previousManifests(previous func() *spec) func(manifest.ID) *unstructured.Unstructured {
	byID := sync.OnceValue(func() map[manifest.ID]manifest.Object { return objectsByID(previous()) })
	return func(id manifest.ID) *unstructured.Unstructured { return byID()[id].Content }
}
