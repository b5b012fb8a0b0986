package connection

import (
	"context"
	"errors"
	"reflect"

	p "github.com/pulumi/pulumi-go-provider"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/cluster"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/properties"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/resources"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/stored"
)

var configKeys = []string{
	"kubeconfig", "context", "namespace", "clusterIdentifier", "deleteUnreachable", "parallelism", "podLogs",
	"serverPreview", inheritKey,
}

// Config is the provider's settings.
type Config struct {
	access            cluster.Access
	Namespace         string
	clusterIdentifier string
	deleteUnreachable bool
	// parallelism is 0 where it follows the round trip.
	parallelism   int
	PodLogs       bool
	ServerPreview bool
}

func readConfig(r *value.Reader) Config {
	read := Config{
		access:            cluster.Access{Context: value.Read(r, "context", value.AnyText)},
		Namespace:         value.Read(r, "namespace", value.Checking(manifest.CheckOptionalNamespace)),
		clusterIdentifier: value.Read(r, "clusterIdentifier", value.AnyText),
		deleteUnreachable: value.Or(r.Bool("deleteUnreachable"), false),
		parallelism:       value.Or(r.Int("parallelism", 1), 0),
		PodLogs:           value.Or(r.Bool("podLogs"), true),
		ServerPreview:     value.Or(r.Bool("serverPreview"), false),
	}
	if r.Has("kubeconfig") {
		read.access.Kubeconfig = new(value.Read(r, "kubeconfig", value.AnyText))
	}
	return read
}

// CheckConfig validates the settings, and adds those that are inherited.
func CheckConfig(_ context.Context, request p.CheckRequest) (p.CheckResponse, error) {
	request, failures := inheritKubernetesConfig(request)
	if len(failures) > 0 {
		return p.CheckResponse{Failures: failures}, nil
	}
	inputs := properties.Tree(request.Inputs)
	r := value.NewReader(inputs)
	r.Raw(inheritKey)
	read := readConfig(r)
	// The engine adds these. Any other stray key may be a misspelt `kubeconfig`, and so the wrong cluster.
	r.Raw("version")
	r.Raw("pluginDownloadURL")
	r.RejectOthers()

	checked := request.Inputs
	if r.Has("kubeconfig") {
		checked = checked.Set("kubeconfig", checked.Get("kubeconfig").WithSecret(true))
		if len(r.Problems()) == 0 && !value.HasUnknown([]any{inputs["kubeconfig"], inputs["context"]}) {
			if _, err := read.access.Load(); err != nil {
				r.Problemf("kubeconfig", "%v", err)
			}
		}
	}
	failures = resources.CheckFailures(manifest.ProblemsOf(r), nil)
	return p.CheckResponse{Inputs: withoutUnknowns(checked), Failures: failures}, nil
}

// unknownSettingsKey lists the settings that a preview does not know yet. While the checked settings themselves hold
// an unknown, Pulumi skips Check, and shows each resource's inputs as they were written: a Secret's values too.
const unknownSettingsKey = "__unknownSettings"

func withoutUnknowns(settings property.Map) property.Map {
	var unknown []property.Value
	for _, key := range configKeys {
		if settings.Get(key).HasComputed() {
			settings = settings.Delete(key)
			unknown = append(unknown, property.New(key))
		}
	}
	if len(unknown) == 0 {
		return settings
	}
	return settings.Set(unknownSettingsKey, property.New(unknown))
}

// settingsOf returns checked settings with their unknowns put back.
func settingsOf(checked property.Map) tree {
	settings := properties.Tree(checked)
	for _, key := range stored.TextsAt(settings, unknownSettingsKey) {
		settings[key] = value.Unknown{}
	}
	return settings
}

// DiffConfig replaces the provider, and with it every resource, only for what is certainly another cluster.
func DiffConfig(_ context.Context, request p.DiffRequest) (p.DiffResponse, error) {
	before, after := settingsOf(request.State), settingsOf(request.Inputs)
	changes := resources.Changes{}
	for _, key := range configKeys {
		if !reflect.DeepEqual(before[key], after[key]) {
			changes[key] = p.PropertyDiff{Kind: p.Update, InputDiff: true}
		}
	}
	for _, key := range keysThatMoveCluster(before, after) {
		if _, changed := changes[key]; changed {
			changes[key] = p.PropertyDiff{Kind: p.UpdateReplace, InputDiff: true}
		}
	}
	return changes.Response(), nil
}

func keysThatMoveCluster(before, after tree) []string {
	if value.HasUnknown([]any{after["kubeconfig"], after["context"], after["clusterIdentifier"]}) {
		return nil
	}
	was, is := readConfig(value.NewReader(before)), readConfig(value.NewReader(after))
	if was.clusterIdentifier != "" && is.clusterIdentifier != "" {
		if was.clusterIdentifier == is.clusterIdentifier {
			return nil
		}
		return []string{"clusterIdentifier"}
	}
	from, fromErr := was.access.Load()
	to, toErr := is.access.Load()
	if errors.Join(fromErr, toErr) != nil || !from.ProvablyDiffers(to) {
		return nil
	}
	return []string{"kubeconfig", "context"}
}
