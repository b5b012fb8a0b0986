// Package operatorsecret is the OperatorSecret component: a small Pulumi program that the provider runs.
package operatorsecret

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	p "github.com/pulumi/pulumi-go-provider"
	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/ready"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/redact"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
)

// Type is the component's type token.
const Type = "kubewait:index:OperatorSecret"

const kubewait = "kubewait"

type tree = map[string]any

// Host is what the component needs of the provider that runs it.
type Host struct {
	// CheckWait returns the faults in the inputs of a WaitForResource.
	CheckWait func(inputs tree) []manifest.Problem
	// CheckSameCluster fails if the settings of a Kubernetes provider are certainly for another cluster.
	CheckSameCluster func(settings tree) error
	PodLogs          bool
}

// operatorSecret is a custom resource of pulumi-kubernetes, and a WaitForResource that observes it.
// Its children name no plugin version, so that each gets the one that the rest of the program uses.
type operatorSecret struct {
	inputs           tree
	apiVersion, kind string
	// waitSettings are those of a provider for the wait. They are nil when the one that it inherits will do.
	waitSettings tree
}

// Construct checks the component's inputs, and registers its children.
func Construct(ctx context.Context, request p.ConstructRequest, host Host) (p.ConstructResponse, error) {
	o := operatorSecret{inputs: properties.Tree(request.Inputs)}
	err := o.check(host)
	if err == nil {
		o.waitSettings, err = settingsForWait(ctx, request, host)
	}
	if err != nil {
		return p.ConstructResponse{}, err
	}
	for _, input := range request.Inputs.All {
		request.Dependencies = append(request.Dependencies, dependenciesOf(input)...)
	}
	return p.ProgramConstruct(ctx, request, o.register)
}

// check finds the faults of the inputs. That includes the wait's, which would otherwise show only once the custom
// resource exists.
func (o *operatorSecret) check(host Host) error {
	r := value.NewReader(o.inputs)
	r.Require("manifest")
	if object := r.Object("manifest"); object != nil {
		object.Require("apiVersion", "kind")
		value.Read(object, "apiVersion", value.Parsing(manifest.ParseAPIVersion))
		o.apiVersion = value.Read(object, "apiVersion", value.AnyText)
		o.kind = value.Read(object, "kind", value.Checking(manifest.CheckKind))
	}
	if value.Contains[properties.Unsupported](o.inputs["manifest"]) {
		r.Problemf("manifest", "holds an asset or an archive; pass a string")
	}
	value.Read(r, "secretName", value.Checking(manifest.CheckName))
	value.ReadList(r, "keys", value.Checking(manifest.CheckName))
	if len(r.Problems()) == 0 && o.secret("name", "", nil)["name"] == "" {
		r.Problemf("secretName", "is missing, and kubewait cannot tell which Secret this %s makes", o.kind)
	}
	waitProblems := host.CheckWait(tree{
		"target":    value.Unknown{},
		"readyWhen": r.Raw("readyWhen"), "failWhen": r.Raw("failWhen"), "timeout": r.Raw("timeout"),
	})
	r.RejectOthers()
	if err := manifest.Join(slices.Concat(manifest.ProblemsOf(r), waitProblems)); err != nil {
		return errors.New(redact.New(o.inputs).Redact(err.Error()))
	}
	return nil
}

// secret is the wait's input of that name. The object's own name may be one that pulumi-kubernetes made up.
// An appliedSpec that is not nil stands for the manifest's.
func (o *operatorSecret) secret(name, namespace string, appliedSpec any) tree {
	chosen := o.inputs["secretName"]
	if value.HasUnknown([]any{o.inputs["manifest"], chosen}) {
		return tree{"name": value.Unknown{}}
	}
	object := &unstructured.Unstructured{Object: value.Fields(value.Plain(o.inputs["manifest"]))}
	if appliedSpec != nil {
		object.Object["spec"] = appliedSpec
	}
	object.SetName(name)
	object.SetNamespace(namespace)
	found := ready.Produced{Namespace: namespace}
	for _, known := range ready.Secrets(object) {
		if chosen == nil || known.Name == value.Text(chosen) {
			found = known
			break
		}
	}
	keys := []any{}
	for _, key := range found.Keys {
		keys = append(keys, key)
	}
	nameIsSecret := redact.New(o.inputs["manifest"]).Finds(found.Name)
	secret := tree{
		"name":      cmp.Or(chosen, value.HideIf(nameIsSecret, found.Name)),
		"namespace": found.Namespace, "keys": keys,
	}
	if o.inputs["keys"] != nil {
		secret["keys"] = o.inputs["keys"]
	}
	return secret
}

// observing returns the wait's inputs that depend on what pulumi-kubernetes has created.
func (o *operatorSecret) observing(created metav1.ObjectMeta, appliedSpec any) tree {
	if created.Uid == nil || value.IsUnknown(o.inputs["failWhen"]) {
		return nil
	}
	name, namespace := value.Or(created.Name, ""), value.Or(created.Namespace, "")
	failWhen, hidden := value.Peel(o.inputs["failWhen"])
	// A namesake in another cluster has another UID, so its Secret is never read.
	isNamesake := fmt.Sprintf("metadata.uid != %q", *created.Uid)
	return tree{
		"target":   tree{"apiVersion": o.apiVersion, "kind": o.kind, "namespace": namespace, "name": name},
		"secret":   o.secret(name, namespace, appliedSpec),
		"failWhen": value.HideIf(hidden, append(slices.Clone(value.Items(failWhen)), isNamesake)),
		"triggers": tree{"manifest": o.inputs["manifest"], "generation": int64(value.Or(created.Generation, 0))},
	}
}
