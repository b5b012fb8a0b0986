package chart

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"slices"

	"helm.sh/helm/v4/pkg/chart/loader/archive"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/source/download"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Questions are what a rendering has asked the cluster. The digests of the answers leave out the release's own objects
// and kinds, which its apply brings about.
type Questions struct {
	Lookups []answeredLookup `json:",omitempty"`
	// Capabilities is "" for a chart that does not read them.
	Capabilities string `json:",omitempty"`
}

type answeredLookup struct {
	lookupQuery
	Answer string
}

// questions returns those of the draft, given its finished documents.
func (d *draft) questions(documents []Document) (asked Questions) {
	own := byIdentity(documents)
	for _, query := range slices.SortedFunc(maps.Keys(d.lookups.answers), lookupQuery.compare) {
		asked.Lookups = append(asked.Lookups, answeredLookup{query, answerDigest(d.lookups.answers[query], own)})
	}
	// A packed subchart cannot be searched.
	mayRead := func(file *archive.BufferedFile) bool {
		return bytes.Contains(file.Data, []byte("Capabilities")) || bytes.HasPrefix(file.Data, []byte("\x1f\x8b"))
	}
	if slices.ContainsFunc(d.job.Files, mayRead) {
		asked.Capabilities = capabilitiesDigest(d.job.KubeVersion, d.job.APIs, documents)
	}
	return asked
}

// HasOtherAnswers asks the rendering's questions again.
func (r *Rendering) HasOtherAnswers(ctx context.Context, cluster Cluster) (bool, error) {
	own := byIdentity(r.Documents)
	again := newLookups(cluster, Release{})
	for _, asked := range r.Asked.Lookups {
		answer, err := again.live(ctx, asked.lookupQuery)
		if err != nil {
			return false, err
		}
		isEdited := func(live any) bool { return !holdsAll(live, own.of(live)) }
		if answerDigest(answer, own) != asked.Answer || slices.ContainsFunc(objectsIn(answer), isEdited) {
			return true, nil
		}
	}
	if r.Asked.Capabilities == "" {
		return false, nil
	}
	version, apis, err := cluster.Capabilities(ctx)
	return err == nil && capabilitiesDigest(version, apis, r.Documents) != r.Asked.Capabilities, err
}

func (q lookupQuery) compare(other lookupQuery) int {
	return cmp.Or(cmp.Compare(q.APIVersion, other.APIVersion), cmp.Compare(q.Kind, other.Kind),
		cmp.Compare(q.Namespace, other.Namespace), cmp.Compare(q.Name, other.Name))
}

// identified has a release's objects without their marks.
type identified map[manifest.ID]any

func byIdentity(documents []Document) identified {
	objects := identified{}
	for _, document := range documents {
		id, tree := document.unmarked()
		// Its kind may have no namespace.
		objects[id], objects[id.In("")] = tree, tree
	}
	return objects
}

// of returns the manifest of a live object, or nil.
func (own identified) of(live any) any { return own[Document{Tree: live}.target("").ID] }

func answerDigest(answer map[string]any, own identified) string {
	others := []any{}
	for _, live := range objectsIn(answer) {
		if len(value.Fields(live)) > 0 && own.of(live) == nil {
			others = append(others, withoutBookkeeping(live))
		}
	}
	return download.Digest(encodeTree(map[string]any{"": others}))
}

// holdsAll reports whether a live object has each text of its manifest, which may be nil.
func holdsAll(live, declared any) bool {
	holds := true
	value.Leaves(withFoldedData(declared), func(path value.Path, text string) {
		holds = holds && (path[0] == "apiVersion" || value.Text(live, path...) == text)
	})
	return holds
}

func capabilitiesDigest(version string, apis []string, documents []Document) string {
	others := sets.New(apis...).Delete(apisIn(documents)...)
	return download.Digest(encodeTree(map[string]any{version: value.List(sets.List(others))}))
}
