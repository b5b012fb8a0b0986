package chart

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// helmRelease is a release as Helm has stored it, in a Secret for each revision.
type helmRelease struct {
	revision int
	secrets  []string
	// documents are those of the last revision, less its hooks.
	documents []Document
}

// findHelmRelease returns nil unless Helm has a release of that name whose objects are still in the cluster.
func findHelmRelease(ctx context.Context, lookups *lookups, release Release) (*helmRelease, error) {
	secrets, err := lookups.find(ctx, manifest.HelmRevisions(release.Namespace, release.Name))
	if err != nil {
		return nil, fmt.Errorf("`adopt` must list the Secrets in %s, to find Helm's release: %w",
			release.Namespace, err)
	}
	found := &helmRelease{}
	var last any
	for _, secret := range secrets {
		found.secrets = append(found.secrets, value.Text(secret, "metadata", "name"))
		if revision, _ := strconv.Atoi(value.Text(secret, "metadata", "labels", "version")); revision > found.revision {
			found.revision, last = revision, secret
		}
	}
	if last == nil {
		return nil, nil
	}
	if found.documents, err = documentsOfRelease(last); err != nil {
		return nil, fmt.Errorf("the release in Secret %s cannot be read: %w", value.Text(last, "metadata", "name"), err)
	}
	// The Secrets outlive a takeover and a destroy.
	showing := slices.DeleteFunc(slices.Clone(found.documents), Document.outlivesRelease)
	if err := lookups.readAll(ctx, showing); err != nil {
		return nil, err
	}
	for _, document := range showing {
		if live, err := lookups.objectOf(ctx, document); err != nil || live != nil {
			return found, err
		}
	}
	return nil, nil
}

// wasHelms reports whether Helm has had the release: it is taken over, or `helm uninstall` has kept one of its objects.
func (d *draft) wasHelms(ctx context.Context) (bool, error) {
	if d.installed != nil || d.previous != nil {
		return d.installed != nil || d.previous.WasHelms, nil
	}
	kept := slices.DeleteFunc(slices.Clone(d.latest.documents), func(document Document) bool {
		return value.At(document.Tree, "metadata", "annotations", manifest.ResourcePolicyAnnotation) == nil
	})
	if err := d.lookups.readAll(ctx, kept); err != nil {
		return false, err
	}
	for _, document := range kept {
		live, err := d.lookups.objectOf(ctx, document)
		if err != nil {
			return false, err
		}
		if isOf(d.release, live) && value.At(live, "metadata", "annotations", manifest.OwnerAnnotation) == nil {
			secrets, err := d.lookups.find(ctx, manifest.HelmRevisions(d.release.Namespace, d.release.Name))
			isUninstalled := func(secret any) bool {
				return value.Text(secret, "metadata", "labels", "status") == "uninstalled"
			}
			// Where it cannot be known that Helm has let go, it takes `adopt`.
			return err == nil && (len(secrets) == 0 || slices.ContainsFunc(secrets, isUninstalled)), nil
		}
	}
	return false, nil
}

// documentsOfRelease reads Helm's stored form: JSON, gzipped, and in base64 twice.
func documentsOfRelease(secret any) ([]Document, error) {
	encoded, err := value.Decompress(decoded(value.Text(secret, "data", "release")))
	if err != nil {
		return nil, err
	}
	var stored struct{ Manifest string }
	if err := json.Unmarshal(encoded, &stored); err != nil {
		return nil, err
	}
	return parser{}.documents(map[string]string{"its manifest": stored.Manifest})
}

// warning says what a takeover leaves behind.
func (h *helmRelease) warning(rendered []Document, namespace string) string {
	text := fmt.Sprintf("taking over from Helm at revision %d. `helm uninstall` would still delete its objects, "+
		"so delete Helm's release Secrets after this update: kubectl delete secret --namespace %s %s",
		h.revision, namespace, strings.Join(h.secrets, " "))
	var left []string
	for _, document := range h.documents {
		id := document.target(namespace).ID
		if !slices.ContainsFunc(rendered, func(other Document) bool { return other.target(namespace).ID == id }) {
			left = append(left, manifest.KnownScopes(nil).Place(id, namespace).String())
		}
	}
	if len(left) > 0 {
		text += "\nThe chart no longer renders these, which are left as they are: " + strings.Join(left, ", ")
	}
	return text
}
