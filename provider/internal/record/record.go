// Package record is what the cluster knows of a set: its record, in a ConfigMap, and its revisions, in Secrets.
// docs/contributing/stored-formats.md has the formats.
//
// Others can write both. So neither is proof that an object is the set's: its marks are.
package record

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"

	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/inventory"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/manifest"
	"github.com/pulumi-kubewait/pulumi-kubewait/provider/internal/value"
)

// Record is how the last run has left a set. Its JSON is a released format: add optional fields, and never rename or
// reuse one.
type Record struct {
	// Stack and Name, which is the resource's, have keys of their own in the ConfigMap.
	Stack    string   `json:"-"`
	Name     string   `json:"-"`
	StackIDs []string `json:"stackIds,omitempty"`
	Token    string   `json:"owner"`
	// Family is the same for each instance of one resource, and is the value of the label.
	Family string `json:"-"`

	History History `json:"history"`
	// Limit is how many revisions are kept.
	Limit int `json:"limit"`
	// Installing names the charts whose install has begun, and has not succeeded.
	Installing []string `json:"installing,omitempty"`
	// Destroy is nil unless one has begun.
	Destroy *Run `json:"destroy,omitempty"`

	Inventory `json:"-"`
}

// Inventory is the part of a record that grows with the set, and is compressed.
type Inventory struct {
	// Settings are the inputs that say when an object is ready, less their secrets.
	Settings map[string]any `json:"settings,omitempty"`
	// Objects is empty where IsWithheld says why.
	Objects    []Object `json:"objects"`
	IsWithheld bool     `json:"withheld,omitempty"`
	// Proof vouches for the objects that are Unsaved.
	Proof string `json:"proof,omitempty"`
}

// Object is one of a set. It has no UID and no digest: only the state's are to be trusted.
type Object struct {
	inventory.Record
	// IsObserved marks an object that is only waited for, and IsUndeclared one that is only left over.
	IsObserved   bool `json:"observed,omitempty"`
	IsUndeclared bool `json:"undeclared,omitempty"`
	// IsUnsaved marks one that the state did not have when the run began.
	IsUnsaved bool `json:"unsaved,omitempty"`
	// SecretFields are the paths at which the live object has secrets, for a report to mask.
	SecretFields []string `json:"secretFields,omitempty"`
}

// ObjectOf returns the part of the state's record that anyone may read.
func ObjectOf(saved inventory.Record) Object {
	saved.ClearFindings()
	saved.UID, saved.Digests, saved.Unsaved = "", inventory.Digests{}, nil
	saved.StalePods, saved.Postponed = false, false
	if saved.Run != nil {
		saved.Run = &inventory.Run{Outcome: saved.Run.Outcome}
	}
	return Object{Record: saved}
}

// LastRun returns the destroy, if one has begun, or else the latest update.
func (r Record) LastRun() Run { return value.Or(r.Destroy, r.History.Latest()) }

// Location is where a record is.
type Location struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

// NameFor returns the name of the record of a resource's instance.
func NameFor(resource, token string) string {
	words := notInName.ReplaceAllString(strings.ToLower(resource), "-")
	words = cmp.Or(strings.Trim(words[:min(len(words), 40)], "-"), "set")
	return fmt.Sprintf("%s%s.%.4x", manifest.RecordPrefix, words, sha256.Sum256([]byte(token)))
}

// FamilyOf returns that of the resource with a path in a stack.
func FamilyOf(stack, path string) string {
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(stack+"\x00"+path)))
}

// ID is that of the ConfigMap.
func (l Location) ID() manifest.ID {
	return manifest.ID{Kind: manifest.ConfigMap.Kind, Namespace: l.Namespace, Name: l.Name}
}

// slot returns the identity of a Secret for revisions. A record has only its number, and so can point at no other.
func (l Location) slot(number int) manifest.ID {
	return manifest.ID{Kind: manifest.Secret.Kind, Namespace: l.Namespace, Name: fmt.Sprint(l.Name, ".", number)}
}

// Reference is what the state knows of its record. Its JSON is a released format.
type Reference struct {
	Location
	// Digest is that of the record as the last run has left it, or "" for none.
	Digest string `json:"digest,omitempty"`
	// Slots are those that may hold a revision.
	Slots []int `json:"slots,omitempty"`
}

// Exists reports whether a run may have left anything in the cluster.
func (r Reference) Exists() bool { return r.Digest != "" || len(r.Slots) > 0 }
