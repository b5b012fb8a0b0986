package resources

import (
	"cmp"
	"context"
	"fmt"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/engine"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/report"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// FunctionContext is what a function needs of the provider.
type FunctionContext struct {
	Connect          func() (*cluster.Client, error)
	DefaultNamespace string
	// ClusterIsUnknown is set in a preview whose provider has yet to get its kubeconfig.
	ClusterIsUnknown bool
	Warn             func(string)
	// MostBytes limits a result, as JSON.
	MostBytes int
}

// LargestResult is in bytes of JSON. A message to Pulumi holds 400 MiB, in an encoding that takes up to three times as
// much for the short keys and values of a Kubernetes object.
const LargestResult = 128 << 20

// Function returns a result or an error, both of which are safe to show.
type Function func(ctx context.Context, arguments tree, given FunctionContext) (tree, error)

// Functions are by their token.
var Functions = map[string]Function{
	"kubewait:index:getObject":   getObject,
	"kubewait:index:listObjects": listObjects,
	"kubewait:index:render":      render,
}

func getObject(ctx context.Context, arguments tree, given FunctionContext) (tree, error) {
	r := value.NewReader(arguments)
	target := readKind(r)
	r.Require("name")
	target.Name = value.Read(r, "name", value.Checking(manifest.CheckName))
	target.Namespace = cmp.Or(target.Namespace, given.DefaultNamespace)
	isOptional := value.Or(r.Bool("optional"), false)
	found, err := query(ctx, r, target, given)
	switch {
	case err != nil:
		return nil, outletOf(arguments).Error(err)
	case found == nil:
		return tree{"found": value.Unknown{}, "object": value.Unknown{}}, nil
	case found.Count > 0:
		return tree{"found": true, "object": value.HideIf(value.HasHidden(arguments), found.Objects[0])}, nil
	case isOptional:
		return tree{"found": false}, nil
	}
	return nil, outletOf(arguments).Error(report.Errorf("%s does not exist; set `optional` if that is expected, "+
		"or use a WaitForResource if something is about to create it", found.Target))
}

func listObjects(ctx context.Context, arguments tree, given FunctionContext) (tree, error) {
	r := value.NewReader(arguments)
	target := readKind(r)
	target.Selector = value.Read(r, "labelSelector", value.Parsing(manifest.ParseSelector))
	if !readAllNamespaces(r) {
		target.Namespace = cmp.Or(target.Namespace, given.DefaultNamespace)
	}
	found, err := query(ctx, r, target, given)
	switch {
	case err != nil:
		selector := value.HideIf(value.HasHidden(arguments["labelSelector"]), target.SelectorText())
		return nil, outletOf(arguments, selector).Error(err)
	case found == nil:
		return tree{"items": value.Unknown{}}, nil
	}
	return tree{"items": value.HideIf(value.HasHidden(arguments), found.Objects)}, nil
}

// query returns nil while an argument or the cluster is not known.
func query(
	ctx context.Context, r *value.Reader, target manifest.Target, given FunctionContext,
) (*engine.Queried, error) {
	r.RejectOthers()
	if err := manifest.Join(manifest.ProblemsOf(r)); err != nil || r.HasUnknown() || given.ClusterIsUnknown {
		return nil, report.OwnError(err)
	}
	client, err := given.Connect()
	if err != nil {
		return nil, err
	}
	found, err := engine.Query(ctx, client, target, given.MostBytes)
	if err == nil && found.Bytes > given.MostBytes {
		err = report.Errorf("%s: %w; narrow it with `namespace` or `labelSelector`",
			found.Target, tooLarge(found.Count, found.Bytes, given.MostBytes))
	}
	return &found, err
}

func tooLarge(count, bytes, mostBytes int) error {
	size := func(bytes int) string { return fmt.Sprintf("%.1f MiB", float64(bytes)/(1<<20)) }
	return report.OwnError(fmt.Errorf("the result is too large for Pulumi: its %d objects have %s, and the most is %s",
		count, size(bytes), size(mostBytes)))
}

// outletOf returns one that masks the secrets among some arguments.
func outletOf(arguments ...any) *report.Outlet {
	return (&engine.Spec{Secrets: arguments, HidesNames: true}).NewOutlet(nil)
}
