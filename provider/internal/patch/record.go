package patch

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/fields"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
)

// Record is what a resource has set in an object that is not its own. It holds the values that were replaced,
// and so is stored as a secret.
type Record struct {
	manifest.ID
	Version string `json:"version"`
	// UID tells the object from a namesake, to which Fields and Removed do not apply.
	UID     string                `json:"uid"`
	Manager string                `json:"manager"`
	Fields  []fields.PatchedField `json:"fields"`
	Removed []fields.Removal      `json:"removed,omitempty"`
	// Backup is the digest of the object's own copy of the fields, as this record's run has left it.
	Backup string `json:"backup,omitempty"`
}

// Target points at the object, in whichever version is still served.
func (r *Record) Target() manifest.Target {
	return manifest.Target{ID: r.ID, Version: r.Version, AnyVersion: true}
}

// Matches reports whether an object, which may be nil, is as the record's run has left it. It needs only the metadata.
func (r *Record) Matches(live *unstructured.Unstructured) bool {
	return r.isOfObject(live) && fields.BackupDigest(r.Manager, live) == r.Backup
}

// isOfObject is false for a nil record, and for a namesake of its object.
func (r *Record) isOfObject(live *unstructured.Unstructured) bool {
	return r != nil && live != nil && string(live.GetUID()) == r.UID
}

// IsOf reports whether a target names the object. The namespace of a cluster-scoped one was only a guess.
func (r *Record) IsOf(target manifest.Target) bool {
	if r.Namespace == "" {
		target.Namespace = ""
	}
	return r.ID == target.ID
}
