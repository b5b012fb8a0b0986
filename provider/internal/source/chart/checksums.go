package chart

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/download"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Charts roll their Pods with an annotation that holds a checksum of a Secret's template. That renders the template
// a second time, with other random values than the Secret gets. Once `lookup` finds the Secret, the checksum changes
// although nothing else has, and the Pods would restart at the first upgrade, or at a takeover.

var (
	checksumForm   = regexp.MustCompile(`^[0-9a-f]{8,}$`)
	podAnnotations = value.Path{"spec", "template", "metadata", "annotations"}
)

// keepChecksums gives such an annotation its earlier value, as long as what it may cover is unchanged.
func (d *draft) keepChecksums(ctx context.Context, documents []*traced) error {
	if d.previous != nil && d.previous.Given != d.givenDigest() {
		return nil
	}
	holdsGenerated := func(t *traced) bool { return isConfiguration(t) && value.HasHidden(t.generated) }
	if !slices.ContainsFunc(documents, holdsGenerated) {
		// With nothing to cover, the hash of a random value only asks for a restart.
		return nil
	}
	earlierVersion := func(document *traced) (any, error) {
		if d.previous != nil {
			return d.past().object(document.target(d.release.Namespace).ID), nil
		}
		return d.liveVersion(ctx, document.Document)
	}
	for _, workload := range documents {
		names := d.generatedChecksums(workload)
		if len(names) == 0 {
			continue
		}
		earlier, err := earlierVersion(workload)
		if err != nil {
			return err
		}
		unchanged := earlier != nil
		for _, configuration := range documents {
			if !unchanged || !mayCover(workload, configuration) {
				continue
			}
			was, err := earlierVersion(configuration)
			if err != nil {
				return err
			}
			unchanged = hasSameData(was, configuration.Tree)
		}
		for _, name := range names {
			if was := value.Text(earlier, podAnnotations.With(name)...); unchanged && checksumForm.MatchString(was) {
				workload.marked = merged(workload.marked, nested(podAnnotations.With(name), value.Hidden{Value: was}))
			}
		}
	}
	return nil
}

// givenDigest changes with the secrets that the chart is given, which a checksum may cover although no object has them.
func (d *draft) givenDigest() string {
	given := map[string]any{}
	var collect func(path value.Path, node any)
	collect = func(path value.Path, node any) {
		for key, field := range value.Fields(node) {
			collect(path.With(key), field)
		}
		if value.Fields(node) == nil && value.HasHidden(node) {
			given["value "+path.String()] = value.Plain(node)
		}
	}
	collect(nil, d.release.Values)
	for _, secret := range d.lookedUpSecrets() {
		if !d.isOwn(secret) {
			given[Document{Tree: secret}.target("").String()] = value.At(secret, "data")
		}
	}
	return download.Digest(encodeTree(given))
}

// generatedChecksums names the Pod annotations that are checksums of the chart's own secrets.
func (d *draft) generatedChecksums(workload *traced) (names []string) {
	for name, text := range value.Texts(workload.Tree, podAnnotations...) {
		marked := value.At(value.MarkLeaves(workload.generated), podAnnotations.With(name)...)
		gaveIt := func(call randomCall) bool {
			return strings.Contains(strings.ToLower(strings.ReplaceAll(value.Text(call.Value), "-", "")), text)
		}
		if checksumForm.MatchString(text) && value.HasHidden(marked) && !slices.ContainsFunc(d.latest.calls, gaveIt) {
			names = append(names, name)
		}
	}
	return names
}

// mayCover reports whether a document is a Secret or a ConfigMap that has generated values, or that a workload names.
func mayCover(workload, document *traced) bool {
	if !isConfiguration(document) {
		return false
	}
	id, isNamed := document.target("").ID, false
	value.Leaves(value.At(workload.Tree, "spec", "template", "spec"), func(_ value.Path, text string) {
		isNamed = isNamed || text == id.Name
	})
	return isNamed || (value.HasHidden(document.generated) && document.hookEvents() == "")
}

func isConfiguration(document *traced) bool {
	id := document.target("").ID
	return id.Is(manifest.Secret) || id.Is(manifest.ConfigMap)
}

func hasSameData(a, b any) bool {
	a, b = withFoldedData(a), withFoldedData(b)
	return a != nil && maps.Equal(value.Texts(a, "data"), value.Texts(b, "data")) &&
		maps.Equal(value.Texts(a, "binaryData"), value.Texts(b, "binaryData"))
}

// nested returns the tree that has only one value, at a path of keys.
func nested(path value.Path, tree any) any {
	for _, key := range slices.Backward(path) {
		tree = map[string]any{key.(string): tree}
	}
	return tree
}
